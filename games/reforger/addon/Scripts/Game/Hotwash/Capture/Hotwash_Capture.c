//! Owns the parts, passes on to them what the hooks hear, and runs each under its guard.
class Hotwash_Capture : Hotwash_Listener
{
	ref Hotwash_Phases m_Phases;
	ref Hotwash_Players m_Players;
	ref Hotwash_EntityRegistry m_Registry;
	ref Hotwash_StartMessage m_Start;
	ref Hotwash_Gunfire m_Gunfire;
	ref Hotwash_Hits m_Hits;
	ref Hotwash_Markers m_Markers;
	ref Hotwash_Sampler m_Sampler;
	ref Hotwash_Cost m_Cost = new Hotwash_Cost();

	//! Those of the parts, and any that others add.
	ref array<ref Hotwash_Guard> m_aGuards = {};

	protected Hotwash_Settings m_Settings;
	protected ref Hotwash_Treatments m_Treatments;
	protected Hotwash_Guard m_ChatGuard;

	//! In the order in which they run. Each may use what those before it have found in this frame.
	protected ref array<ref Hotwash_Part> m_aParts = {};

	void Hotwash_Capture(notnull SCR_BaseGameMode mode, notnull Hotwash_Settings settings, string installationId)
	{
		m_Settings = settings;
		m_Start = new Hotwash_StartMessage(settings, installationId);
		m_Phases = new Hotwash_Phases(mode);
		m_Players = new Hotwash_Players(mode);
		m_Registry = new Hotwash_EntityRegistry(mode, m_Players, settings.m_sIgnorePrefabs);
		m_Registry.m_Listener = this;
		Hotwash_Projectiles projectiles = new Hotwash_Projectiles(m_Registry);
		Hotwash_GameMasters gameMasters = new Hotwash_GameMasters(m_Players, m_Registry);
		m_Gunfire = new Hotwash_Gunfire(m_Registry, projectiles);
		m_Hits = new Hotwash_Hits(m_Registry, projectiles);
		m_Treatments = new Hotwash_Treatments(m_Registry);
		m_Markers = new Hotwash_Markers(m_Players);
		m_Sampler = new Hotwash_Sampler(m_Registry, settings.m_iEntitiesPerFrame);

		Add("start", m_Start);
		Add("players", m_Players);
		Add("entities", m_Registry);
		Add("shots", m_Gunfire);
		Add("projectiles", projectiles);
		Add("hits", m_Hits);
		Add("kills", new Hotwash_Kills(mode, m_Registry, gameMasters));
		Add("treatments", m_Treatments);
		Add("gameMasters", gameMasters);
		Add("markers", m_Markers);
		Add("objectives", new Hotwash_Objectives());
		Add("tasks", new Hotwash_Tasks());
		Add("relations", new Hotwash_Relations());
		Add("phases", m_Phases);
		Add("telemetry", new Hotwash_Telemetry());
		Add("positions", m_Sampler);
		m_ChatGuard = NewGuard("chat");
	}

	Hotwash_Guard NewGuard(string name)
	{
		Hotwash_Guard guard = new Hotwash_Guard(name);
		m_aGuards.Insert(guard);
		return guard;
	}

	array<string> SwitchedOff()
	{
		array<string> names = {};
		foreach (Hotwash_Guard guard : m_aGuards)
		{
			if (guard.IsOff())
				names.Insert(guard.m_sName);
		}

		return names;
	}

	void Watch()
	{
		WatchPart(m_Phases);
		WatchPart(m_Players);
		WatchPart(m_Registry);
	}

	void Update(notnull Hotwash_Session session)
	{
		int now = session.Now();
		if (m_Sampler.IsBetweenFrames() && session.FrameAt(now) > session.Frame())
			BeforeFrame(session, now);

		foreach (Hotwash_Part part : m_aParts)
		{
			if (part.m_Guard.Enter())
				part.Update(session, now);

			Hotwash_Guard.Leave();
		}
	}

	void Finish(notnull Hotwash_Session session)
	{
		int now = session.Now();
		foreach (Hotwash_Part part : m_aParts)
		{
			if (part.m_Guard.Enter())
				part.Finish(session, now);

			Hotwash_Guard.Leave();
		}
	}

	void Restart()
	{
		foreach (Hotwash_Part part : m_aParts)
		{
			part.Restart();
		}
	}

	void Detach()
	{
		foreach (Hotwash_Part part : m_aParts)
		{
			part.Detach();
		}
	}

	void OnMuzzleFlash(BaseMuzzleComponent muzzle, IEntity projectile)
	{
		Hotwash_Session session = EnterShot();
		if (!session)
			return;

		int tick = System.GetTickCount();
		m_Gunfire.OnMuzzleFlash(session, muzzle, projectile);
		m_Cost.AddSince(tick);
		Hotwash_Guard.Leave();
	}

	override void OnShot(notnull Hotwash_TrackedEntity unit, BaseWeaponComponent weapon, IEntity projectile)
	{
		Hotwash_Session session = EnterShot();
		if (!session)
			return;

		int tick = System.GetTickCount();
		m_Gunfire.OnShot(session, Hotwash_Unit.Cast(unit), weapon, projectile);
		m_Cost.AddSince(tick);
		Hotwash_Guard.Leave();
	}

	override void OnDamage(notnull Hotwash_TrackedEntity victim, notnull BaseDamageContext damage)
	{
		if (m_Settings.m_bRecordHits)
			m_Hits.OnDamage(victim, damage);
	}

	override void OnItemUsed(notnull Hotwash_TrackedEntity user, notnull IEntity item)
	{
		m_Treatments.OnItemUsed(user, item);
	}

	void OnChat(int playerId, int channelId, string text)
	{
		if (!m_Settings.m_bRecordChat || !m_ChatGuard.Enter())
			return;

		m_Players.OnChat(playerId, channelId, text);
		Hotwash_Guard.Leave();
	}

	protected void Add(string name, notnull Hotwash_Part part)
	{
		part.m_Guard = NewGuard(name);
		m_aParts.Insert(part);
	}

	protected static void WatchPart(notnull Hotwash_Part part)
	{
		if (part.m_Guard.Enter())
			part.Watch();

		Hotwash_Guard.Leave();
	}

	protected void BeforeFrame(notnull Hotwash_Session session, int now)
	{
		// Events still go out without positions.
		if (m_Sampler.m_Guard.IsOff())
		{
			session.BeginFrame(session.FrameAt(now), now);
			session.EndFrame();
		}

		if (!session.TakeLoss())
			return;

		foreach (Hotwash_Part part : m_aParts)
		{
			part.Resend();
		}
	}

	//! Null if the shot is not to be recorded. Otherwise its guard is entered.
	protected Hotwash_Session EnterShot()
	{
		m_Gunfire.m_bHeard = true;
		Hotwash_Session session = Hotwash_Session.Current();
		if (session && m_Settings.m_bRecordShots && m_Gunfire.m_Guard.Enter())
			return session;

		return null;
	}
}
