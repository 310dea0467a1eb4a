//! Records each shot once, though a unit's event and its weapon's muzzle may both report it.
//! The game does not say where a bullet lands, so the end is an estimate: the first obstacle along its line.
class Hotwash_Gunfire : Hotwash_ShotListener
{
	protected static const float RANGE_METRES = 1500;

	//! Shots past this many in a second are recorded without their end, since a trace is slow.
	protected static const int TRACES_A_SECOND = 100;

	//! A unit's event comes late. With the projectile gone, only its time shows that the muzzle reported it.
	protected static const int ECHO_MS = 250;

	protected Hotwash_EntityRegistry m_Registry;
	protected Hotwash_Explosions m_Explosions;
	protected int m_iSecond;
	protected int m_iTraces;

	void Hotwash_Gunfire(notnull Hotwash_EntityRegistry registry, notnull Hotwash_Explosions explosions)
	{
		m_Registry = registry;
		m_Explosions = explosions;
	}

	void OnMuzzleFlash(IEntity projectile)
	{
		Hotwash_Session session = Hotwash_Session.Current();
		if (!session || !projectile)
			return;

		ProjectileMoveComponent flight = FlightOf(projectile);
		if (!flight)
			return;

		Hotwash_Unit shooter = Hotwash_Unit.Cast(m_Registry.FindInstigator(flight.GetInstigator()));
		if (!shooter)
			return;

		shooter.m_Shots.m_iTimeOfFlash = session.Now();
		if (!shooter.m_Shots.Has(projectile))
			Record(session, shooter, shooter.Weapon(), projectile);
	}

	override void OnShot(notnull Hotwash_TrackedEntity unit, BaseWeaponComponent weapon, IEntity projectile)
	{
		Hotwash_Unit shooter = Hotwash_Unit.Cast(unit);
		Hotwash_Session session = Hotwash_Session.Current();
		if (!session || shooter.m_Shots.Has(projectile))
			return;

		if (projectile || session.Now() - shooter.m_Shots.m_iTimeOfFlash > ECHO_MS)
			Record(session, shooter, weapon, projectile);
	}

	protected void Record(notnull Hotwash_Session session, notnull Hotwash_Unit shooter, BaseWeaponComponent weapon, IEntity projectile)
	{
		string name = Hotwash_Names.OfWeapon(weapon);
		shooter.m_Shots.Add(projectile, name);
		Hotwash_Json shot = session.NewEvent("fired");
		shot.AddInt("shooter", shooter.DeclaredId(session));
		shot.AddText("weapon", name);
		if (projectile)
		{
			shot.AddPosition("origin", projectile.GetOrigin());
			AddEnd(shot, shooter, projectile, session.Now());
			m_Explosions.Follow(projectile, weapon, name, shooter);
		}

		session.AddEvent(shot);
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

		TraceParam trace = new TraceParam();
		trace.Start = projectile.GetOrigin();
		trace.End = trace.Start + reach;
		trace.Flags = TraceFlags.WORLD | TraceFlags.ENTS;
		trace.ExcludeArray = ignored;
		float share = GetGame().GetWorld().TraceMove(trace, null);
		shot.AddPosition("target", trace.Start + reach * share);
	}

	protected static ProjectileMoveComponent FlightOf(notnull IEntity projectile)
	{
		return ProjectileMoveComponent.Cast(projectile.FindComponent(ProjectileMoveComponent));
	}
}
