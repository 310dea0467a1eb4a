//! Which factions are allied. A Game Master can change that at any time.
class Hotwash_Relations : Hotwash_PolledPart
{
	//! After the first look, so many pairs are checked in a second.
	protected static const int PAIRS_A_POLL = 32;

	protected ref array<Faction> m_aFactions = {};
	protected ref map<int, bool> m_mAllied = new map<int, bool>();
	protected int m_iNext;

	void Hotwash_Relations()
	{
		m_iOffsetMs = 800;
	}

	override void Resend()
	{
		m_mAllied.Clear();
	}

	override protected void Poll(notnull Hotwash_Session session)
	{
		int budget = PAIRS_A_POLL;
		if (m_mAllied.Count() == 0)
		{
			FindFactions();
			budget = int.MAX;
		}

		int count = m_aFactions.Count();
		for (int step = 0; step < count * count && budget > 0; step++)
		{
			m_iNext = (m_iNext + 1) % (count * count);
			if (m_iNext / count < m_iNext % count)
			{
				Check(session, m_aFactions[m_iNext / count], m_aFactions[m_iNext % count]);
				budget--;
			}
		}
	}

	//! Civilians are nobody's allies, though the game calls them friendly.
	protected void FindFactions()
	{
		m_aFactions.Clear();
		array<Faction> all = Hotwash_Factions.All();
		foreach (Faction faction : all)
		{
			if (Hotwash_Factions.IsMilitary(faction))
				m_aFactions.Insert(faction);
		}
	}

	protected void Check(notnull Hotwash_Session session, notnull Faction faction, notnull Faction other)
	{
		bool allied = faction.IsFactionFriendly(other) && other.IsFactionFriendly(faction);
		if (m_mAllied.Contains(m_iNext) && m_mAllied.Get(m_iNext) == allied)
			return;

		Hotwash_Json json = session.NewEvent("relation");
		json.AddText("faction", faction.GetFactionKey());
		json.AddText("other", other.GetFactionKey());
		json.AddBool("allied", allied);
		session.AddEvent(json);
		m_mAllied.Set(m_iNext, allied);
	}
}
