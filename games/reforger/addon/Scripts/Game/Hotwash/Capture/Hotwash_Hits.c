//! Turns the game's damage into hits.
class Hotwash_Hits : Hotwash_Part
{
	//! One bullet or blast is reported once for each part that it strikes.
	protected static const int SAME_HIT_MS = 50;
	protected static const int SAME_LASTING_HIT_MS = 2000;

	protected static const int LONGEST_BULLET_MS = 5000;

	protected static const string BODY_PARTS = "HEAD=head UPPERTORSO=torso LOWERTORSO=torso LEFTARM=arm RIGHTARM=arm LEFTLEG=leg RIGHTLEG=leg";
	protected static const string VEHICLE_PARTS = "HULL=hull ENGINE=engine DRIVE_TRAIN=engine FUEL_TANKS=fuel WHEELS=wheel TURRET=turret ROTOR_ASSEMBLY=rotor TAIL_ROTOR=rotor";

	ref Hotwash_DamageLog m_Log = new Hotwash_DamageLog();

	protected Hotwash_EntityRegistry m_Registry;
	protected Hotwash_Projectiles m_Projectiles;
	protected ref array<ref Hotwash_Blow> m_aBlows = {};

	//! This frame's hits. They wait for all of its damage, since any report may be the one that names the part.
	protected ref array<ref Hotwash_Hit> m_aUnsent = {};

	void Hotwash_Hits(notnull Hotwash_EntityRegistry registry, notnull Hotwash_Projectiles projectiles)
	{
		m_Registry = registry;
		m_Projectiles = projectiles;
		Hotwash_Counts.Expect("hits");
	}

	void OnDamage(notnull Hotwash_TrackedEntity victim, notnull BaseDamageContext damage)
	{
		Hotwash_Session session = Listening();
		if (!session)
			return;

		// The game ends a life with TRUE damage from nowhere, however long ago the wound was.
		EDamageType type = damage.damageType;
		bool lasting = type == EDamageType.BLEEDING || type == EDamageType.HEALING || type == EDamageType.REGENERATION;
		bool struck = !lasting && damage.damageValue > 0 && (type != EDamageType.TRUE || damage.damageSource);
		bool logged = m_Log.Count(type, lasting);
		if (!struck && !logged)
			return;

		Hotwash_Blow blow = new Hotwash_Blow(session, damage.instigator);
		blow.m_eType = type;
		blow.m_Zone = damage.struckHitZone;
		blow.SetVictim(victim);
		blow.SetSource(damage.damageSource, m_Projectiles.m_Shots);
		if (struck)
			m_aBlows.Insert(blow);

		if (logged)
			m_Log.Keep(blow, damage.damageValue);
	}

	override void Restart()
	{
		m_aBlows.Clear();
		m_aUnsent.Clear();
	}

	override void Update(notnull Hotwash_Session session, int now)
	{
		while (!m_aBlows.IsEmpty())
		{
			Hotwash_Blow blow = m_aBlows[0];
			m_aBlows.RemoveOrdered(0);
			Take(session, blow);
		}

		while (!m_aUnsent.IsEmpty())
		{
			Hotwash_Hit hit = m_aUnsent[0];
			m_aUnsent.RemoveOrdered(0);
			session.AddEvent(hit.NewEvent(session, "hit"));
			Hotwash_Counts.Add("hits");
		}

		m_Log.Update();
	}

	protected void Take(notnull Hotwash_Session session, notnull Hotwash_Blow blow)
	{
		Hotwash_TrackedEntity victim = blow.m_Victim;
		bool corpse = victim.m_iTimeOfDeath >= 0 && blow.m_iTime - victim.m_iTimeOfDeath > SAME_HIT_MS;
		if (corpse || victim.DeclaredId(session) == Hotwash_Hit.UNKNOWN)
			return;

		Hotwash_Hit hit = new Hotwash_Hit();
		hit.m_iVictim = victim.m_iId;
		hit.m_iTime = blow.m_iTime;
		hit.m_iLastTime = blow.m_iTime;
		hit.m_iPlayerId = blow.m_Blame.m_iPlayerId;
		hit.m_Blamed = blow.m_Blame.m_Entity;
		hit.m_sPart = PartOf(blow);
		FindCause(session, blow, hit);
		Hotwash_Hit last = victim.m_LastHit;
		if (last && Repeats(hit, last, blow.m_eType))
		{
			last.m_iLastTime = blow.m_iTime;
			if (last.m_sPart == "")
				last.m_sPart = hit.m_sPart;

			return;
		}

		victim.m_LastHit = hit;

		// A vehicle takes a knock at every fence, which is worth no event.
		if (blow.m_eType != EDamageType.COLLISION || Hotwash_Unit.Cast(victim))
			m_aUnsent.Insert(hit);
	}

	//! A known shot tells who fired it and from where, even if they have died or moved since.
	protected void FindCause(notnull Hotwash_Session session, notnull Hotwash_Blow blow, notnull Hotwash_Hit hit)
	{
		EDamageType type = blow.m_eType;
		Hotwash_TrackedEntity attacker = m_Registry.FindResponsible(blow.m_Blame, type == EDamageType.COLLISION);
		if (attacker)
			hit.m_iAttacker = attacker.DeclaredId(session);

		Hotwash_Shot shot = blow.m_Shot;
		if (!shot && (type == EDamageType.EXPLOSIVE || type == EDamageType.FRAGMENTATION || type == EDamageType.PROCESSED_FRAGMENTATION))
			shot = m_Projectiles.BlastBehind(blow, hit.m_iAttacker);

		if (shot)
		{
			hit.m_iAttacker = shot.m_iShooter;
			hit.m_sWeapon = shot.m_sWeapon;
		}
		else
		{
			hit.m_sWeapon = WeaponOf(blow, Hotwash_Unit.Cast(attacker));
		}

		// Whoever lit a fire may be anywhere by now.
		if (shot && shot.m_bHasOrigin)
			hit.m_iCentimetres = Hotwash_Json.Centimetres(vector.Distance(shot.m_vOrigin, blow.m_vPosition));
		else if (attacker && attacker.m_Entity && type != EDamageType.FIRE)
			hit.m_iCentimetres = Hotwash_Json.Centimetres(vector.Distance(attacker.m_Entity.GetOrigin(), blow.m_vPosition));
	}

	protected static bool Repeats(notnull Hotwash_Hit hit, notnull Hotwash_Hit last, EDamageType type)
	{
		if (last.m_iAttacker != hit.m_iAttacker)
			return false;

		if (type == EDamageType.FIRE || type == EDamageType.INCENDIARY || type == EDamageType.COLLISION)
			return hit.m_iTime - last.m_iLastTime <= SAME_LASTING_HIT_MS;

		return hit.m_iTime - last.m_iLastTime <= SAME_HIT_MS;
	}

	//! For damage from no known shot. Only a bullet can have come from what the attacker holds.
	protected static string WeaponOf(notnull Hotwash_Blow blow, Hotwash_Unit attacker)
	{
		EDamageType type = blow.m_eType;
		if (type == EDamageType.MELEE)
			return "Melee";

		if (type == EDamageType.COLLISION && attacker && attacker.m_Vehicle)
			return attacker.m_Vehicle.m_sName;

		if (type == EDamageType.COLLISION)
			return "Collision";

		if (type != EDamageType.KINETIC || !attacker)
			return blow.SourceName();

		if (attacker.m_LastShot && blow.m_iTime - attacker.m_LastShot.m_iTime < LONGEST_BULLET_MS)
			return attacker.m_LastShot.m_sWeapon;

		return Hotwash_Names.OfWeapon(attacker.Weapon());
	}

	protected static string PartOf(notnull Hotwash_Blow blow)
	{
		SCR_HitZone zone = SCR_HitZone.Cast(blow.m_Zone);
		if (!zone)
			return "";

		if (Hotwash_Unit.Cast(blow.m_Victim))
			return Hotwash_Words.Of(BODY_PARTS, ECharacterHitZoneGroup, zone.GetHitZoneGroup());

		return Hotwash_Words.Of(VEHICLE_PARTS, EVehicleHitZoneGroup, zone.GetHitZoneGroup());
	}
}
