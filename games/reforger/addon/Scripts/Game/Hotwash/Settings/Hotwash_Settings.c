//! The settings in the server's profile, with the scenario's standing in for those left at their default.
class Hotwash_Settings
{
	static const string FOLDER = "$profile:Hotwash";
	static const string PATH = "$profile:Hotwash/settings.json";

	bool m_bEnable = true;
	float m_fCaptureDelay = 1.0;
	string m_sReceiverUrl = "http://localhost:8080";
	bool m_bAutoStart = true;
	int m_iMinPlayerCount = 1;
	string m_sTag;
	string m_sIngestKey;
	string m_sServerId;
	bool m_bRecordChat;
	bool m_bRecordShots = true;
	bool m_bRecordHits = true;
	string m_sIgnorePrefabs = "InitialPlayer,InitialEntity,Spectator";
	int m_iEntitiesPerFrame = 64;
	int m_iSpoolMegabytes = 256;
	bool m_bSurvey = true;

	//! The last fault found in the file, or empty.
	string m_sProblem;

	void Load(OCAP_GameModeComponent scenario)
	{
		if (FileIO.FileExists(PATH))
			ReadProfile();
		else
			WriteProfile();

		if (scenario)
			FillFrom(scenario);

		m_fCaptureDelay = Math.Clamp(m_fCaptureDelay, 0.1, 60);
		m_iMinPlayerCount = Math.ClampInt(m_iMinPlayerCount, 0, 1000);
		m_iEntitiesPerFrame = Math.ClampInt(m_iEntitiesPerFrame, 8, 10000);
		m_iSpoolMegabytes = Math.ClampInt(m_iSpoolMegabytes, 1, 2000);

		// The engine takes headers as one comma-separated list.
		if (m_sIngestKey.Contains(","))
		{
			ReportProblem("ingestKey must not hold a comma, and is not sent");
			m_sIngestKey = "";
		}

		if (!m_sReceiverUrl.StartsWith("http://") && !m_sReceiverUrl.StartsWith("https://"))
			ReportProblem("receiverUrl must begin with http:// or https://");
	}

	//! The name under which Hotwash lists this server.
	string ServerId()
	{
		ServerInfo server = GetGame().GetServerInfo();
		if (server && m_sServerId.IsEmpty())
			return server.GetName();

		return m_sServerId;
	}

	protected void ReadProfile()
	{
		JsonLoadContext file = new JsonLoadContext();
		if (file.LoadFromFile(PATH))
			Read(file);
		else
			ReportProblem("it is not valid JSON, so the defaults apply");
	}

	void Read(notnull JsonLoadContext file)
	{
		m_bEnable = ReadBool(file, "enable", m_bEnable);
		m_fCaptureDelay = ReadNumber(file, "captureDelay", m_fCaptureDelay);
		m_sReceiverUrl = ReadText(file, "receiverUrl", m_sReceiverUrl);
		m_bAutoStart = ReadBool(file, "autoStart", m_bAutoStart);
		m_iMinPlayerCount = ReadNumber(file, "minPlayerCount", m_iMinPlayerCount);
		m_sTag = ReadText(file, "tag", m_sTag);
		m_sIngestKey = ReadText(file, "ingestKey", m_sIngestKey);
		m_sServerId = ReadText(file, "serverId", m_sServerId);
		m_bRecordChat = ReadBool(file, "recordChat", m_bRecordChat);
		m_bRecordShots = ReadBool(file, "recordShots", m_bRecordShots);
		m_bRecordHits = ReadBool(file, "recordHits", m_bRecordHits);
		m_sIgnorePrefabs = ReadText(file, "ignorePrefabs", m_sIgnorePrefabs);
		m_iEntitiesPerFrame = ReadNumber(file, "entitiesPerFrame", m_iEntitiesPerFrame);
		m_iSpoolMegabytes = ReadNumber(file, "spoolMegabytes", m_iSpoolMegabytes);
		m_bSurvey = ReadBool(file, "survey", m_bSurvey);
	}

	protected void WriteProfile()
	{
		PrettyJsonSaveContext file = new PrettyJsonSaveContext();
		file.WriteValue("enable", m_bEnable);
		file.WriteValue("captureDelay", m_fCaptureDelay);
		file.WriteValue("receiverUrl", m_sReceiverUrl);
		file.WriteValue("autoStart", m_bAutoStart);
		file.WriteValue("minPlayerCount", m_iMinPlayerCount);
		file.WriteValue("tag", m_sTag);
		file.WriteValue("ingestKey", m_sIngestKey);
		file.WriteValue("serverId", m_sServerId);
		file.WriteValue("recordChat", m_bRecordChat);
		file.WriteValue("recordShots", m_bRecordShots);
		file.WriteValue("recordHits", m_bRecordHits);
		file.WriteValue("ignorePrefabs", m_sIgnorePrefabs);
		file.WriteValue("entitiesPerFrame", m_iEntitiesPerFrame);
		file.WriteValue("spoolMegabytes", m_iSpoolMegabytes);
		file.WriteValue("survey", m_bSurvey);

		FileIO.MakeDirectory(FOLDER);
		if (file.SaveToFile(PATH))
			Hotwash_Log.Info("Wrote the default settings to " + PATH);
		else
			ReportProblem("it cannot be written, so the defaults apply");
	}

	protected void FillFrom(notnull OCAP_GameModeComponent scenario)
	{
		Hotwash_Settings defaults = new Hotwash_Settings();
		m_bEnable = m_bEnable && scenario.m_bEnable;
		m_bAutoStart = m_bAutoStart && scenario.m_bAutoStart;
		if (m_fCaptureDelay == defaults.m_fCaptureDelay)
			m_fCaptureDelay = scenario.m_fCaptureDelay;

		if (m_iMinPlayerCount == defaults.m_iMinPlayerCount)
			m_iMinPlayerCount = scenario.m_iMinPlayerCount;

		if (m_sTag.IsEmpty())
			m_sTag = scenario.m_sTag;

		// A scenario must not be able to have the operator's key sent to an address of its choosing.
		if (m_sReceiverUrl == defaults.m_sReceiverUrl && m_sIngestKey.IsEmpty())
			m_sReceiverUrl = scenario.m_sReceiverURL;
	}

	protected bool ReadBool(notnull JsonLoadContext file, string key, bool fallback)
	{
		bool value;
		if (file.ReadValue(key, value))
			return value;

		ReportIfPresent(file, key, "true or false");
		return fallback;
	}

	protected float ReadNumber(notnull JsonLoadContext file, string key, float fallback)
	{
		float value;
		if (file.ReadValue(key, value))
			return value;

		// In case the engine will not read a whole number as a float.
		int whole;
		if (file.ReadValue(key, whole))
			return whole;

		ReportIfPresent(file, key, "a number");
		return fallback;
	}

	protected string ReadText(notnull JsonLoadContext file, string key, string fallback)
	{
		string value;
		if (file.ReadValue(key, value))
			return value.Trim();

		ReportIfPresent(file, key, "text in double quotes");
		return fallback;
	}

	protected void ReportIfPresent(notnull JsonLoadContext file, string key, string expected)
	{
		if (file.DoesKeyExist(key))
			ReportProblem(key + " must be " + expected + ", so its default applies");
	}

	protected void ReportProblem(string problem)
	{
		m_sProblem = PATH + ": " + problem;
		Hotwash_Log.Warn(m_sProblem);
	}
}
