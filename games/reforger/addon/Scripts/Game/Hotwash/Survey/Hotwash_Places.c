//! The names on the game's own map.
class Hotwash_Places : Hotwash_SurveyList
{
	protected ref map<int, string> m_mKinds = Kinds();
	protected int m_iNextType;
	protected string m_sKind;
	protected ref array<MapItem> m_aItems = {};
	protected int m_iNext;

	//! By EMapDescriptorType.
	static map<int, string> Kinds()
	{
		map<int, string> kinds = new map<int, string>();
		kinds.Set(EMapDescriptorType.MDT_NAME_CITY, "city");
		kinds.Set(EMapDescriptorType.MDT_NAME_TOWN, "town");
		kinds.Set(EMapDescriptorType.MDT_NAME_VILLAGE, "village");
		kinds.Set(EMapDescriptorType.MDT_NAME_SETTLEMENT, "village");
		kinds.Set(EMapDescriptorType.MDT_NAME_HILL, "hill");
		kinds.Set(EMapDescriptorType.MDT_NAME_RIDGE, "hill");
		kinds.Set(EMapDescriptorType.MDT_NAME_WATER_MINOR, "water");
		kinds.Set(EMapDescriptorType.MDT_NAME_WATER_MAJOR, "water");
		kinds.Set(EMapDescriptorType.MDT_NAME_SEA_MINOR, "water");
		kinds.Set(EMapDescriptorType.MDT_NAME_SEA_MAJOR, "water");
		kinds.Set(EMapDescriptorType.MDT_NAME_GENERIC, "local");
		kinds.Set(EMapDescriptorType.MDT_NAME_LOCAL, "local");
		kinds.Set(EMapDescriptorType.MDT_NAME_ISLAND, "local");
		kinds.Set(EMapDescriptorType.MDT_NAME_VALLEY, "local");
		return kinds;
	}

	//! The position is the entity's, since on a dedicated server an item's own may be zero.
	static void Add(notnull Hotwash_SurveyPiece piece, notnull IEntity entity, string name, string kind)
	{
		string readable = Hotwash_Names.OfPlace(name);
		if (!readable.IsEmpty())
			piece.Add(string.Format("[%1,\"%2\",%3]", Hotwash_Json.Quote(readable), kind, Hotwash_SurveyPiece.EastAndNorth(entity.GetOrigin())));
	}

	override bool Step(notnull Hotwash_SurveyPiece piece)
	{
		if (m_iNext == m_aItems.Count())
			return QueryNextType();

		MapItem item = m_aItems[m_iNext];
		m_iNext++;
		if (item && item.Entity() && item.Entity().IsLoaded())
			Add(piece, item.Entity(), item.GetDisplayName(), m_sKind);

		return true;
	}

	protected bool QueryNextType()
	{
		SCR_MapEntity mapEntity = SCR_MapEntity.GetMapInstance();
		if (!mapEntity || m_iNextType == m_mKinds.Count())
			return false;

		m_aItems.Clear();
		m_iNext = 0;
		mapEntity.GetByType(m_aItems, m_mKinds.GetKey(m_iNextType));
		m_sKind = m_mKinds.GetElement(m_iNextType);
		m_iNextType++;
		return true;
	}
}

//! The names in a world that has no map entity, for which the whole terrain is searched.
class Hotwash_PlaceSearch : Hotwash_EntitySearch
{
	protected ref map<int, string> m_mKinds = Hotwash_Places.Kinds();

	override void Begin(notnull Hotwash_SurveyPiece piece)
	{
		vector mins, maxs;
		Hotwash_Terrain.Find().GetTerrainBoundBox(mins, maxs);
		m_vMins = Vector(mins[0], -Hotwash_SurveyPiece.SKY, mins[2]);
		m_vMaxs = Vector(maxs[0], Hotwash_SurveyPiece.SKY, maxs[2]);
	}

	override protected void Visit(notnull Hotwash_SurveyPiece piece, notnull IEntity entity)
	{
		MapDescriptorComponent descriptor = MapDescriptorComponent.Cast(entity.FindComponent(MapDescriptorComponent));
		if (!descriptor || !m_mKinds.Contains(descriptor.GetBaseType()) || !IsInSquare(entity.GetOrigin()))
			return;

		MapItem item = descriptor.Item();
		if (item)
			Hotwash_Places.Add(piece, entity, item.GetDisplayName(), m_mKinds.Get(descriptor.GetBaseType()));
	}
}
