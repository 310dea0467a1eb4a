//! Keeps a survey from stopping the server in every mission. A file counts the tries at one of a piece's lists until
//! the first of them in a mission is whole. One try may end because an admin killed the server, but two are a pattern.
class Hotwash_CrashGuard
{
	protected static const int MOST_TRIES = 2;

	//! The lists that are left out, as the diagnostics name them.
	ref array<string> m_aSkipped = {};

	protected ref set<string> m_aProven = new set<string>();

	//! The list that is being measured, or empty.
	protected string m_sKey;

	//! False if this list is to be left out.
	bool Begin(string key)
	{
		m_sKey = key;
		if (m_aProven.Contains(key))
			return true;

		string line;
		FileHandle file = FileIO.OpenFile(PathOf(key), FileMode.READ);
		if (file)
		{
			file.ReadLine(line);
			file.Close();
		}

		line = line.Trim();
		int tries = line.ToInt() + 1;
		if (tries > MOST_TRIES)
		{
			Skip(key);
			return false;
		}

		file = FileIO.OpenFile(PathOf(key), FileMode.WRITE);
		if (file)
		{
			file.WriteLine(tries.ToString());
			file.Close();
		}

		return true;
	}

	void End()
	{
		if (m_sKey != "" && m_aProven.Insert(m_sKey))
			FileIO.DeleteFile(PathOf(m_sKey));

		m_sKey = "";
	}

	//! An exception counts as a crash would.
	void OnException()
	{
		m_aProven.RemoveItem(m_sKey);
		m_sKey = "";
	}

	//! A mission that ends in the middle of a list is no crash.
	void Unload()
	{
		End();
	}

	protected void Skip(string key)
	{
		m_sKey = "";
		if (m_aSkipped.Contains("survey." + key))
			return;

		m_aSkipped.Insert("survey." + key);
		Hotwash_Log.Warn("The survey leaves out " + key + ", which failed twice. To try again, delete " + PathOf(key));
	}

	protected static string PathOf(string key)
	{
		return "$profile:Hotwash/survey-" + key + ".txt";
	}
}
