//! Checks, as a mission loads, what the addon assumes of the engine and can try without players.
class Hotwash_SelfTest
{
	protected static const string CHECKS = "escaping byteStrings floatToInt hexColours bearings enumNames weakReferences settings spool terrain";

	protected ref array<string> m_aChecks = {};

	//! One for each check that was begun. A check that throws stays failed.
	protected ref array<bool> m_aPassed = {};
	protected bool m_bDone;
	protected Hotwash_Json m_Weak;

	void Hotwash_SelfTest()
	{
		string checks = CHECKS;
		checks.Split(" ", m_aChecks, true);
	}

	bool IsDone()
	{
		return m_bDone;
	}

	void Run()
	{
		while (m_aPassed.Count() < m_aChecks.Count())
		{
			int index = m_aPassed.Count();
			m_aPassed.Insert(false);
			Hotwash_Guard.Excuse(true);
			m_aPassed[index] = Passes(m_aChecks[index]);
			Hotwash_Guard.Excuse(false);
		}

		m_bDone = true;
		if (Failures() != "")
			Hotwash_Log.Warn("The self-test failed: " + Failures() + ". Please report this");

		// Without string tables, names are made from their keys. That is no failure.
		string key = "#AR-Faction_US";
		if (Hotwash_Names.IsTranslated(WidgetManager.Translate(key), key))
			Hotwash_Counts.Set("stringTables", 1);
	}

	//! Their names, between commas.
	string Failures()
	{
		string failures;
		foreach (int i, bool passed : m_aPassed)
		{
			if (!passed)
				failures = Hotwash_Json.Join(failures, m_aChecks[i]);
		}

		return failures;
	}

	string Describe()
	{
		Hotwash_Json json = new Hotwash_Json();
		foreach (int i, bool passed : m_aPassed)
		{
			json.AddBool(m_aChecks[i], passed);
		}

		return json.Build();
	}

	protected bool Passes(string check)
	{
		if (check == "escaping")
			return Escapes();

		if (check == "byteStrings")
			return CountsBytes();

		if (check == "floatToInt")
			return Hotwash_Json.Position(Vector(12345.67, -0.25, 0.004)) == "[1234567,0,-25]";

		if (check == "hexColours")
			return WritesColours();

		if (check == "bearings")
			return CountsFromNorth();

		if (check == "enumNames")
			return Hotwash_Words.Of("GAME=game", SCR_EGameModeState, SCR_EGameModeState.GAME) == "game";

		if (check == "weakReferences")
			return ClearsReferences();

		if (check == "settings")
			return ReadsSettings();

		if (check == "spool")
			return Spools();

		return Hotwash_Terrain.Find() != null;
	}

	protected static bool Escapes()
	{
		string text = "a\"b\\c\tЖ";
		Hotwash_Json json = new Hotwash_Json();
		json.AddText("text", text);
		JsonLoadContext reader = new JsonLoadContext();
		string read;
		return reader.LoadFromString(json.Build()) && reader.ReadValue("text", read) && read == text;
	}

	protected static bool CountsBytes()
	{
		string letter = "Ж";
		return letter.Length() == 2 && (letter.ToAscii(1) & 0xC0) == 0x80;
	}

	protected static bool WritesColours()
	{
		Color green = new Color(0, 1, 0, 1);
		string hex = Hotwash_Factions.Hex(green);
		hex.ToLower();
		return hex == "#00ff00" || hex == "#00fe00";
	}

	protected static bool CountsFromNorth()
	{
		vector east = Vector(1, 0, 0);
		vector angles = east.VectorToAngles();
		return Hotwash_Json.Bearing(angles[0]) == 90;
	}

	protected bool ClearsReferences()
	{
		HoldWeakly();
		return !m_Weak;
	}

	protected void HoldWeakly()
	{
		Hotwash_Json passing = new Hotwash_Json();
		m_Weak = passing;
	}

	protected static bool ReadsSettings()
	{
		JsonLoadContext reader = new JsonLoadContext();
		Hotwash_Settings settings = new Hotwash_Settings();
		if (!reader.LoadFromString("{\"captureDelay\":2,\"minPlayerCount\":3}"))
			return false;

		settings.Read(reader);
		return settings.m_fCaptureDelay == 2 && settings.m_iMinPlayerCount == 3 && settings.m_bAutoStart && settings.m_sProblem == "";
	}

	protected static bool Spools()
	{
		string line = "0123456789";
		for (int i = 0; i < 9; i++)
		{
			line += line;
		}

		Hotwash_Spool spool = new Hotwash_Spool(Hotwash_Settings.FOLDER + "/self-test");
		bool written = spool.Append("test", line + Hotwash_Batch.MESSAGE_END);
		bool whole;
		while (!spool.IsEmpty())
		{
			Hotwash_Batch batch = spool.ReadOldest();
			whole = batch.m_aMessages.Count() == 1 && batch.m_aMessages[0].StartsWith(line);
			spool.Discard(batch.m_iSpoolFile);
		}

		return written && whole;
	}
}
