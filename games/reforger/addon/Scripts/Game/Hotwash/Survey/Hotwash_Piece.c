//! One piece of a survey: what Hotwash wants, the lists that answer it, and the request that they are written into.
class Hotwash_Piece
{
	protected static const int OUTLINE = 0;
	protected static const int HEIGHTS = 1;
	protected static const int FEATURES = 2;
	protected static const int MOST_A_SIDE = 64;

	//! Text gathers until it is this long, since appending to a long string is slow.
	protected static const int TAIL_BYTES = 2000;

	//! Above and below any terrain.
	static const float SKY = 10000;

	int m_iWest;
	int m_iSouth;
	int m_iStep;
	int m_iColumns;
	int m_iRows;

	//! What one list finds on its way, for a Hotwash_Tally to write after it.
	ref array<int> m_aTally = {};

	protected ref array<string> m_aKeys = {};
	protected ref array<ref Hotwash_List> m_aLists = {};
	protected int m_iList;
	protected bool m_bListOpen;
	protected string m_sComma;
	protected string m_sWritten;
	protected string m_sTail;

	void Hotwash_Piece(string head, notnull array<int> want)
	{
		m_iWest = want[2];
		m_iSouth = want[3];
		m_iStep = want[4];
		m_iColumns = want[5];
		m_iRows = want[6];
		m_sTail = "{" + head + string.Format(",\"piece\":{\"number\":%1", want[0]);
		if (want[1] == HEIGHTS)
		{
			Plan("heights", new Hotwash_Heights());
			Plan("water", new Hotwash_Tally());
		}
		else if (want[1] == FEATURES)
		{
			Plan("buildings", new Hotwash_Features());
			Plan("trees", new Hotwash_Tally());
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
		Hotwash_List list = m_aLists[m_iList];
		if (!m_bListOpen)
		{
			Write(",\"" + m_aKeys[m_iList] + "\":[");
			m_sComma = "";
			m_bListOpen = true;
			list.Begin(this);
		}
		else if (!list.Step(this))
		{
			Write("]");
			m_bListOpen = false;
			m_iList++;
		}

		return m_iList < m_aLists.Count();
	}

	string Request()
	{
		return m_sWritten + (m_sTail + "}}");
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

	protected void PlanOutline()
	{
		BaseWorld world = GetGame().GetWorld();
		if (world.IsOcean())
			Write(string.Format(",\"seaLevel\":%1", Decimetres(world.GetOceanBaseHeight())));

		Plan("rivers", new Hotwash_Rivers());
		if (SCR_MapEntity.GetMapInstance())
			Plan("places", new Hotwash_Places());
		else
			Plan("places", new Hotwash_PlaceSearch());
	}

	protected void Plan(string key, notnull Hotwash_List list)
	{
		m_aKeys.Insert(key);
		m_aLists.Insert(list);
	}
}
