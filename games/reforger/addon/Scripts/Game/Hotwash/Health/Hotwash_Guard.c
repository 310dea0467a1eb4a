//! Switches off a part of the addon that keeps throwing. The language has no try, so an exception shows only as work
//! that was entered and never left. Guarded work is never nested.
class Hotwash_Guard
{
	//! So many exceptions, with no quiet minute between them, switch a part off until the next mission.
	protected static const int MOST_EXCEPTIONS = 5;
	protected static const int QUIET_MS = 60000;

	protected static Hotwash_Guard s_Entered;
	protected static bool s_bExcused;

	string m_sName;
	protected int m_iExceptions;
	protected int m_iLastTick;

	void Hotwash_Guard(string name)
	{
		m_sName = name;
	}

	//! False if the part is switched off. Call Leave after it, and never without it.
	bool Enter()
	{
		Hotwash_Guard unfinished = s_Entered;
		s_Entered = null;
		if (unfinished)
			unfinished.OnException();

		s_bExcused = false;
		if (IsOff())
			return false;

		s_Entered = this;
		return true;
	}

	static void Leave()
	{
		s_Entered = null;
	}

	//! While this is set, an exception is one entity's fault and will not be repeated, so it is not held against the part.
	static void Excuse(bool excused)
	{
		s_bExcused = excused;
	}

	bool IsOff()
	{
		return m_iExceptions >= MOST_EXCEPTIONS;
	}

	protected void OnException()
	{
		Hotwash_Counts.Add("exceptions");
		Hotwash_Counts.Add("exceptions." + m_sName);
		if (s_bExcused)
			return;

		int tick = System.GetTickCount();
		if (tick - m_iLastTick > QUIET_MS)
			m_iExceptions = 0;

		m_iLastTick = tick;
		m_iExceptions++;
		if (IsOff())
			Hotwash_Log.Warn("Switched off " + m_sName + " for this mission, after repeated script errors. Please report this");
	}
}
