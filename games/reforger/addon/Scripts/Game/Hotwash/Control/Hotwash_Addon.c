//! The addon for one mission. It runs in each of the server's frames, and shares out the engine's one request at a time.
class Hotwash_Addon
{
	ref Hotwash_Capture m_Capture;
	ref Hotwash_Recorder m_Recorder;
	ref Hotwash_Diagnostics m_Diagnostics;

	protected ref Hotwash_Settings m_Settings;
	protected ref Hotwash_Outbox m_Outbox;
	protected ref Hotwash_Request m_Request;
	protected ref Hotwash_Sender m_Sender;
	protected ref Hotwash_Survey m_Survey;
	protected Hotwash_Guard m_SenderGuard;
	protected Hotwash_Guard m_SurveyGuard;
	protected Hotwash_Guard m_DiagnosticsGuard;
	protected int m_iRecordingsEnded;

	void Hotwash_Addon(notnull SCR_BaseGameMode mode, notnull Hotwash_Settings settings)
	{
		m_Settings = settings;
		string installationId = Hotwash_Installation.ReadOrCreateId();
		m_Request = new Hotwash_Request(settings.m_sReceiverUrl, settings.m_sIngestKey);
		m_Survey = new Hotwash_Survey(m_Request, settings.m_bSurvey);
		m_Capture = new Hotwash_Capture(mode, settings, installationId);
		m_Diagnostics = new Hotwash_Diagnostics(settings, m_Capture, m_Survey, installationId);
		m_Outbox = new Hotwash_Outbox(settings.m_iSpoolMegabytes * 1048576);
		m_Sender = new Hotwash_Sender(m_Request, m_Outbox);
		m_Recorder = new Hotwash_Recorder(settings, m_Capture, m_Outbox);
		m_SenderGuard = m_Capture.NewGuard("sender");
		m_SurveyGuard = m_Capture.NewGuard("survey");
		m_DiagnosticsGuard = m_Capture.NewGuard("diagnostics");
		Hotwash_Log.Info("Loaded, sending to " + m_Request.Address());
	}

	void Update()
	{
		int tick = System.GetTickCount();
		bool loaded = m_Diagnostics.m_SelfTest.IsDone();
		if (!loaded && m_DiagnosticsGuard.Enter())
		{
			m_Diagnostics.m_SelfTest.Run();
			Hotwash_Guard.Leave();
		}

		m_Recorder.Update();
		if (!m_Request.IsWaiting())
			UseRequest();

		m_Capture.m_Cost.AddSince(tick);
		m_Capture.m_Cost.EndFrame(loaded);
	}

	//! The world is going. What is unsent waits for the next mission.
	void Unload()
	{
		m_Recorder.Unload();
		m_Outbox.Shelve();
		m_Survey.m_CrashGuard.Unload();
		m_Capture.Detach();
		m_Diagnostics.Save();
	}

	string Status()
	{
		string status = m_Recorder.Activity() + ". " + m_Sender.Status();
		if (!m_Settings.m_sProblem.IsEmpty())
			status += " " + m_Settings.m_sProblem + ".";

		if (m_Diagnostics.m_SelfTest.Failures() != "")
			status += " The self-test failed: " + m_Diagnostics.m_SelfTest.Failures() + ".";

		array<string> switchedOff = m_Capture.SwitchedOff();
		if (!switchedOff.IsEmpty())
			status += " Switched off after script errors: " + Hotwash_Json.JoinAll(switchedOff) + ".";

		return status;
	}

	//! Whoever made the last request reads its reply before anyone makes the next. The recording comes first.
	protected void UseRequest()
	{
		if (m_DiagnosticsGuard.Enter())
			m_Diagnostics.TakeReply(m_Request, m_Sender);

		Hotwash_Guard.Leave();
		if (m_SurveyGuard.Enter())
			m_Survey.TakeReply();

		Hotwash_Guard.Leave();
		if (m_SenderGuard.Enter())
			m_Sender.Update();

		Hotwash_Guard.Leave();
		if (m_Recorder.m_iEnded != m_iRecordingsEnded)
			m_Diagnostics.Hurry();

		m_iRecordingsEnded = m_Recorder.m_iEnded;
		if (m_Request.IsWaiting() || !m_Capture.m_Sampler.IsBetweenFrames())
			return;

		if (m_DiagnosticsGuard.Enter())
			m_Diagnostics.Post(m_Request);

		Hotwash_Guard.Leave();
		if (m_Request.IsWaiting() || !m_Sender.IsIdle())
			return;

		if (m_SurveyGuard.Enter())
			m_Survey.Update();

		Hotwash_Guard.Leave();
	}
}
