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

	//! The command calls this too, in case a framework hides the start.
	void HotwashStart()
	{
		if (!m_HotwashLoader && IsMaster() && GetGame().InPlayMode())
			m_HotwashLoader = new Hotwash_Loader(this);
	}

	void HotwashStop()
	{
		Hotwash_Loader loader = m_HotwashLoader;
		m_HotwashLoader = null;
		if (loader)
			loader.Unload();
	}
}

//! The game still has work to do after it has told the game mode of the world's end, so the addon waits for all of it.
modded class ArmaReforgerScripted
{
	override void OnGameEnd()
	{
		super.OnGameEnd();
		SCR_BaseGameMode mode = SCR_BaseGameMode.Cast(GetGameMode());
		if (mode)
			mode.HotwashStop();
	}
}
