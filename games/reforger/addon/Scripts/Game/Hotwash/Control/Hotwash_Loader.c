//! Loads the addon in a frame of its own, so that no exception of the addon's cuts short the game mode's start.
class Hotwash_Loader
{
	protected static Hotwash_Loader s_Instance;

	protected SCR_BaseGameMode m_Mode;
	protected ref Hotwash_Counts m_Counts = new Hotwash_Counts();
	protected ref Hotwash_Guard m_Guard = new Hotwash_Guard("loading");
	protected ref Hotwash_Addon m_Addon;
	protected bool m_bLoaded;

	void Hotwash_Loader(notnull SCR_BaseGameMode mode)
	{
		m_Mode = mode;
		s_Instance = this;
		GetGame().GetCallqueue().CallLater(Update, 0, true);
	}

	//! Null wherever the addon does not run. A mission's scripts may ask before the first frame.
	static Hotwash_Addon Addon()
	{
		if (!s_Instance)
			return null;

		s_Instance.Load();
		return s_Instance.m_Addon;
	}

	//! For the hooks, which load nothing.
	static Hotwash_Capture Capture()
	{
		if (!s_Instance || !s_Instance.m_Addon)
			return null;

		return s_Instance.m_Addon.m_Capture;
	}

	void Unload()
	{
		s_Instance = null;
		GetGame().GetCallqueue().Remove(Update);
		if (m_Addon)
			m_Addon.Unload();
	}

	protected void Update()
	{
		Load();
		if (m_Addon)
			m_Addon.Update();
	}

	protected void Load()
	{
		if (m_bLoaded || !m_Guard.Enter())
			return;

		Hotwash_Settings settings = new Hotwash_Settings();
		settings.Load(OCAP_GameModeComponent.Cast(m_Mode.FindComponent(OCAP_GameModeComponent)));
		if (settings.m_bEnable)
			m_Addon = new Hotwash_Addon(m_Mode, settings);
		else
			Hotwash_Log.Info("Loaded, but switched off by the setting enable");

		m_bLoaded = true;
		Hotwash_Guard.Leave();
	}
}
