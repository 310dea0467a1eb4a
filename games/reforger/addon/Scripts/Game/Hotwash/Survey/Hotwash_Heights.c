//! The ground at each of a piece's points. It notes those that lie in a pond or a lake.
class Hotwash_Heights : Hotwash_SurveyList
{
	protected int m_iNext;

	override bool Step(notnull Hotwash_SurveyPiece piece)
	{
		BaseWorld world = GetGame().GetWorld();
		int count = piece.m_iColumns * piece.m_iRows;
		int end = Math.ClampInt(m_iNext + ITEMS_A_STEP, 0, count);
		string heights;
		for (int i = m_iNext; i < end; i++)
		{
			int column = i % piece.m_iColumns;
			int row = i / piece.m_iColumns;
			float east = piece.m_iWest + column * piece.m_iStep;
			float north = piece.m_iSouth + row * piece.m_iStep;
			float ground = world.GetSurfaceY(east, north);
			int height = Hotwash_SurveyPiece.Decimetres(ground);
			heights = Hotwash_Json.Join(heights, height.ToString());
			if (IsInPond(world, Vector(east, ground, north)))
				piece.m_aNumbers.Insert(i);
		}

		piece.Add(heights);
		m_iNext = end;
		return end < count;
	}

	protected static bool IsInPond(BaseWorld world, vector ground)
	{
		vector surface, extents;
		vector transform[4];
		EWaterSurfaceType type;
		return ChimeraWorldUtils.TryGetWaterSurface(world, ground, surface, type, transform, extents) && type == EWaterSurfaceType.WST_POND;
	}
}
