//! The markers on the map, from players and from mission scripts. They are kept between recordings.
class Hotwash_Markers
{
	protected Hotwash_Players m_Players;
	protected ref map<string, ref Hotwash_Marker> m_mMarkers = new map<string, ref Hotwash_Marker>();

	//! Those that this recording has removed, in case the news has to be repeated.
	protected ref set<string> m_aErased = new set<string>();

	void Hotwash_Markers(notnull Hotwash_Players players)
	{
		m_Players = players;
	}

	void FindExisting()
	{
		SCR_MapMarkerManagerComponent manager = SCR_MapMarkerManagerComponent.GetInstance();
		if (!manager)
			return;

		array<SCR_MapMarkerBase> placed = manager.GetStaticMarkers();
		placed.InsertAll(manager.GetDisabledMarkers());
		foreach (SCR_MapMarkerBase marker : placed)
		{
			OnPlaced(marker);
		}
	}

	void OnPlaced(notnull SCR_MapMarkerBase placed)
	{
		int spot[2];
		placed.GetWorldPos(spot);
		Hotwash_Marker marker = new Hotwash_Marker();
		marker.m_vPosition = Vector(spot[0], GetGame().GetWorld().GetSurfaceY(spot[0], spot[1]), spot[1]);
		marker.m_sText = placed.GetCustomText();
		marker.m_iBearing = placed.GetRotation();
		marker.m_iPlayerId = placed.GetMarkerOwnerID();
		marker.m_sFaction = Audience(placed.GetMarkerFactionFlags());
		ReadStyle(placed, marker);
		Put(IdOf(placed.GetMarkerID()), marker);
	}

	void OnErased(int markerId)
	{
		Erase(IdOf(markerId));
	}

	void Put(string id, notnull Hotwash_Marker marker)
	{
		m_mMarkers.Set(id, marker);
		m_aErased.RemoveItem(id);
		Hotwash_Session session = Hotwash_Session.Current();
		if (session)
			ReportWhole(session, id, marker);
	}

	void Move(string id, vector position)
	{
		Hotwash_Marker marker = m_mMarkers.Get(id);
		if (!marker)
			return;

		marker.m_vPosition = position;
		Hotwash_Session session = Hotwash_Session.Current();
		if (!session)
			return;

		Hotwash_Json json = NewEvent(session, "markerMoved", id);
		json.AddPosition("position", position);
		session.AddEvent(json);
	}

	void Erase(string id)
	{
		Hotwash_Session session = Hotwash_Session.Current();
		if (!m_mMarkers.Remove(id) || !session)
			return;

		m_aErased.Insert(id);
		session.AddEvent(NewEvent(session, "markerRemoved", id));
	}

	//! A new recording begins with the markers that are on the map.
	void Restart(notnull Hotwash_Session session)
	{
		m_aErased.Clear();
		Resend(session);
	}

	void Resend(notnull Hotwash_Session session)
	{
		foreach (string erased : m_aErased)
		{
			session.AddEvent(NewEvent(session, "markerRemoved", erased));
		}

		foreach (string id, Hotwash_Marker marker : m_mMarkers)
		{
			ReportWhole(session, id, marker);
		}
	}

	protected void ReportWhole(notnull Hotwash_Session session, string id, notnull Hotwash_Marker marker)
	{
		Hotwash_Json json = NewEvent(session, "marker", id);
		marker.WriteTo(json);
		Hotwash_Player author = m_Players.Find(marker.m_iPlayerId);
		if (author && author.m_Unit)
			json.AddInt("author", author.m_Unit.DeclaredId(session));

		session.AddEvent(json);
	}

	protected static Hotwash_Json NewEvent(notnull Hotwash_Session session, string type, string id)
	{
		Hotwash_Json json = session.NewEvent(type);
		json.AddText("id", id);
		return json;
	}

	protected static string IdOf(int markerId)
	{
		return "map:" + markerId.ToString();
	}

	//! Each bit stands for the faction of that index. The feed names one, so the first stands for all.
	protected static string Audience(int flags)
	{
		for (int index = 0; index < 32; index++)
		{
			if ((flags & (1 << index)) != 0)
				return Hotwash_Factions.KeyAt(index);
		}

		return "";
	}

	protected static void ReadStyle(notnull SCR_MapMarkerBase placed, notnull Hotwash_Marker marker)
	{
		SCR_EMapMarkerType type = placed.GetType();
		if (type == SCR_EMapMarkerType.PLACED_MILITARY)
			marker.m_sIcon = "military";

		SCR_MapMarkerManagerComponent manager = SCR_MapMarkerManagerComponent.GetInstance();
		if (type != SCR_EMapMarkerType.PLACED_CUSTOM || !manager || !manager.GetMarkerConfig())
			return;

		SCR_MapMarkerEntryPlaced styles = SCR_MapMarkerEntryPlaced.Cast(manager.GetMarkerConfig().GetMarkerEntryConfigByType(type));
		if (!styles)
			return;

		ResourceName imageset, glow;
		string icon;
		styles.GetIconEntry(placed.GetIconEntry(), imageset, glow, icon);
		marker.m_sIcon = icon;
		marker.m_sColour = Hotwash_Factions.Hex(styles.GetColorEntry(placed.GetColorEntry()));
	}
}
