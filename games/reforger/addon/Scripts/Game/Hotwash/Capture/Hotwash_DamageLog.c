//! The first damage events as the engine gave them, and how many of each type there were, for the diagnostics.
class Hotwash_DamageLog
{
	protected static const int MOST_EVENTS = 50;

	//! Bleeding and healing are reported all the time, and would crowd out the rest.
	protected static const int MOST_OF_A_LASTING_TYPE = 3;

	protected ref array<ref Hotwash_Blow> m_aBlows = {};
	protected ref array<int> m_aValues = {};
	protected ref array<string> m_aEvents = {};
	protected ref map<int, int> m_mCounts = new map<int, int>();

	//! Counts one, and says whether it is to be kept.
	bool Count(EDamageType type, bool lasting)
	{
		m_mCounts.Set(type, m_mCounts.Get(type) + 1);
		return m_aBlows.Count() + m_aEvents.Count() < MOST_EVENTS && (!lasting || m_mCounts.Get(type) <= MOST_OF_A_LASTING_TYPE);
	}

	void Keep(notnull Hotwash_Blow blow, float value)
	{
		m_aBlows.Insert(blow);
		m_aValues.Insert(Hotwash_Json.Scaled(value, 1));
	}

	void Update()
	{
		while (!m_aBlows.IsEmpty())
		{
			Hotwash_Blow blow = m_aBlows[0];
			int value = m_aValues[0];
			m_aBlows.RemoveOrdered(0);
			m_aValues.RemoveOrdered(0);
			m_aEvents.Insert(Describe(blow, value));
		}
	}

	//! Adds the counts by type to the other counts.
	void WriteTo(notnull Hotwash_Json report)
	{
		report.AddRaw("damage", "[" + Hotwash_Json.JoinAll(m_aEvents) + "]");
		foreach (int type, int count : m_mCounts)
		{
			string name = typename.EnumToString(EDamageType, type);
			name.ToLower();
			name.Replace("_", ".");
			Hotwash_Counts.Set("damage." + name, count);
		}
	}

	protected static string Describe(notnull Hotwash_Blow blow, int value)
	{
		Hotwash_Json json = new Hotwash_Json();
		json.AddInt("ms", blow.m_iTime);
		json.AddInt("victim", blow.m_Victim.m_iId);
		json.AddBool("victimIsUnit", Hotwash_Unit.Cast(blow.m_Victim) != null);
		json.AddInt("damageType", blow.m_eType);
		json.AddInt("value", value);
		SCR_HitZone zone = SCR_HitZone.Cast(blow.m_Zone);
		if (zone)
			json.AddInt("hitZoneGroup", zone.GetHitZoneGroup());

		json.AddBool("hasSource", blow.m_bHadSource);
		json.AddBool("sourceIsKnownShot", blow.m_Shot != null);
		json.AddIfKnown("source", blow.m_sSourcePrefab);
		json.AddInt("instigatorType", blow.m_Blame.m_eType);
		json.AddBool("instigatorIsPlayer", blow.m_Blame.m_iPlayerId > 0);
		json.AddIfKnown("instigator", Hotwash_Names.PrefabOf(blow.m_Blame.m_Entity));
		return json.Build();
	}
}
