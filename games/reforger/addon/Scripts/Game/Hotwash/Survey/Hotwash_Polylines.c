//! Lines with a width. A long one is written over several steps.
class Hotwash_Polylines : Hotwash_SurveyList
{
	protected int m_iCount;
	protected ref array<vector> m_aPoints = {};
	protected int m_iNextWay;
	protected int m_iNextPoint;

	override bool Step(notnull Hotwash_SurveyPiece piece)
	{
		if (m_iNextPoint < m_aPoints.Count())
			WritePoints(piece);
		else if (m_iNextWay < m_iCount)
			BeginWay(piece);
		else
			return false;

		return true;
	}

	//! Fills m_aPoints, and gives the width.
	protected float Read(int index)
	{
		return 0;
	}

	protected void BeginWay(notnull Hotwash_SurveyPiece piece)
	{
		m_aPoints.Clear();
		m_iNextPoint = 0;
		int width = Hotwash_SurveyPiece.Decimetres(Read(m_iNextWay));
		m_iNextWay++;
		if (width > 0 && m_aPoints.Count() >= 2)
			piece.Add("[" + width.ToString());
		else
			m_aPoints.Clear();
	}

	protected void WritePoints(notnull Hotwash_SurveyPiece piece)
	{
		int end = Math.ClampInt(m_iNextPoint + ITEMS_A_STEP, 0, m_aPoints.Count());
		string points;
		for (int i = m_iNextPoint; i < end; i++)
		{
			points += "," + Hotwash_SurveyPiece.EastAndNorth(m_aPoints[i]);
		}

		if (end == m_aPoints.Count())
			points += "]";

		piece.Write(points);
		m_iNextPoint = end;
	}
}

//! The roads that touch a piece's cells. They are the AI's, so a world without an AI world has none.
class Hotwash_Roads : Hotwash_Polylines
{
	protected ref array<BaseRoad> m_aRoads = {};

	override void Begin(notnull Hotwash_SurveyPiece piece)
	{
		ChimeraAIWorld world = ChimeraAIWorld.Cast(GetGame().GetAIWorld());
		if (!world)
			return;

		RoadNetworkManager network = world.GetRoadNetworkManager();
		if (network)
			network.GetRoadsInAABB(piece.Mins(), piece.Maxs(), m_aRoads);

		m_iCount = m_aRoads.Count();
	}

	override protected float Read(int index)
	{
		BaseRoad road = m_aRoads[index];
		if (!road)
			return 0;

		road.GetPoints(m_aPoints);
		return road.GetWidth();
	}
}

//! All rivers, each with the width at its middle.
class Hotwash_Rivers : Hotwash_Polylines
{
	protected static const float PRECISION_METRES = 1;

	protected ref array<RiverEntity> m_aRivers = {};

	override void Begin(notnull Hotwash_SurveyPiece piece)
	{
		RiverEntity.GetExistingInstances(m_aRivers);
		m_iCount = m_aRivers.Count();
	}

	override protected float Read(int index)
	{
		RiverEntity river = m_aRivers[index];
		array<float> widths = {};
		if (!river || !river.GetCentralPolyline(m_aPoints, widths, PRECISION_METRES) || widths.IsEmpty())
			return 0;

		return widths[widths.Count() / 2];
	}
}
