//! Reports on the addon itself: to Hotwash, and in a file for when Hotwash cannot be reached. It names nobody.
class Hotwash_Diagnostics
{
	static const string VERSION = "0.1.0";
	static const string PATH = "$profile:Hotwash/report.txt";

	//! The versions of the game whose scripts the addon was checked against.
	protected static const string CHECKED_VERSIONS = "1.7 1.8";

	protected static const int EVERY_MS = 60000;

	//! Short, since the recording's next batch waits for the reply.
	protected static const int TIMEOUT_SECONDS = 5;

	ref Hotwash_SelfTest m_SelfTest = new Hotwash_SelfTest();

	protected Hotwash_Settings m_Settings;
	protected Hotwash_Capture m_Capture;
	protected Hotwash_Survey m_Survey;
	protected string m_sInstallationId;

	//! What stays the same throughout a mission.
	protected ref Hotwash_Json m_Setup;

	protected int m_iSeconds;
	protected int m_iCountedTick;
	protected int m_iPostedTick;
	protected bool m_bDue = true;
	protected bool m_bPosted;

	void Hotwash_Diagnostics(notnull Hotwash_Settings settings, notnull Hotwash_Capture capture, notnull Hotwash_Survey survey, string installationId)
	{
		m_Settings = settings;
		m_Capture = capture;
		m_Survey = survey;
		m_sInstallationId = installationId;
		m_iCountedTick = System.GetTickCount();
		Hotwash_Counts.Expect("exceptions lostMessages stringTables");
	}

	void Hurry()
	{
		m_bDue = true;
	}

	//! A wrong address or key thus shows before anyone has joined. An older Hotwash answers 404.
	void TakeReply(notnull Hotwash_Request request, notnull Hotwash_Sender sender)
	{
		if (!m_bPosted)
			return;

		m_bPosted = false;
		if (!sender.IsIdle())
			return;

		if (request.m_iStatus == 200 && request.m_sReply.Contains("\"retry\":"))
			sender.NoteAnswer();
		else if (request.m_iStatus != 404 && !request.IsRefusedForGood())
			sender.NoteTrouble(request.m_iStatus);
	}

	//! For a frame in which no request is in flight.
	void Post(notnull Hotwash_Request request)
	{
		int tick = System.GetTickCount();
		if (!m_bDue && tick - m_iPostedTick < EVERY_MS)
			return;

		m_iPostedTick = tick;
		Hotwash_Json report = Save();
		report.AddText("serverId", m_Settings.ServerId());
		report.AddText("installationId", m_sInstallationId);
		request.Post("diagnostics", report.Build(), TIMEOUT_SECONDS);
		m_bPosted = true;
		m_bDue = false;
	}

	//! Writes the report to its file, and gives it.
	Hotwash_Json Save()
	{
		Hotwash_Json report = Describe();
		FileHandle file = FileIO.OpenFile(PATH, FileMode.WRITE);
		if (file)
		{
			file.WriteLine(report.Build());
			file.Close();
		}

		return report;
	}

	protected Hotwash_Json Describe()
	{
		if (!m_Setup)
			m_Setup = DescribeSetup();

		int seconds = (System.GetTickCount() - m_iCountedTick) / 1000;
		m_iCountedTick += seconds * 1000;
		m_iSeconds += seconds;

		Hotwash_Json report = new Hotwash_Json();
		report.AddAll(m_Setup);
		report.AddInt("uptimeSeconds", m_iSeconds);
		report.AddRaw("selfTest", m_SelfTest.Describe());
		array<string> switchedOff = m_Capture.SwitchedOff();
		switchedOff.InsertAll(m_Survey.m_CrashGuard.m_aSkipped);
		report.AddTexts("switchedOff", switchedOff);
		report.AddText("survey", m_Survey.State());
		m_Capture.m_Cost.WriteTo(report);
		m_Capture.m_Hits.m_Log.WriteTo(report);
		report.AddRaw("counts", Hotwash_Counts.Describe());
		return report;
	}

	protected Hotwash_Json DescribeSetup()
	{
		string version = GetGame().GetBuildVersion();
		string mode = GetGame().GetGameMode().ClassName();
		array<string> mods = Mods();
		array<string> checked = {};
		string versions = CHECKED_VERSIONS;
		versions.Split(" ", checked, true);

		Hotwash_Json setup = new Hotwash_Json();
		setup.AddText("game", "reforger");
		setup.AddText("modVersion", VERSION);
		setup.AddText("gameVersion", version);
		setup.AddTexts("checkedVersions", checked);
		setup.AddText("gameMode", mode);
		setup.AddTexts("mods", mods);
		setup.AddTexts("disabled", Disabled());

		Hotwash_Log.Info(string.Format("Version %1, in game version %2, with the game mode %3 and %4 mods", VERSION, version, mode, mods.Count()));
		foreach (string known : checked)
		{
			if (version.StartsWith(known + "."))
				return setup;
		}

		Hotwash_Log.Warn("The addon has not been checked against this version of the game");
		return setup;
	}

	protected static array<string> Mods()
	{
		array<string> loaded = {};
		GameProject.GetLoadedAddons(loaded);
		array<string> mods = {};
		foreach (string guid : loaded)
		{
			if (!GameProject.IsVanillaAddon(guid))
				mods.Insert(guid);
		}

		return mods;
	}

	protected array<string> Disabled()
	{
		array<string> parts = {};
		if (!m_Settings.m_bRecordShots)
			parts.Insert("shots");

		if (!m_Settings.m_bRecordHits)
			parts.Insert("hits");

		if (!m_Settings.m_bRecordChat)
			parts.Insert("chat");

		return parts;
	}
}
