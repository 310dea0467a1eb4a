//! What one unit has fired lately, to tell a shot that is reported twice, and to name the weapon behind a hit.
class Hotwash_ShotHistory
{
	protected static const int REMEMBERED = 16;

	//! A blast is followed at once by its damage and its deaths.
	protected static const int AFTERMATH_MS = 2000;

	int m_iTimeOfFlash = -1000000;

	protected ref array<IEntity> m_aProjectiles = {};
	protected ref array<string> m_aWeapons = {};
	protected string m_sExplosive;
	protected int m_iTimeOfExplosive;

	bool Has(IEntity projectile)
	{
		return projectile && m_aProjectiles.Contains(projectile);
	}

	void Add(IEntity projectile, string weapon)
	{
		m_aProjectiles.Insert(projectile);
		m_aWeapons.Insert(weapon);
		if (m_aProjectiles.Count() <= REMEMBERED)
			return;

		m_aProjectiles.RemoveOrdered(0);
		m_aWeapons.RemoveOrdered(0);
	}

	//! Empty unless this unit fired it.
	string WeaponOf(IEntity projectile)
	{
		if (!Has(projectile))
			return "";

		return m_aWeapons[m_aProjectiles.Find(projectile)];
	}

	void NoteExplosive(string weapon, int now)
	{
		m_sExplosive = weapon;
		m_iTimeOfExplosive = now;
	}

	//! What this unit has in the air or has just set off, or empty.
	string RecentExplosive(int now)
	{
		if (now - m_iTimeOfExplosive > AFTERMATH_MS)
			return "";

		return m_sExplosive;
	}
}
