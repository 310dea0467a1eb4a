//! A grenade or rocket in the air.
class Hotwash_Warhead
{
	IEntity m_Entity;
	Hotwash_Unit m_Shooter;
	string m_sWeapon;
	vector m_vPosition;
	int m_iTimeFired;
}

//! Records explosions. Only some ammunition announces its own, so grenades and rockets are followed until they vanish.
class Hotwash_Explosions
{
	//! One that is still there after this is a dud.
	protected static const int LONGEST_FLIGHT_MS = 30000;

	//! An announced explosion this near to a followed warhead is that warhead's.
	protected static const float SAME_BLAST_METRES = 30;

	protected Hotwash_EntityRegistry m_Registry;
	protected ref array<ref Hotwash_Warhead> m_aWarheads = {};

	void Hotwash_Explosions(notnull Hotwash_EntityRegistry registry)
	{
		m_Registry = registry;
	}

	//! The weapon that fired the source of a blast; failing that, a guess from what the attacker has in the air.
	static string WeaponOf(Hotwash_Unit attacker, IEntity source, int now)
	{
		string weapon;
		if (attacker)
			weapon = attacker.m_Shots.WeaponOf(source);

		if (attacker && weapon == "")
			weapon = attacker.m_Shots.RecentExplosive(now);

		if (source && weapon == "")
			weapon = Hotwash_Names.OfEntity(source);

		return weapon;
	}

	void Follow(notnull IEntity projectile, BaseWeaponComponent weapon, string name, notnull Hotwash_Unit shooter)
	{
		if (!weapon)
			return;

		EWeaponType type = weapon.GetWeaponType();
		if (type != EWeaponType.WT_FRAGGRENADE && type != EWeaponType.WT_GRENADELAUNCHER && type != EWeaponType.WT_ROCKETLAUNCHER)
			return;

		Hotwash_Warhead warhead = new Hotwash_Warhead();
		warhead.m_Entity = projectile;
		warhead.m_Shooter = shooter;
		warhead.m_sWeapon = name;
		warhead.m_vPosition = projectile.GetOrigin();
		warhead.m_iTimeFired = System.GetTickCount();
		m_aWarheads.Insert(warhead);
	}

	void Update()
	{
		for (int i = m_aWarheads.Count() - 1; i >= 0; i--)
		{
			Hotwash_Session session = Hotwash_Session.Current();
			Hotwash_Warhead warhead = m_aWarheads[i];
			if (System.GetTickCount() - warhead.m_iTimeFired > LONGEST_FLIGHT_MS)
			{
				m_aWarheads.Remove(i);
			}
			else if (!warhead.m_Entity)
			{
				Report(session, warhead.m_vPosition, warhead.m_Shooter, warhead.m_sWeapon);
				m_aWarheads.Remove(i);
			}
			else
			{
				warhead.m_vPosition = warhead.m_Entity.GetOrigin();
				if (warhead.m_Shooter)
					warhead.m_Shooter.m_Shots.NoteExplosive(warhead.m_sWeapon, session.Now());
			}
		}
	}

	void OnEffect(vector position, IEntity source, Instigator instigator)
	{
		Hotwash_Session session = Hotwash_Session.Current();
		if (!session)
			return;

		Hotwash_Unit attacker = Hotwash_Unit.Cast(m_Registry.FindInstigator(instigator));
		for (int i = m_aWarheads.Count() - 1; i >= 0; i--)
		{
			Hotwash_Warhead warhead = m_aWarheads[i];
			bool near = warhead.m_Shooter == attacker && vector.Distance(warhead.m_vPosition, position) < SAME_BLAST_METRES;
			if (near || (source && warhead.m_Entity == source))
			{
				Report(session, position, warhead.m_Shooter, warhead.m_sWeapon);
				m_aWarheads.Remove(i);
				return;
			}
		}

		Report(session, position, attacker, WeaponOf(attacker, source, session.Now()));
	}

	protected static void Report(notnull Hotwash_Session session, vector position, Hotwash_Unit attacker, string weapon)
	{
		Hotwash_Json json = session.NewEvent("explosion");
		json.AddPosition("position", position);
		json.AddText("weapon", weapon);
		if (attacker)
		{
			json.AddInt("attacker", attacker.DeclaredId(session));
			attacker.m_Shots.NoteExplosive(weapon, session.Now());
		}

		session.AddEvent(json);
	}
}
