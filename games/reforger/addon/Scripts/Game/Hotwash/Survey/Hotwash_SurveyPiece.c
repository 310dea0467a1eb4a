//! One piece of a survey: the area that Hotwash wants, and the request that its lists are written into.
class Hotwash_SurveyPiece
{
	//! Text gathers until it is this long, since appending to a long string is slow.
	protected static const int TAIL_BYTES = 2000;

	//! Above and below any terrain.
	static const float SKY = 10000;

	int m_iWest;
	int m_iSouth;
	int m_iStep;
	int m_iColumns;
	int m_iRows;

	//! What one list finds on its way, for a Hotwash_NumberList to write after it.
	ref array<int> m_aNumbers = {};

	protected string m_sComma;
	protected string m_sWritten;
	protected string m_sTail;

	void Hotwash_SurveyPiece(string head, notnull array<int> want)
	{
		m_iWest = want[2];
		m_iSouth = want[3];
		m_iStep = want[4];
		m_iColumns = want[5];
		m_iRows = want[6];
		m_sTail = "{" + head + string.Format(",\"piece\":{\"number\":%1", want[0]);
	}

	string Request()
	{
		return m_sWritten + (m_sTail + "}}");
	}

	void OpenList(string key)
	{
		Write(",\"" + key + "\":[");
		m_sComma = "";
	}

	//! Adds to the open list one item, several with commas between them, or the beginning of one.
	void Add(string items)
	{
		Write(m_sComma + items);
		m_sComma = ",";
	}

	void Write(string text)
	{
		m_sTail += text;
		if (m_sTail.Length() > TAIL_BYTES)
		{
			m_sWritten += m_sTail;
			m_sTail = "";
		}
	}

	//! The corners of the box around the cells.
	vector Mins()
	{
		return Vector(m_iWest, -SKY, m_iSouth);
	}

	vector Maxs()
	{
		return Vector(m_iWest + m_iColumns * m_iStep, SKY, m_iSouth + m_iRows * m_iStep);
	}

	static int Decimetres(float metres)
	{
		return Hotwash_Json.Scaled(metres, 10);
	}

	static string EastAndNorth(vector position)
	{
		return string.Format("%1,%2", Decimetres(position[0]), Decimetres(position[2]));
	}
}
