//! Visits the entities in a box that were loaded with the world. It asks for one small square at a time, and looks
//! at what it got over further steps, so that neither a forest nor a town makes a frame long.
class Hotwash_EntitySearch : Hotwash_SurveyList
{
	protected static const int SQUARE_METRES = 40;
	protected static const int ENTITIES_A_STEP = 8;

	protected vector m_vMins;
	protected vector m_vMaxs;
	protected vector m_vSquareMins;
	protected vector m_vSquareMaxs;
	protected int m_iSquare;
	protected ref array<IEntity> m_aFound = {};
	protected int m_iNext;

	override bool Step(notnull Hotwash_SurveyPiece piece)
	{
		if (m_iNext == m_aFound.Count())
			return QueryNextSquare();

		int end = Math.ClampInt(m_iNext + ENTITIES_A_STEP, 0, m_aFound.Count());
		for (int i = m_iNext; i < end; i++)
		{
			IEntity entity = m_aFound[i];
			if (entity && entity.IsLoaded())
				Visit(piece, entity);
		}

		m_iNext = end;
		return true;
	}

	protected void Visit(notnull Hotwash_SurveyPiece piece, notnull IEntity entity)
	{
	}

	//! An entity is found from every square that it touches, and belongs to one.
	protected bool IsInSquare(vector position)
	{
		return position[0] >= m_vSquareMins[0] && position[0] < m_vSquareMaxs[0] && position[2] >= m_vSquareMins[2] && position[2] < m_vSquareMaxs[2];
	}

	protected bool QueryNextSquare()
	{
		int columns = Math.Ceil((m_vMaxs[0] - m_vMins[0]) / SQUARE_METRES);
		int column = m_iSquare % columns;
		int row = m_iSquare / columns;
		float west = m_vMins[0] + column * SQUARE_METRES;
		float south = m_vMins[2] + row * SQUARE_METRES;
		if (south >= m_vMaxs[2])
			return false;

		m_iSquare++;
		m_vSquareMins = Vector(west, m_vMins[1], south);
		m_vSquareMaxs = Vector(Math.Min(west + SQUARE_METRES, m_vMaxs[0]), m_vMaxs[1], Math.Min(south + SQUARE_METRES, m_vMaxs[2]));
		m_aFound.Clear();
		m_iNext = 0;

		// Proxies are the doors, windows and other parts of what is found anyway.
		GetGame().GetWorld().QueryEntitiesByAABB(m_vSquareMins, m_vSquareMaxs, OnFound, null, EQueryEntitiesFlags.STATIC | EQueryEntitiesFlags.NO_PROXIES);
		return true;
	}

	protected bool OnFound(IEntity entity)
	{
		m_aFound.Insert(entity);
		return true;
	}
}
