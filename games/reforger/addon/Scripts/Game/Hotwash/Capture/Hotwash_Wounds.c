//! One hit. It holds the attacker's id, not the attacker, so that it outlasts a respawn and a deleted body.
class Hotwash_Blow
{
	static const int UNKNOWN = -1;

	int m_iAttacker = UNKNOWN;
	int m_iPlayerId;
	string m_sWeapon;
	int m_iCentimetres = UNKNOWN;
	int m_iTime;
}

//! What has hit one unit or vehicle. No event of the game names the weapon that killed, so it is remembered here.
class Hotwash_Wounds
{
	//! Nobody bleeds or burns for longer than this.
	protected static const int LONGEST_DYING_MS = 900000;

	ref Hotwash_Blow m_Last;
	EDamageType m_eLastDamage;
	int m_iTimeOfDeath = -1;

	//! The latest blow from each attacker, oldest first.
	protected ref array<ref Hotwash_Blow> m_aBlows = {};

	void Add(notnull Hotwash_Blow blow)
	{
		m_Last = blow;
		if (blow.m_iAttacker == Hotwash_Blow.UNKNOWN)
			return;

		for (int i = m_aBlows.Count() - 1; i >= 0; i--)
		{
			if (m_aBlows[i].m_iAttacker == blow.m_iAttacker)
				m_aBlows.RemoveOrdered(i);
		}

		m_aBlows.Insert(blow);
	}

	//! The latest blow from this unit, or from any life of this player. Null if there is none.
	Hotwash_Blow From(int attacker, int playerId, int now)
	{
		for (int i = m_aBlows.Count() - 1; i >= 0; i--)
		{
			Hotwash_Blow blow = m_aBlows[i];
			bool same = blow.m_iAttacker == attacker || (playerId > 0 && blow.m_iPlayerId == playerId);
			if (same && now - blow.m_iTime < LONGEST_DYING_MS)
				return blow;
		}

		return null;
	}

	//! The latest blow from anyone known, or null.
	Hotwash_Blow Latest(int now)
	{
		if (m_aBlows.IsEmpty())
			return null;

		return From(m_aBlows[m_aBlows.Count() - 1].m_iAttacker, 0, now);
	}
}
