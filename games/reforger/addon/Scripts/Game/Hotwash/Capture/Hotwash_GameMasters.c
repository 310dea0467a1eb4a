//! Records what Game Masters place and possess. It looks at one player in each of the server's frames.
class Hotwash_GameMasters : Hotwash_Part
{
	protected Hotwash_Players m_Players;
	protected Hotwash_EntityRegistry m_Registry;
	protected int m_iTurn;

	protected ref array<SCR_PlacingEditorComponent> m_aListenedTo = {};
	protected ref array<ref Hotwash_Blow> m_aPlaced = {};
	protected ref map<int, ref Hotwash_TrackedEntity> m_mPossessed = new map<int, ref Hotwash_TrackedEntity>();

	void Hotwash_GameMasters(notnull Hotwash_Players players, notnull Hotwash_EntityRegistry registry)
	{
		m_Players = players;
		m_Registry = registry;
		Hotwash_Counts.Expect("gameMasterActions");
	}

	override void Restart()
	{
		m_aPlaced.Clear();
		m_mPossessed.Clear();
	}

	override void Detach()
	{
		foreach (SCR_PlacingEditorComponent placing : m_aListenedTo)
		{
			if (placing)
				placing.GetOnPlaceEntityServer().Remove(OnPlaced);
		}
	}

	override void Update(notnull Hotwash_Session session, int now)
	{
		while (!m_aPlaced.IsEmpty())
		{
			Hotwash_Blow note = m_aPlaced[0];
			m_aPlaced.RemoveOrdered(0);
			if (note.m_Source)
				Report(session, note.m_Blame.m_iPlayerId, "placed", note.m_Source, note.m_iTime);
		}

		m_iTurn = (m_iTurn + 1) % 1000000;
		int playerId = m_Players.IdInTurn(m_iTurn);
		SCR_EditorManagerCore core = SCR_EditorManagerCore.Cast(SCR_GameCoreBase.GetInstance(SCR_EditorManagerCore));
		if (!core)
			return;

		// Every player has an editor. A limited one only builds and takes photos.
		SCR_EditorManagerEntity editor = core.GetEditorManager(playerId);
		if (!editor || editor.IsLimited())
			return;

		ListenTo(editor.FindModeEntity(EEditorMode.EDIT));
		CheckPossession(session, playerId, now);
	}

	void Report(notnull Hotwash_Session session, int playerId, string action, IEntity entity, int ms)
	{
		// The game does not always say which Game Master it was.
		Hotwash_Player player = m_Players.Find(playerId);
		if (!player)
			player = new Hotwash_Player();

		Hotwash_Json json = Hotwash_Players.NewEvent(session, "gameMaster", player, ms);
		json.AddText("action", action);
		Hotwash_TrackedEntity target = m_Registry.Track(entity);
		if (target)
			json.AddInt("target", target.DeclaredId(session));

		if (entity)
		{
			json.AddText("text", Hotwash_Names.OfEntity(entity));
			json.AddPosition("position", entity.GetOrigin());
		}

		session.AddEvent(json);
		Hotwash_Counts.Add("gameMasterActions");
	}

	protected void ListenTo(SCR_EditorModeEntity mode)
	{
		if (!mode)
			return;

		SCR_PlacingEditorComponent placing = SCR_PlacingEditorComponent.Cast(mode.FindComponent(SCR_PlacingEditorComponent));
		if (!placing || m_aListenedTo.Contains(placing))
			return;

		placing.GetOnPlaceEntityServer().Insert(OnPlaced);
		m_aListenedTo.Insert(placing);
	}

	protected void CheckPossession(notnull Hotwash_Session session, int playerId, int now)
	{
		SCR_PossessingManagerComponent possession = SCR_PossessingManagerComponent.GetInstance();
		if (!possession)
			return;

		Hotwash_TrackedEntity before = m_mPossessed.Get(playerId);
		Hotwash_TrackedEntity possessed = m_Registry.Track(possession.GetPossessedEntity(playerId));
		if (possessed == before)
			return;

		m_mPossessed.Set(playerId, possessed);
		if (before)
			Report(session, playerId, "released", before.m_Entity, now);

		if (possessed)
			Report(session, playerId, "possessed", possessed.m_Entity, now);
	}

	protected void OnPlaced(int prefabID, SCR_EditableEntityComponent entity, int playerID)
	{
		Hotwash_Session session = Listening();
		if (!session || !entity)
			return;

		Hotwash_Blow note = new Hotwash_Blow(session, null);
		note.m_Blame.m_iPlayerId = playerID;
		note.m_Source = entity.GetOwner();
		m_aPlaced.Insert(note);
	}
}
