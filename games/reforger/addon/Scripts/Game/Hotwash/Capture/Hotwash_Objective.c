//! A base or a sector, with what Hotwash was last told of it.
class Hotwash_Objective
{
	string m_sId;
	string m_sKind;
	string m_sName;
	vector m_vPosition;
	int m_iRadius;
	bool m_bHeadquarters;

	//! Whether Hotwash has its present state.
	bool m_bSent;

	protected bool m_bSeen;
	protected Faction m_Holder;
	protected Faction m_Attacker;

	bool IsNews(Faction holder, Faction attacker)
	{
		return !m_bSent || holder != m_Holder || attacker != m_Attacker;
	}

	void Report(notnull Hotwash_Session session, Faction holder, Faction attacker)
	{
		// The owners that a scenario hands out while it sets up are no captures.
		bool foughtFor = m_Holder || m_Attacker || m_sKind == "sector";
		bool captured = m_bSeen && holder && holder != m_Holder && foughtFor;
		if (captured || !attacker)
		{
			Hotwash_Json state = NewEvent(session, holder);
			state.AddBool("held", !captured);
			session.AddEvent(state);
		}

		if (attacker)
		{
			Hotwash_Json attack = NewEvent(session, attacker);
			attack.AddBool("contested", true);
			attack.AddText("holder", Hotwash_Factions.KeyOf(holder));
			session.AddEvent(attack);
		}

		m_Holder = holder;
		m_Attacker = attacker;
		m_bSeen = true;
		m_bSent = true;
	}

	void ReportRemoved(notnull Hotwash_Session session)
	{
		if (!m_bSeen)
			return;

		Hotwash_Json json = NewEvent(session, null);
		json.AddBool("removed", true);
		session.AddEvent(json);
	}

	Hotwash_Json NewEvent(notnull Hotwash_Session session, Faction faction)
	{
		Hotwash_Json json = session.NewEvent("objective");
		json.AddIfKnown("id", m_sId);
		json.AddText("kind", m_sKind);
		json.AddText("name", m_sName);
		json.AddPosition("position", m_vPosition);
		json.AddText("faction", Hotwash_Factions.KeyOf(faction));
		if (faction)
			json.AddText("colour", Hotwash_Factions.Hex(faction.GetFactionColor()));

		if (m_iRadius > 0)
			json.AddInt("radius", Hotwash_Json.Centimetres(m_iRadius));

		if (m_bHeadquarters)
			json.AddBool("headquarters", true);

		return json;
	}
}
