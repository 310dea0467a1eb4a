//! Every scenario's game mode derives from this class, so the addon needs no prefab and no edited world.
modded class SCR_BaseGameMode
{
	//! Null on clients, in Workbench's editor, and where the addon is switched off.
	protected ref Hotwash_Recorder m_HotwashRecorder;

	override protected void OnGameStart()
	{
		super.OnGameStart();
		if (!IsMaster() || !GetGame().InPlayMode())
			return;

		Hotwash_Settings settings = new Hotwash_Settings();
		settings.Load(OCAP_GameModeComponent.Cast(FindComponent(OCAP_GameModeComponent)));
		if (!settings.m_bEnable)
		{
			Hotwash_Log.Info("Loaded, but switched off by the setting enable");
			return;
		}

		m_HotwashRecorder = new Hotwash_Recorder(settings);
		m_HotwashRecorder.Attach();
	}

	override protected void OnGameModeEnd(SCR_GameModeEndData endData)
	{
		// First, since the game may go on to restart or shut down.
		if (m_HotwashRecorder)
			m_HotwashRecorder.OnMissionEnd(endData);

		super.OnGameModeEnd(endData);
	}

	override void OnGameEnd()
	{
		if (m_HotwashRecorder)
			m_HotwashRecorder.Detach();

		m_HotwashRecorder = null;
		super.OnGameEnd();
	}

	override protected void OnPlayerRegistered(int playerId)
	{
		super.OnPlayerRegistered(playerId);
		if (m_HotwashRecorder)
			m_HotwashRecorder.m_Players.OnJoined(playerId);
	}

	override void OnPlayerAuditSuccess(int iPlayerID)
	{
		super.OnPlayerAuditSuccess(iPlayerID);
		if (m_HotwashRecorder)
			m_HotwashRecorder.m_Players.OnAudited(iPlayerID);
	}

	override protected void OnPlayerDisconnected(int playerId, KickCauseCode cause, int timeout)
	{
		if (m_HotwashRecorder)
			m_HotwashRecorder.m_Players.OnLeft(playerId);

		super.OnPlayerDisconnected(playerId, cause, timeout);
	}

	override protected void OnControllableSpawned(IEntity entity)
	{
		super.OnControllableSpawned(entity);
		if (m_HotwashRecorder)
			m_HotwashRecorder.m_Registry.Track(entity);
	}

	override protected void OnControllableDeleted(IEntity entity)
	{
		if (m_HotwashRecorder)
			m_HotwashRecorder.m_Registry.OnDeleted(entity);

		super.OnControllableDeleted(entity);
	}

	//! Players, AI and vehicles all come this way. Listening for killed players too would count them twice.
	override protected void OnControllableDestroyedEx(notnull SCR_InstigatorContextData instigatorContextData)
	{
		if (m_HotwashRecorder)
			m_HotwashRecorder.m_Casualties.OnDestroyed(instigatorContextData);

		super.OnControllableDestroyedEx(instigatorContextData);
	}
}
