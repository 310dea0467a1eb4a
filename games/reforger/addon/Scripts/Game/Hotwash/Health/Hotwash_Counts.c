//! What each hook has heard since the mission loaded, for the diagnostics.
class Hotwash_Counts
{
	protected static Hotwash_Counts s_Current;

	protected ref map<string, int> m_mCounts = new map<string, int>();

	void Hotwash_Counts()
	{
		s_Current = this;
	}

	static void Add(string name, int more = 1)
	{
		if (s_Current)
			s_Current.m_mCounts.Set(name, s_Current.m_mCounts.Get(name) + more);
	}

	static void Set(string name, int count)
	{
		if (s_Current)
			s_Current.m_mCounts.Set(name, count);
	}

	//! Takes names between spaces. They are reported even if nothing is heard.
	static void Expect(string names)
	{
		array<string> each = {};
		names.Split(" ", each, true);
		foreach (string name : each)
		{
			Add(name, 0);
		}
	}

	static string Describe()
	{
		Hotwash_Json json = new Hotwash_Json();
		foreach (string name, int count : s_Current.m_mCounts)
		{
			json.AddInt(name, count);
		}

		return json.Build();
	}
}
