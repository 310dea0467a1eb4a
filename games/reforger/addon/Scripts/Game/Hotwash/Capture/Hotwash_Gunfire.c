//! Records each shot once, though a unit's event and its weapon's muzzle may both report it.
//! The game does not say where a bullet lands, so the end is an estimate: the first obstacle along its line.
//! A projectile may not last the frame, so the work is done at once. None of the game's scripts waits behind it.
class Hotwash_Gunfire : Hotwash_Part
{
	protected static const float RANGE_METRES = 1500;

	//! Shots past this many in a second are recorded without their end, since a trace is slow.
	protected static const int TRACES_A_SECOND = 100;

	//! A unit's event comes late. With the projectile gone, only its time shows that the muzzle reported it.
	protected static const int ECHO_MS = 250;

	//! Whether anyone has fired in this mission, recorded or not.
	bool m_bHeard;

	protected Hotwash_EntityRegistry m_Registry;
	protected Hotwash_Projectiles m_Projectiles;
	protected int m_iSecond;
	protected int m_iTraces;

	void Hotwash_Gunfire(notnull Hotwash_EntityRegistry registry, notnull Hotwash_Projectiles projectiles)
	{
		m_Registry = registry;
		m_Projectiles = projectiles;
		Hotwash_Counts.Expect("shots shots.player shots.ai shots.muzzle shots.character");
	}

	void OnMuzzleFlash(notnull Hotwash_Session session, BaseMuzzleComponent muzzle, IEntity projectile)
	{
		Hotwash_Counts.Add("shots.muzzle");
		if (!projectile)
			return;

		ProjectileMoveComponent flight = FlightOf(projectile);
		if (!flight)
			return;

		Hotwash_Blame blame = Hotwash_Blame.Of(flight.GetInstigator());
		Hotwash_Unit shooter = Hotwash_Unit.Cast(m_Registry.FindResponsible(blame));
		if (!shooter)
			return;

		shooter.m_iTimeOfFlash = session.Now();
		if (m_Projectiles.m_Shots.Find(projectile))
			return;

		// Whoever the game blames may hold something else, as a mortar's loader does.
		BaseWeaponComponent weapon;
		if (muzzle && muzzle.GetOwner())
			weapon = BaseWeaponComponent.Cast(muzzle.GetOwner().FindComponent(BaseWeaponComponent));

		Record(session, shooter, blame.m_iPlayerId, weapon, muzzle, projectile);
	}

	void OnShot(notnull Hotwash_Session session, notnull Hotwash_Unit shooter, BaseWeaponComponent weapon, IEntity projectile)
	{
		Hotwash_Counts.Add("shots.character");
		if (m_Projectiles.m_Shots.Find(projectile) || (!projectile && session.Now() - shooter.m_iTimeOfFlash <= ECHO_MS))
			return;

		BaseMuzzleComponent muzzle;
		if (weapon)
			muzzle = weapon.GetCurrentMuzzle();

		int playerId = GetGame().GetPlayerManager().GetPlayerIdFromControlledEntity(shooter.m_Entity);
		Record(session, shooter, playerId, weapon, muzzle, projectile);
	}

	protected void Record(notnull Hotwash_Session session, notnull Hotwash_Unit shooter, int playerId, BaseWeaponComponent weapon, BaseMuzzleComponent muzzle, IEntity projectile)
	{
		bool underBarrel = muzzle && muzzle.GetMuzzleType() == EMuzzleType.MT_UGLMuzzle;
		Hotwash_Shot shot = new Hotwash_Shot();
		shot.m_iTime = session.Now();
		shot.m_iShooter = shooter.DeclaredId(session);
		shot.m_iPlayerId = playerId;
		if (weapon && !underBarrel)
			shot.m_sWeapon = Hotwash_Names.OfWeapon(weapon);
		else if (muzzle)
			shot.m_sWeapon = NameOf(muzzle, weapon, projectile);

		shooter.m_LastShot = shot;
		Hotwash_Json json = session.NewEvent("fired", shot.m_iTime);
		json.AddInt("shooter", shot.m_iShooter);
		json.AddText("weapon", shot.m_sWeapon);
		if (projectile)
		{
			shot.m_vOrigin = projectile.GetOrigin();
			shot.m_bHasOrigin = true;
			m_Projectiles.m_Shots.Add(projectile, shot);
			json.AddPosition("origin", shot.m_vOrigin);
			string kind = "grenade";
			if (!underBarrel)
				kind = KindOf(weapon, muzzle);

			if (kind == "" || kind == "rocket")
				AddEnd(json, shooter, projectile, shot.m_iTime);

			if (kind != "")
				m_Projectiles.Follow(kind, projectile, shot);
		}

		session.AddEvent(json);
		Hotwash_Counts.Add("shots");
		if (playerId > 0)
			Hotwash_Counts.Add("shots.player");
		else
			Hotwash_Counts.Add("shots.ai");
	}

	//! A launcher is named for itself, or else for its round, but never for the rifle that it is fitted to.
	protected static string NameOf(notnull BaseMuzzleComponent muzzle, BaseWeaponComponent weapon, IEntity projectile)
	{
		UIInfo info = muzzle.GetUIInfo();
		if (info && info.GetName() != "")
			return Hotwash_Names.Readable(info.GetName());

		if (weapon && weapon.GetOwner() == muzzle.GetOwner())
			return Hotwash_Names.OfPrefab(projectile);

		return Hotwash_Names.OfPrefab(muzzle.GetOwner());
	}

	//! Empty for a bullet.
	protected static string KindOf(BaseWeaponComponent weapon, BaseMuzzleComponent muzzle)
	{
		if (MortarMuzzleComponent.Cast(muzzle))
			return "shell";

		if (!weapon)
			return "";

		EWeaponType type = weapon.GetWeaponType();
		if (type == EWeaponType.WT_FRAGGRENADE || type == EWeaponType.WT_GRENADELAUNCHER)
			return "grenade";

		if (type == EWeaponType.WT_SMOKEGRENADE)
			return "smoke";

		if (type == EWeaponType.WT_ROCKETLAUNCHER)
			return "rocket";

		return "";
	}

	protected void AddEnd(notnull Hotwash_Json shot, notnull Hotwash_Unit shooter, notnull IEntity projectile, int now)
	{
		int second = now / 1000;
		if (second != m_iSecond)
			m_iTraces = 0;

		m_iSecond = second;
		ProjectileMoveComponent flight = FlightOf(projectile);
		if (!flight || m_iTraces >= TRACES_A_SECOND)
			return;

		// Anything slower than a bullet or a rocket flies in an arc, which a line does not follow.
		vector velocity = flight.GetVelocity();
		if (velocity.Length() < 100)
			return;

		m_iTraces++;
		vector reach = velocity.Normalized() * RANGE_METRES;
		array<IEntity> ignored = {};
		ignored.Insert(projectile);
		if (shooter.m_Entity)
			ignored.Insert(shooter.m_Entity);

		if (shooter.m_Vehicle && shooter.m_Vehicle.m_Entity)
			ignored.Insert(shooter.m_Vehicle.m_Entity);

		// The turret is an entity of its own.
		BaseCompartmentSlot slot = shooter.CurrentSlot();
		if (slot)
			ignored.Insert(slot.GetOwner());

		TraceParam trace = new TraceParam();
		trace.Start = projectile.GetOrigin();
		trace.End = trace.Start + reach;
		trace.Flags = TraceFlags.WORLD | TraceFlags.ENTS;
		trace.LayerMask = EPhysicsLayerDefs.Projectile;
		trace.ExcludeArray = ignored;
		float share = GetGame().GetWorld().TraceMove(trace, null);
		shot.AddPosition("target", trace.Start + reach * share);
	}

	protected static ProjectileMoveComponent FlightOf(notnull IEntity projectile)
	{
		return ProjectileMoveComponent.Cast(projectile.FindComponent(ProjectileMoveComponent));
	}
}
