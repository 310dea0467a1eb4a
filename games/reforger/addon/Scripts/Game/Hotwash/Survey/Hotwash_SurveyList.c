//! Measures one of a piece's lists, in steps that each take a small part of a millisecond.
class Hotwash_SurveyList
{
	protected static const int ITEMS_A_STEP = 16;

	void Begin(notnull Hotwash_SurveyPiece piece)
	{
	}

	//! False once the list is whole.
	bool Step(notnull Hotwash_SurveyPiece piece)
	{
		return false;
	}
}

//! The numbers that the list before it has left in the piece.
class Hotwash_NumberList : Hotwash_SurveyList
{
	protected int m_iNext;

	override bool Step(notnull Hotwash_SurveyPiece piece)
	{
		int end = Math.ClampInt(m_iNext + 2 * ITEMS_A_STEP, 0, piece.m_aNumbers.Count());
		for (int i = m_iNext; i < end; i++)
		{
			int number = piece.m_aNumbers[i];
			piece.Add(number.ToString());
		}

		m_iNext = end;
		return end < piece.m_aNumbers.Count();
	}
}
