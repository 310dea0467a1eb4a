//! Something fired, thrown or placed. No event of the game names the weapon behind a hit, so it is remembered here.
class Hotwash_Shot
{
	int m_iShooter = Hotwash_Hit.UNKNOWN;
	int m_iPlayerId;
	string m_sWeapon;
	int m_iTime;

	//! Where it left from. It is not known for what merely went off.
	vector m_vOrigin;
	bool m_bHasOrigin;

	//! Whether the game has told of its blast, or of damage from it.
	bool m_bWentOff;
}

//! The shots whose projectiles still exist.
class Hotwash_ShotHistory
{
	protected static const int MOST_SHOTS = 2048;

	//! A projectile that is deleted turns null, which frees its place.
	protected ref array<IEntity> m_aProjectiles = {};
	protected ref array<ref Hotwash_Shot> m_aShots = {};
	protected int m_iNextOverwritten;

	void Add(notnull IEntity projectile, notnull Hotwash_Shot shot)
	{
		int index = m_aProjectiles.Find(null);
		if (index < 0 && m_aShots.Count() < MOST_SHOTS)
		{
			m_aProjectiles.Insert(projectile);
			m_aShots.Insert(shot);
			return;
		}

		if (index < 0)
		{
			m_iNextOverwritten = (m_iNextOverwritten + 1) % MOST_SHOTS;
			index = m_iNextOverwritten;
		}

		m_aProjectiles[index] = projectile;
		m_aShots[index] = shot;
	}

	Hotwash_Shot Find(IEntity projectile)
	{
		int index = m_aProjectiles.Find(projectile);
		if (!projectile || index < 0)
			return null;

		return m_aShots[index];
	}

	void Clear()
	{
		m_aProjectiles.Clear();
		m_aShots.Clear();
	}
}
