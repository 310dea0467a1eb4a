//! Turns the game's damage and deaths into hits and kills, and decides whose they are.
class Hotwash_Casualties
{
	//! One bullet or blast is reported once for each part that it strikes.
	protected static const int SAME_HIT_MS = 50;

	//! Fire and collisions are reported for as long as they last.
	protected static const int SAME_LASTING_HIT_MS = 2000;

	//! A death so soon after a hit is that hit's doing.
	protected static const int INSTANT_DEATH_MS = 2000;

	protected Hotwash_Registry m_Registry;

	void Hotwash_Casualties(notnull Hotwash_Registry registry)
	{
		m_Registry = registry;
	}

	void OnDamage(IEntity entity, notnull BaseDamageContext damage)
	{
		Hotwash_Session session = Hotwash_Session.Current();
		EDamageType type = damage.damageType;
		if (!session || damage.damageValue <= 0 || type == EDamageType.HEALING || type == EDamageType.REGENERATION)
			return;

		Hotwash_Tracked victim = m_Registry.Track(entity);
		if (!victim)
			return;

		Hotwash_Wounds wounds = victim.m_Wounds;
		int now = session.Now();
		wounds.m_eLastDamage = type;
		if (type == EDamageType.BLEEDING || (wounds.m_iTimeOfDeath >= 0 && now - wounds.m_iTimeOfDeath > SAME_HIT_MS))
			return;

		Hotwash_Tracked attacker = m_Registry.Instigated(damage.instigator, type == EDamageType.COLLISION);
		Hotwash_Blow blow = NewBlow(session, attacker, victim);
		if (Repeats(blow, wounds.m_Last, type))
		{
			wounds.m_Last.m_iTime = now;
			return;
		}

		if (damage.instigator)
			blow.m_iPlayerId = damage.instigator.GetInstigatorPlayerID();

		blow.m_sWeapon = WeaponOf(attacker, damage, now);
		wounds.Add(blow);

		// A vehicle takes a knock at every fence, which is worth no event.
		if (type != EDamageType.COLLISION || Hotwash_Unit.Cast(victim))
			Report(session, "hit", victim, blow);
	}

	void OnDestroyed(notnull SCR_InstigatorContextData death)
	{
		Hotwash_Session session = Hotwash_Session.Current();
		if (!session)
			return;

		Hotwash_Tracked victim = m_Registry.Track(death.GetVictimEntity());
		if (!victim || victim.m_Wounds.m_iTimeOfDeath >= 0)
			return;

		victim.m_Wounds.m_iTimeOfDeath = session.Now();
		int playerId = death.GetKillerPlayerID();
		bool runOver = victim.m_Wounds.m_eLastDamage == EDamageType.COLLISION;
		Hotwash_Tracked killer = m_Registry.Culprit(death.GetKillerEntity(), playerId, runOver);
		Report(session, "killed", victim, FatalBlow(session, victim, killer, playerId));
	}

	protected static Hotwash_Blow FatalBlow(notnull Hotwash_Session session, notnull Hotwash_Tracked victim, Hotwash_Tracked killer, int playerId)
	{
		Hotwash_Wounds wounds = victim.m_Wounds;
		int now = session.Now();
		Hotwash_Blow last = wounds.m_Last;
		if (last && now - last.m_iTime > INSTANT_DEATH_MS)
			last = null;

		// The game names nobody, or the victim, after a fall or the respawn menu, and may do so after bleeding.
		bool bleeding = wounds.m_eLastDamage == EDamageType.BLEEDING;
		Hotwash_Blow blow;
		if (killer && killer != victim)
			blow = wounds.From(killer.m_iId, playerId, now);
		else if (last && !bleeding)
			blow = last;
		else if (!killer || bleeding)
			blow = wounds.Latest(now);

		if (blow)
			return blow;

		// No hit was seen, as for the crew of a vehicle that blows up.
		blow = NewBlow(session, killer, victim);
		Hotwash_Unit unit = Hotwash_Unit.Cast(killer);
		if (unit && killer != victim)
		{
			blow.m_sWeapon = unit.m_Shots.RecentExplosive(now);
			if (blow.m_sWeapon == "")
				blow.m_sWeapon = Hotwash_Names.OfWeapon(unit.Weapon());
		}

		return blow;
	}

	protected static Hotwash_Blow NewBlow(notnull Hotwash_Session session, Hotwash_Tracked attacker, notnull Hotwash_Tracked victim)
	{
		Hotwash_Blow blow = new Hotwash_Blow();
		blow.m_iTime = session.Now();
		if (!attacker)
			return blow;

		blow.m_iAttacker = attacker.Mention(session);
		if (attacker.m_Entity)
			blow.m_iCentimetres = Hotwash_Json.Centimetres(vector.Distance(attacker.m_Entity.GetOrigin(), victim.m_Entity.GetOrigin()));

		return blow;
	}

	protected static bool Repeats(notnull Hotwash_Blow blow, Hotwash_Blow last, EDamageType type)
	{
		if (!last || last.m_iAttacker != blow.m_iAttacker)
			return false;

		if (type == EDamageType.FIRE || type == EDamageType.INCENDIARY || type == EDamageType.COLLISION)
			return blow.m_iTime - last.m_iTime <= SAME_LASTING_HIT_MS;

		return blow.m_iTime - last.m_iTime <= SAME_HIT_MS;
	}

	//! What the attacker holds is the last resort: it is wrong for grenades, mines and vehicles.
	protected static string WeaponOf(Hotwash_Tracked attacker, notnull BaseDamageContext damage, int now)
	{
		Hotwash_Unit unit = Hotwash_Unit.Cast(attacker);
		EDamageType type = damage.damageType;
		if (type == EDamageType.MELEE)
			return "Melee";

		if (type == EDamageType.COLLISION && unit && unit.Ride())
			return unit.Ride().Name();

		if (type == EDamageType.COLLISION)
			return "Collision";

		if (type != EDamageType.KINETIC || !unit)
			return Hotwash_Explosions.WeaponOf(unit, damage.damageSource, now);

		string weapon = unit.m_Shots.WeaponOf(damage.damageSource);
		if (weapon != "")
			return weapon;

		return Hotwash_Names.OfWeapon(unit.Weapon());
	}

	protected static void Report(notnull Hotwash_Session session, string type, notnull Hotwash_Tracked victim, notnull Hotwash_Blow blow)
	{
		Hotwash_Json json = session.NewEvent(type);
		json.AddInt("victim", victim.Mention(session));
		json.AddInt("attacker", blow.m_iAttacker);
		json.AddText("weapon", blow.m_sWeapon);
		json.AddInt("distance", blow.m_iCentimetres);
		session.AddEvent(json);
	}
}
