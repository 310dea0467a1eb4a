//! The buildings in a piece's cells. It counts the trees of each cell.
class Hotwash_BuildingsAndTrees : Hotwash_EntitySearch
{
	//! Bushes and fallen trunks are of the class Tree too, and walls and props may be of the class Building.
	protected static const float LOWEST_TREE = 4;
	protected static const float SMALLEST_BUILDING = 2;

	override void Begin(notnull Hotwash_SurveyPiece piece)
	{
		m_vMins = piece.Mins();
		m_vMaxs = piece.Maxs();
		piece.m_aNumbers.Resize(piece.m_iColumns * piece.m_iRows);
	}

	override protected void Visit(notnull Hotwash_SurveyPiece piece, notnull IEntity entity)
	{
		if (Tree.Cast(entity))
			CountTree(piece, entity);
		else if (Building.Cast(entity))
			AddBuilding(piece, entity);
	}

	protected void CountTree(notnull Hotwash_SurveyPiece piece, notnull IEntity tree)
	{
		vector origin = tree.GetOrigin();
		if (!IsInSquare(origin))
			return;

		vector mins, maxs;
		tree.GetWorldBounds(mins, maxs);
		if (maxs[1] - mins[1] < LOWEST_TREE)
			return;

		int column = (origin[0] - piece.m_iWest) / piece.m_iStep;
		int row = (origin[2] - piece.m_iSouth) / piece.m_iStep;

		// A float may round up to the far edge.
		int cell = Math.ClampInt(row, 0, piece.m_iRows - 1) * piece.m_iColumns + Math.ClampInt(column, 0, piece.m_iColumns - 1);
		piece.m_aNumbers[cell] = piece.m_aNumbers[cell] + 1;
	}

	//! One that has collapsed has no model, and so no size.
	protected void AddBuilding(notnull Hotwash_SurveyPiece piece, notnull IEntity building)
	{
		vector mins, maxs;
		building.GetBounds(mins, maxs);
		vector size = (maxs - mins) * building.GetScale();
		vector centre = building.CoordToParent((mins + maxs) * 0.5);
		if (size[0] < SMALLEST_BUILDING || size[1] < SMALLEST_BUILDING || size[2] < SMALLEST_BUILDING || !IsInSquare(centre))
			return;

		vector angles = building.GetYawPitchRoll();
		string footprint = string.Format("%1,%2,%3", Hotwash_SurveyPiece.EastAndNorth(centre), Hotwash_SurveyPiece.EastAndNorth(size), Hotwash_Json.Bearing(angles[0]));

		// The model's own height includes foundations, which lie under the ground.
		building.GetWorldBounds(mins, maxs);
		float height = maxs[1] - GetGame().GetWorld().GetSurfaceY(centre[0], centre[2]);
		piece.Add(string.Format("[%1,%2]", footprint, Math.ClampInt(Hotwash_SurveyPiece.Decimetres(height), 0, int.MAX)));
	}
}
