//! Turns the game's damage and deaths into hits and kills, and decides whose they are.
class Hotwash_Casualties
{
	//! One bullet or blast is reported once for each part that it strikes.
	protected static const int SAME_HIT_MS = 50;

	//! Fire and collisions are reported for as long as they last.
	protected static const int SAME_LASTING_HIT_MS = 2000;

	//! A death so soon after a hit is that hit's doing.
	protected static const int INSTANT_DEATH_MS = 2000;

	protected Hotwash_EntityRegistry m_Registry;

	void Hotwash_Casualties(notnull Hotwash_EntityRegistry registry)
	{
		m_Registry = registry;
	}

	void OnDamage(IEntity entity, notnull BaseDamageContext damage)
	{
		Hotwash_Session session = Hotwash_Session.Current();
		EDamageType type = damage.damageType;
		if (!session || damage.damageValue <= 0 || type == EDamageType.HEALING || type == EDamageType.REGENERATION)
			return;

		Hotwash_TrackedEntity victim = m_Registry.Track(entity);
		if (!victim)
			return;

		Hotwash_HitHistory hits = victim.m_Hits;
		int now = session.Now();
		hits.m_eLastDamage = type;
		if (type == EDamageType.BLEEDING || (hits.m_iTimeOfDeath >= 0 && now - hits.m_iTimeOfDeath > SAME_HIT_MS))
			return;

		Hotwash_TrackedEntity attacker = m_Registry.FindInstigator(damage.instigator, type == EDamageType.COLLISION);
		Hotwash_Hit hit = NewHit(session, attacker, victim);
		if (Repeats(hit, hits.m_Last, type))
		{
			hits.m_Last.m_iTime = now;
			return;
		}

		if (damage.instigator)
			hit.m_iPlayerId = damage.instigator.GetInstigatorPlayerID();

		hit.m_sWeapon = WeaponOf(attacker, damage, now);
		hits.Add(hit);

		// A vehicle takes a knock at every fence, which is worth no event.
		if (type != EDamageType.COLLISION || Hotwash_Unit.Cast(victim))
			Report(session, "hit", victim, hit);
	}

	void OnDestroyed(notnull SCR_InstigatorContextData death)
	{
		Hotwash_Session session = Hotwash_Session.Current();
		if (!session)
			return;

		Hotwash_TrackedEntity victim = m_Registry.Track(death.GetVictimEntity());
		if (!victim || victim.m_Hits.m_iTimeOfDeath >= 0)
			return;

		victim.m_Hits.m_iTimeOfDeath = session.Now();
		int playerId = death.GetKillerPlayerID();
		bool runOver = victim.m_Hits.m_eLastDamage == EDamageType.COLLISION;
		Hotwash_TrackedEntity killer = m_Registry.FindResponsible(death.GetKillerEntity(), playerId, runOver);
		Report(session, "killed", victim, FatalHit(session, victim, killer, playerId));
	}

	protected static Hotwash_Hit FatalHit(notnull Hotwash_Session session, notnull Hotwash_TrackedEntity victim, Hotwash_TrackedEntity killer, int playerId)
	{
		Hotwash_HitHistory hits = victim.m_Hits;
		int now = session.Now();
		Hotwash_Hit last = hits.m_Last;
		if (last && now - last.m_iTime > INSTANT_DEATH_MS)
			last = null;

		// The game names nobody, or the victim, after a fall or the respawn menu, and may do so after bleeding.
		bool bleeding = hits.m_eLastDamage == EDamageType.BLEEDING;
		Hotwash_Hit hit;
		if (killer && killer != victim)
			hit = hits.From(killer.m_iId, playerId, now);
		else if (last && !bleeding)
			hit = last;
		else if (!killer || bleeding)
			hit = hits.Latest(now);

		if (hit)
			return hit;

		// No hit was seen, as for the crew of a vehicle that blows up.
		hit = NewHit(session, killer, victim);
		Hotwash_Unit unit = Hotwash_Unit.Cast(killer);
		if (unit && killer != victim)
		{
			hit.m_sWeapon = unit.m_Shots.RecentExplosive(now);
			if (hit.m_sWeapon == "")
				hit.m_sWeapon = Hotwash_Names.OfWeapon(unit.Weapon());
		}

		return hit;
	}

	protected static Hotwash_Hit NewHit(notnull Hotwash_Session session, Hotwash_TrackedEntity attacker, notnull Hotwash_TrackedEntity victim)
	{
		Hotwash_Hit hit = new Hotwash_Hit();
		hit.m_iTime = session.Now();
		if (!attacker)
			return hit;

		hit.m_iAttacker = attacker.DeclaredId(session);
		if (attacker.m_Entity)
			hit.m_iCentimetres = Hotwash_Json.Centimetres(vector.Distance(attacker.m_Entity.GetOrigin(), victim.m_Entity.GetOrigin()));

		return hit;
	}

	protected static bool Repeats(notnull Hotwash_Hit hit, Hotwash_Hit last, EDamageType type)
	{
		if (!last || last.m_iAttacker != hit.m_iAttacker)
			return false;

		if (type == EDamageType.FIRE || type == EDamageType.INCENDIARY || type == EDamageType.COLLISION)
			return hit.m_iTime - last.m_iTime <= SAME_LASTING_HIT_MS;

		return hit.m_iTime - last.m_iTime <= SAME_HIT_MS;
	}

	//! What the attacker holds is the last resort: it is wrong for grenades, mines and vehicles.
	protected static string WeaponOf(Hotwash_TrackedEntity attacker, notnull BaseDamageContext damage, int now)
	{
		Hotwash_Unit unit = Hotwash_Unit.Cast(attacker);
		EDamageType type = damage.damageType;
		if (type == EDamageType.MELEE)
			return "Melee";

		if (type == EDamageType.COLLISION && unit && unit.m_Vehicle)
			return unit.m_Vehicle.m_sName;

		if (type == EDamageType.COLLISION)
			return "Collision";

		if (type != EDamageType.KINETIC || !unit)
			return Hotwash_Explosions.WeaponOf(unit, damage.damageSource, now);

		string weapon = unit.m_Shots.WeaponOf(damage.damageSource);
		if (weapon != "")
			return weapon;

		return Hotwash_Names.OfWeapon(unit.Weapon());
	}

	protected static void Report(notnull Hotwash_Session session, string type, notnull Hotwash_TrackedEntity victim, notnull Hotwash_Hit hit)
	{
		Hotwash_Json json = session.NewEvent(type);
		json.AddInt("victim", victim.DeclaredId(session));
		json.AddInt("attacker", hit.m_iAttacker);
		json.AddText("weapon", hit.m_sWeapon);
		json.AddInt("distance", hit.m_iCentimetres);
		session.AddEvent(json);
	}
}
