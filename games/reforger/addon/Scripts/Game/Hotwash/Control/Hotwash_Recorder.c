//! Decides when a recording starts and ends.
class Hotwash_Recorder
{
	//! A recording is closed and another begun before its milliseconds outgrow 32 bits.
	protected static const int LONGEST_RECORDING_MS = 2000000000;

	//! How many have ended in this mission.
	int m_iEnded;

	protected Hotwash_Settings m_Settings;
	protected Hotwash_Capture m_Capture;
	protected Hotwash_Outbox m_Outbox;
	protected Hotwash_Guard m_Guard;

	//! Null between recordings.
	protected ref Hotwash_Session m_Session;

	//! Why it is to end. An exception may spread the ending over several frames.
	protected string m_sEndReason;

	protected bool m_bStoppedOnCommand;
	protected bool m_bMissionOver;
	protected bool m_bHadPlayers;
	protected string m_sLoggedActivity;

	void Hotwash_Recorder(notnull Hotwash_Settings settings, notnull Hotwash_Capture capture, notnull Hotwash_Outbox outbox)
	{
		m_Settings = settings;
		m_Capture = capture;
		m_Outbox = outbox;
		m_Guard = capture.NewGuard("recorder");
	}

	void Start()
	{
		m_bStoppedOnCommand = false;
		if (m_Session)
			return;

		m_Session = new Hotwash_Session(m_Outbox, Math.Round(m_Settings.m_fCaptureDelay * 1000));
		m_bHadPlayers = false;
		m_Capture.Restart();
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
		m_Capture.m_Start.Resend();
	}

	//! The world is going. The game may restart in the very frame in which its mission ends.
	void Unload()
	{
		m_Capture.Watch();
		if (HasJustEnded())
			Finish("missionEnd");

		Close("worldUnloaded");
	}

	string Activity()
	{
		if (m_Session)
			return string.Format("Recording for %1 s, with %2 units and vehicles", m_Session.Now() / 1000, m_Capture.m_Registry.Count());

		if (m_bMissionOver)
			return "Waiting for the next mission";

		if (m_bStoppedOnCommand)
			return "Stopped on command, and waiting for #hotwash start";

		if (!m_Settings.m_bAutoStart)
			return "Waiting for #hotwash start, since autoStart is off";

		int players = m_Capture.m_Players.Count();
		if (players < m_Settings.m_iMinPlayerCount || IsUnderWay())
			return string.Format("Waiting for players: %1 of %2", players, m_Settings.m_iMinPlayerCount);

		return "Waiting for the mission to begin";
	}

	void Update()
	{
		m_Capture.Watch();
		if (m_Guard.Enter())
			Decide();

		Hotwash_Guard.Leave();
		if (m_sEndReason != "")
			Finish(m_sEndReason);
		else if (m_Session)
			m_Capture.Update(m_Session);
	}

	protected void Decide()
	{
		bool justEnded = HasJustEnded();
		m_bMissionOver = m_Capture.m_Phases.Current() == "debriefing";
		int players = m_Capture.m_Players.Count();
		if (!m_Session)
			AwaitStart(players);
		else if (justEnded)
			m_sEndReason = "missionEnd";
		else if (players == 0 && m_bHadPlayers && m_Settings.m_iMinPlayerCount > 0)
			m_sEndReason = "everyoneLeft";
		else if (m_Session.Now() > LONGEST_RECORDING_MS)
			m_sEndReason = "tooLong";

		m_bHadPlayers = players > 0;
	}

	protected bool HasJustEnded()
	{
		return !m_bMissionOver && m_Capture.m_Phases.Current() == "debriefing";
	}

	//! Under a framework that never says so, the first shot shows that the mission has begun.
	protected bool IsUnderWay()
	{
		string phase = m_Capture.m_Phases.Current();
		return phase == "game" || (phase == "" && m_Capture.m_Gunfire.m_bHeard) || m_Capture.m_Phases.m_Guard.IsOff();
	}

	protected void AwaitStart(int players)
	{
		if (m_Settings.m_bAutoStart && !m_bStoppedOnCommand && players >= m_Settings.m_iMinPlayerCount && IsUnderWay())
		{
			Start();
			return;
		}

		string activity = Activity();
		if (activity != m_sLoggedActivity)
			Hotwash_Log.Info(activity);

		m_sLoggedActivity = activity;
	}

	protected void Finish(string reason)
	{
		if (!m_Session)
			return;

		m_sEndReason = reason;
		m_Capture.Finish(m_Session);
		Close(reason);
		if (reason == "tooLong")
			Start();
	}

	protected void Close(string reason)
	{
		Hotwash_Session session = m_Session;
		if (!session)
			return;

		m_Session = null;
		m_sEndReason = "";
		m_sLoggedActivity = "";
		m_iEnded++;
		session.End(reason);
		Hotwash_Log.Info("Recording ended: " + reason);
	}
}
