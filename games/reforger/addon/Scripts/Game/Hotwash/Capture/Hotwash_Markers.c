//! The markers on the map, from players and from mission scripts. They are kept between recordings.
class Hotwash_Markers : Hotwash_PolledPart
{
	//! Reading a marker takes some twenty calls, so a flood of them is spread over several seconds.
	protected static const int MOST_READ_A_POLL = 24;

	protected Hotwash_Players m_Players;
	protected ref map<string, ref Hotwash_Marker> m_mMarkers = new map<string, ref Hotwash_Marker>();

	//! The game's markers, each at the index of its id. The game moves or edits one by replacing it.
	protected ref array<ref SCR_MapMarkerBase> m_aPlaced = {};
	protected ref array<string> m_aPlacedIds = {};
	protected int m_iLastId;

	//! Those that this recording has removed, in case the news has to be repeated.
	protected ref set<string> m_aErased = new set<string>();
	protected bool m_bResend;

	void Hotwash_Markers(notnull Hotwash_Players players)
	{
		m_Players = players;
		m_iOffsetMs = 500;
		Hotwash_Counts.Expect("markers");
	}

	void Put(string id, notnull Hotwash_Marker marker)
	{
		m_mMarkers.Set(id, marker);
		m_aErased.RemoveItem(id);
		Hotwash_Session session = Hotwash_Session.Current();
		if (session && !m_bResend)
			ReportWhole(session, id, marker);
	}

	void Move(string id, vector position)
	{
		Hotwash_Marker marker = m_mMarkers.Get(id);
		if (!marker)
			return;

		marker.m_vPosition = position;
		Hotwash_Session session = Hotwash_Session.Current();
		if (!session || m_bResend)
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
	override void Restart()
	{
		foreach (string id : m_aPlacedIds)
		{
			m_mMarkers.Remove(id);
		}

		m_aPlaced.Clear();
		m_aPlacedIds.Clear();
		m_aErased.Clear();
		super.Restart();
	}

	override void Resend()
	{
		m_bResend = true;
	}

	override protected void Poll(notnull Hotwash_Session session)
	{
		if (m_bResend)
			ReportAll(session);

		SCR_MapMarkerManagerComponent manager = SCR_MapMarkerManagerComponent.GetInstance();
		if (!manager)
			return;

		array<SCR_MapMarkerBase> present = manager.GetStaticMarkers();
		present.InsertAll(manager.GetDisabledMarkers());
		for (int i = m_aPlaced.Count() - 1; i >= 0; i--)
		{
			if (present.Contains(m_aPlaced[i]))
				continue;

			Erase(m_aPlacedIds[i]);
			m_aPlaced.RemoveOrdered(i);
			m_aPlacedIds.RemoveOrdered(i);
		}

		int most = m_aPlaced.Count() + MOST_READ_A_POLL;
		foreach (SCR_MapMarkerBase placed : present)
		{
			if (placed && m_aPlaced.Count() < most && !m_aPlaced.Contains(placed))
				Adopt(placed);
		}
	}

	//! It is listed first, so that one that cannot be read is not tried again.
	protected void Adopt(notnull SCR_MapMarkerBase placed)
	{
		m_iLastId++;
		string id = "map:" + m_iLastId.ToString();
		m_aPlaced.Insert(placed);
		m_aPlacedIds.Insert(id);
		Put(id, Hotwash_PlacedMarker.Read(placed));
	}

	protected void ReportAll(notnull Hotwash_Session session)
	{
		m_bResend = false;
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

		Hotwash_Counts.Add("markers");
		session.AddEvent(json);
	}

	protected static Hotwash_Json NewEvent(notnull Hotwash_Session session, string type, string id)
	{
		Hotwash_Json json = session.NewEvent(type);
		json.AddText("id", id);
		return json;
	}
}
