//! Records what Game Masters place, move and possess. It looks at one player in each of the server's frames.
class Hotwash_GameMasters : Hotwash_Part
{
	protected Hotwash_Players m_Players;
	protected Hotwash_EntityRegistry m_Registry;
	protected int m_iTurn;

	protected ref map<int, ref Hotwash_Editor> m_mEditors = new map<int, ref Hotwash_Editor>();
	protected ref array<ref Hotwash_Edit> m_aEdits = {};
	protected ref map<int, ref Hotwash_TrackedEntity> m_mPossessed = new map<int, ref Hotwash_TrackedEntity>();

	void Hotwash_GameMasters(notnull Hotwash_Players players, notnull Hotwash_EntityRegistry registry)
	{
		m_Players = players;
		m_Registry = registry;
		Hotwash_Counts.Expect("gameMasterActions");
	}

	override void Restart()
	{
		m_aEdits.Clear();
		m_mPossessed.Clear();
	}

	override void Detach()
	{
		foreach (int playerId, Hotwash_Editor editor : m_mEditors)
		{
			editor.StopListening();
		}
	}

	override void Update(notnull Hotwash_Session session, int now)
	{
		while (!m_aEdits.IsEmpty())
		{
			Hotwash_Edit edit = m_aEdits[0];
			m_aEdits.RemoveOrdered(0);
			if (edit.m_Entity)
				Report(session, edit.m_iPlayerId, edit.m_sAction, edit.m_Entity, edit.m_iTime);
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

		ListenTo(playerId, editor.FindModeEntity(EEditorMode.EDIT));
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
			json.AddText("text", Hotwash_Names.OfEntity(entity));

		// A player's own game moves their soldier, some time later. Its rows will say where to.
		if (entity && (action != "moved" || !Hotwash_Unit.Cast(target)))
			json.AddPosition("position", entity.GetOrigin());

		session.AddEvent(json);
		Hotwash_Counts.Add("gameMasterActions");
	}

	protected void ListenTo(int playerId, SCR_EditorModeEntity mode)
	{
		Hotwash_Editor editor = m_mEditors.Get(playerId);
		if (!mode || (editor && editor.m_Mode == mode))
			return;

		editor = new Hotwash_Editor(playerId, m_Guard, m_aEdits);
		m_mEditors.Set(playerId, editor);
		editor.Listen(mode);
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
}
