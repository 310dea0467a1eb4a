//! Chooses the lists that answer what Hotwash wants, and measures them in turn.
class Hotwash_SurveyJob
{
	protected static const int OUTLINE = 0;
	protected static const int HEIGHTS = 1;
	protected static const int FEATURES = 2;
	protected static const int MOST_A_SIDE = 64;

	ref Hotwash_SurveyPiece m_Piece;

	//! A map can do without any other list.
	bool m_bLacksHeights;

	protected Hotwash_CrashGuard m_CrashGuard;
	protected ref array<string> m_aKeys = {};
	protected ref array<ref Hotwash_SurveyList> m_aLists = {};
	protected int m_iList;
	protected bool m_bListOpen;

	void Hotwash_SurveyJob(string head, notnull array<int> want, notnull Hotwash_CrashGuard crashGuard)
	{
		m_CrashGuard = crashGuard;
		m_Piece = new Hotwash_SurveyPiece(head, want);
		if (want[1] == HEIGHTS)
		{
			Plan("heights", new Hotwash_Heights());
			Plan("water", new Hotwash_NumberList());
		}
		else if (want[1] == FEATURES)
		{
			Plan("buildings", new Hotwash_BuildingsAndTrees());
			Plan("trees", new Hotwash_NumberList());
			Plan("roads", new Hotwash_Roads());
		}
		else
		{
			PlanOutline();
		}
	}

	static bool IsUnderstood(notnull array<int> want)
	{
		if (want.Count() != 7)
			return false;

		bool fits = want[4] > 0 && want[5] > 0 && want[5] <= MOST_A_SIDE && want[6] > 0 && want[6] <= MOST_A_SIDE;
		return want[1] == OUTLINE || (fits && (want[1] == HEIGHTS || want[1] == FEATURES));
	}

	//! Does a little. False once the request is whole.
	bool Step()
	{
		Hotwash_SurveyList list = m_aLists[m_iList];
		if (!m_bListOpen && !m_CrashGuard.Begin(m_aKeys[m_iList]))
		{
			m_bLacksHeights = m_bLacksHeights || m_aKeys[m_iList] == "heights";
			m_iList++;
		}
		else if (!m_bListOpen)
		{
			m_Piece.OpenList(m_aKeys[m_iList]);
			m_bListOpen = true;
			list.Begin(m_Piece);
		}
		else if (!list.Step(m_Piece))
		{
			m_CrashGuard.End();
			m_Piece.Write("]");
			m_bListOpen = false;
			m_iList++;
		}

		return m_iList < m_aLists.Count();
	}

	protected void PlanOutline()
	{
		BaseWorld world = GetGame().GetWorld();
		if (world.IsOcean())
			m_Piece.Write(string.Format(",\"seaLevel\":%1", Hotwash_SurveyPiece.Decimetres(world.GetOceanBaseHeight())));

		Plan("rivers", new Hotwash_Rivers());
		if (SCR_MapEntity.GetMapInstance())
			Plan("places", new Hotwash_Places());
		else
			Plan("places", new Hotwash_PlaceSearch());
	}

	protected void Plan(string key, notnull Hotwash_SurveyList list)
	{
		m_aKeys.Insert(key);
		m_aLists.Insert(list);
	}
}
