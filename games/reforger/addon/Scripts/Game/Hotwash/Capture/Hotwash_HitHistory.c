//! One hit. It holds the attacker's id, not the attacker, so that it outlasts a respawn and a deleted body.
class Hotwash_Hit
{
	static const int UNKNOWN = -1;

	int m_iAttacker = UNKNOWN;
	int m_iPlayerId;
	string m_sWeapon;
	int m_iCentimetres = UNKNOWN;
	int m_iTime;
}

//! What has hit one unit or vehicle. No event of the game names the weapon that killed, so it is remembered here.
class Hotwash_HitHistory
{
	//! Nobody bleeds or burns for longer than this.
	protected static const int LONGEST_DYING_MS = 900000;

	ref Hotwash_Hit m_Last;
	EDamageType m_eLastDamage;
	int m_iTimeOfDeath = -1;

	//! The latest hit from each attacker, oldest first.
	protected ref array<ref Hotwash_Hit> m_aHits = {};

	void Add(notnull Hotwash_Hit hit)
	{
		m_Last = hit;
		if (hit.m_iAttacker == Hotwash_Hit.UNKNOWN)
			return;

		for (int i = m_aHits.Count() - 1; i >= 0; i--)
		{
			if (m_aHits[i].m_iAttacker == hit.m_iAttacker)
				m_aHits.RemoveOrdered(i);
		}

		m_aHits.Insert(hit);
	}

	//! The latest hit from this unit, or from any life of this player. Null if there is none.
	Hotwash_Hit From(int attacker, int playerId, int now)
	{
		for (int i = m_aHits.Count() - 1; i >= 0; i--)
		{
			Hotwash_Hit hit = m_aHits[i];
			bool same = hit.m_iAttacker == attacker || (playerId > 0 && hit.m_iPlayerId == playerId);
			if (same && now - hit.m_iTime < LONGEST_DYING_MS)
				return hit;
		}

		return null;
	}

	//! The latest hit from anyone known, or null.
	Hotwash_Hit Latest(int now)
	{
		if (m_aHits.IsEmpty())
			return null;

		return From(m_aHits[m_aHits.Count() - 1].m_iAttacker, 0, now);
	}
}
