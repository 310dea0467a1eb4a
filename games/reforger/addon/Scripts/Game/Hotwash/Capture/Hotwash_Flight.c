//! The way of one thing that is thrown, launched or placed.
class Hotwash_Flight
{
	protected static const int POINT_EVERY_MS = 250;
	protected static const int POINTS_AN_EVENT = 6;
	protected static const float STILL_METRES = 0.1;

	//! A mine that has moved so far has been picked up.
	protected static const float LIFTED_METRES = 2;
	protected static const int RESTING_CHECK_MS = 5000;

	//! Past these it is a dud, or has burnt out.
	protected static const int LONGEST_FLIGHT_MS = 120000;
	protected static const int LONGEST_GRENADE_MS = 30000;
	protected static const int LONGEST_BURN_MS = 180000;

	protected static const string COLOURS = "Red=#D03030 Green=#30A040 Yellow=#E0C030 Violet=#8040B0 Purple=#8040B0 Orange=#E08020 Blue=#3060D0";

	IEntity m_Entity;
	ref Hotwash_Shot m_Shot;
	string m_sKind;
	vector m_vPosition;

	protected int m_iId;
	protected string m_sColour;
	protected bool m_bResting;
	protected int m_iTimeOfPoint;
	protected vector m_vPoint;

	//! The points that are not sent yet.
	protected ref array<int> m_aTimes = {};
	protected ref array<vector> m_aPoints = {};

	void Hotwash_Flight(int id, string kind, notnull IEntity entity, notnull Hotwash_Shot shot)
	{
		m_iId = id;
		m_sKind = kind;
		m_Entity = entity;
		m_Shot = shot;
		m_vPosition = shot.m_vOrigin;
		AddPoint(shot.m_iTime);

		// Nothing but the prefab's name tells smoke and flares from other rounds, or gives their colour.
		array<string> words = {};
		string name = Hotwash_Names.OfPrefab(entity);
		name.Split(" ", words, true);
		if (name.Contains("Smoke"))
			m_sKind = "smoke";
		else if (name.Contains("Flare") || name.Contains("Illum"))
			m_sKind = "flare";

		foreach (string word : words)
		{
			if (m_sColour == "" && Burns())
				m_sColour = Hotwash_Words.Find(COLOURS, word);
		}
	}

	bool Burns()
	{
		return m_sKind == "smoke" || m_sKind == "flare";
	}

	//! False once it has lasted too long, or has been taken away.
	bool Follow(notnull Hotwash_Session session, int now)
	{
		if (m_bResting)
			return Rest(now);

		m_vPosition = m_Entity.GetOrigin();
		if (now - m_iTimeOfPoint < POINT_EVERY_MS)
			return true;

		bool still = vector.Distance(m_vPosition, m_vPoint) < STILL_METRES;
		AddPoint(now);
		m_bResting = still && (Burns() || m_sKind == "mine");
		if (m_bResting)
			Report(session, "resting", now);
		else if (m_aPoints.Count() >= POINTS_AN_EVENT)
			Report(session, "flying", now);

		if (m_sKind == "grenade")
			return now - m_Shot.m_iTime < LONGEST_GRENADE_MS;

		return now - m_Shot.m_iTime < LONGEST_FLIGHT_MS;
	}

	void End(notnull Hotwash_Session session, string state, int ms)
	{
		ms = Math.ClampInt(ms, m_iTimeOfPoint, int.MAX);
		AddPoint(ms);
		Report(session, state, ms);
	}

	void Resend(notnull Hotwash_Session session, int now)
	{
		if (m_bResting)
			End(session, "resting", now);
	}

	protected bool Rest(int now)
	{
		if (now - m_iTimeOfPoint < RESTING_CHECK_MS)
			return true;

		m_iTimeOfPoint = now;
		if (Burns())
			return now - m_Shot.m_iTime < LONGEST_BURN_MS;

		// One that is stuck to a vehicle moves with it, and is not followed.
		return vector.Distance(m_Entity.GetOrigin(), m_vPosition) < LIFTED_METRES;
	}

	protected void AddPoint(int ms)
	{
		m_iTimeOfPoint = ms;
		m_vPoint = m_vPosition;
		m_aTimes.Insert(ms);
		m_aPoints.Insert(m_vPosition);
	}

	protected void Report(notnull Hotwash_Session session, string state, int ms)
	{
		string path;
		foreach (int i, vector point : m_aPoints)
		{
			path = Hotwash_Json.Join(path, string.Format("[%1,%2]", ms - m_aTimes[i], Hotwash_Json.Coordinates(point)));
		}

		m_aTimes.Clear();
		m_aPoints.Clear();
		Hotwash_Json json = session.NewEvent("projectile", ms);
		json.AddText("id", m_iId.ToString());
		json.AddText("kind", m_sKind);
		json.AddInt("owner", m_Shot.m_iShooter);
		json.AddText("weapon", m_Shot.m_sWeapon);
		json.AddIfKnown("colour", m_sColour);
		json.AddText("state", state);
		json.AddRaw("path", "[" + path + "]");
		session.AddEvent(json);
	}
}
