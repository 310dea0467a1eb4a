//! Owns the addon's parts for one mission, decides when a recording starts and ends, and runs them every frame.
class Hotwash_Recorder
{
	//! A recording is closed and another begun before its milliseconds outgrow 32 bits.
	protected static const int LONGEST_RECORDING_MS = 2000000000;

	protected static Hotwash_Recorder s_Instance;

	ref Hotwash_Settings m_Settings;
	ref Hotwash_Players m_Players;
	ref Hotwash_EntityRegistry m_Registry;
	ref Hotwash_Casualties m_Casualties;
	ref Hotwash_Gunfire m_Gunfire;
	ref Hotwash_Explosions m_Explosions;
	ref Hotwash_Markers m_Markers;

	//! These three are null between recordings.
	protected ref Hotwash_Session m_Session;
	protected ref Hotwash_StartMessage m_Start;
	protected ref Hotwash_Sampler m_Sampler;

	protected ref Hotwash_Outbox m_Outbox;
	protected ref Hotwash_Sender m_Sender;
	protected ref Hotwash_Survey m_Survey;
	protected string m_sInstallationId;
	protected bool m_bStoppedOnCommand;
	protected bool m_bMissionOver;
	protected bool m_bHadPlayers;
	protected int m_iLoggedPlayerCount = -1;

	void Hotwash_Recorder(notnull Hotwash_Settings settings)
	{
		m_Settings = settings;
		m_sInstallationId = Hotwash_Installation.ReadOrCreateId();
		m_Players = new Hotwash_Players();
		m_Registry = new Hotwash_EntityRegistry(m_Players);
		m_Casualties = new Hotwash_Casualties(m_Registry);
		m_Explosions = new Hotwash_Explosions(m_Registry);
		m_Gunfire = new Hotwash_Gunfire(m_Registry, m_Explosions);
		m_Registry.m_ShotListener = m_Gunfire;
		m_Markers = new Hotwash_Markers(m_Players);
		m_Outbox = new Hotwash_Outbox(settings.m_iSpoolMegabytes * 1048576);
		m_Sender = new Hotwash_Sender(settings.m_sReceiverUrl, settings.m_sIngestKey, m_Outbox);
		m_Survey = new Hotwash_Survey(m_Sender, settings.m_bSurvey);
	}

	//! Null wherever the addon does not run.
	static Hotwash_Recorder Get()
	{
		return s_Instance;
	}

	void Attach()
	{
		s_Instance = this;
		Hotwash_Log.Info("Loaded, sending to " + m_Sender.Address());
		m_Players.FindExisting();
		m_Registry.FindExisting();
		m_Markers.FindExisting();
		SCR_ExplosionAmmoEffect.GetOnExplosionAmmoEffect().Insert(OnExplosion);
		GetGame().GetCallqueue().CallLater(Update, 0, true);
	}

	//! The world is going. A request could no longer finish, so what is unsent goes to the spool.
	void Detach()
	{
		GetGame().GetCallqueue().Remove(Update);
		SCR_ExplosionAmmoEffect.GetOnExplosionAmmoEffect().Remove(OnExplosion);
		Close("worldUnloaded");
		m_Outbox.MoveToSpool();
		s_Instance = null;
	}

	void Start()
	{
		m_bStoppedOnCommand = false;
		if (m_Session)
			return;

		m_Session = new Hotwash_Session(m_Outbox, Math.Round(m_Settings.m_fCaptureDelay * 1000));
		m_Start = new Hotwash_StartMessage(m_Settings, m_sInstallationId);
		m_Start.Send(m_Session);
		m_Sampler = new Hotwash_Sampler(m_Session, m_Start, m_Registry, m_Players, m_Markers);
		m_bHadPlayers = false;
		m_Players.Restart();
		m_Registry.Restart();
		m_Markers.Restart(m_Session);
		Hotwash_Log.Info("Recording started");
	}

	void Stop()
	{
		m_bStoppedOnCommand = true;
		Finish("stopped");
	}

	void SetTag(string tag)
	{
		m_Settings.m_sTag = tag;
		if (m_Session)
			m_Start.Send(m_Session);
	}

	void OnMissionEnd(SCR_GameModeEndData endData)
	{
		m_bMissionOver = true;
		if (m_Session && endData)
			Hotwash_Objectives.ReportOutcome(m_Session, endData);

		Finish("missionEnd");
	}

	string Status()
	{
		string status = Activity() + ". " + m_Sender.Status();
		if (!m_Settings.m_sProblem.IsEmpty())
			status += " " + m_Settings.m_sProblem + ".";

		return status;
	}

	protected string Activity()
	{
		if (m_Session)
			return string.Format("Recording for %1 s, with %2 units and vehicles", m_Session.Now() / 1000, m_Registry.Count());

		if (m_bMissionOver)
			return "Waiting for the next mission";

		if (m_bStoppedOnCommand)
			return "Stopped on command, and waiting for #hotwash start";

		if (!m_Settings.m_bAutoStart)
			return "Waiting for #hotwash start, since autoStart is off";

		return string.Format("Waiting for players: %1 of %2", m_Players.Count(), m_Settings.m_iMinPlayerCount);
	}

	protected void Update()
	{
		if (!m_Session)
			AwaitStart();

		if (m_Session)
			Record();

		if (m_Survey.IsWaiting())
			return;

		m_Sender.Update();
		if (m_Sender.IsIdle() && (!m_Sampler || m_Sampler.IsBetweenFrames()))
			m_Survey.Update();
	}

	protected void AwaitStart()
	{
		int players = m_Players.Count();
		if (m_Settings.m_bAutoStart && !m_bStoppedOnCommand && !m_bMissionOver && players >= m_Settings.m_iMinPlayerCount)
		{
			Start();
		}
		else if (players != m_iLoggedPlayerCount)
		{
			m_iLoggedPlayerCount = players;
			Hotwash_Log.Info(Activity());
		}
	}

	protected void Record()
	{
		int now = m_Session.Now();
		bool anyPlayers = m_Players.Count() > 0;
		if (!anyPlayers && m_bHadPlayers && m_Settings.m_iMinPlayerCount > 0)
		{
			Finish("everyoneLeft");
		}
		else if (now > LONGEST_RECORDING_MS)
		{
			Finish("tooLong");
			Start();
		}
		else
		{
			m_bHadPlayers = anyPlayers;
			m_Explosions.Update();
			m_Sampler.Update(now, m_Settings.m_iEntitiesPerFrame);
		}
	}

	//! Ends with one more frame, which shows what came of the last events.
	protected void Finish(string reason)
	{
		if (m_Session)
			m_Sampler.TakeLastFrame();

		Close(reason);
	}

	protected void Close(string reason)
	{
		if (!m_Session)
			return;

		m_Session.End(reason);
		m_Session = null;
		m_Start = null;
		m_Sampler = null;
		m_iLoggedPlayerCount = -1;
		Hotwash_Log.Info("Recording ended: " + reason);
	}

	protected void OnExplosion(IEntity pHitEntity, inout vector outMat[3], IEntity damageSource, notnull Instigator instigator, string colliderName, float speed)
	{
		m_Explosions.OnEffect(outMat[0], damageSource, instigator);
	}
}
