//! Every scenario's game mode derives from this class, so the addon needs no prefab and no edited world.
modded class SCR_BaseGameMode
{
	//! Null on clients, and in Workbench's editor.
	protected ref Hotwash_Loader m_HotwashLoader;

	override protected void OnGameStart()
	{
		super.OnGameStart();
		HotwashStart();
	}

	override void OnGameEnd()
	{
		super.OnGameEnd();
		Hotwash_Loader loader = m_HotwashLoader;
		m_HotwashLoader = null;
		if (loader)
			loader.Unload();
	}

	//! The command calls this too, in case a framework hides the start.
	void HotwashStart()
	{
		if (!m_HotwashLoader && IsMaster() && GetGame().InPlayMode())
			m_HotwashLoader = new Hotwash_Loader(this);
	}
}
