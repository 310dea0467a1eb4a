//! A note of what a Game Master did to one thing.
class Hotwash_Edit
{
	int m_iTime;
	int m_iPlayerId;
	string m_sAction;
	IEntity m_Entity;
}

//! Listens to one Game Master's editor, since the game does not say whose a move is.
class Hotwash_Editor : Managed
{
	SCR_EditorModeEntity m_Mode;

	protected int m_iPlayerId;
	protected Hotwash_Guard m_Guard;
	protected array<ref Hotwash_Edit> m_aEdits;
	protected ScriptInvoker m_OnPlaced;
	protected ScriptInvoker m_OnMoved;

	void Hotwash_Editor(int playerId, notnull Hotwash_Guard guard, notnull array<ref Hotwash_Edit> edits)
	{
		m_iPlayerId = playerId;
		m_Guard = guard;
		m_aEdits = edits;
	}

	void Listen(notnull SCR_EditorModeEntity mode)
	{
		m_Mode = mode;
		SCR_PlacingEditorComponent placing = SCR_PlacingEditorComponent.Cast(mode.FindComponent(SCR_PlacingEditorComponent));
		if (placing)
			m_OnPlaced = placing.GetOnPlaceEntityServer();

		if (m_OnPlaced)
			m_OnPlaced.Insert(OnPlaced);

		SCR_TransformingEditorComponent moving = SCR_TransformingEditorComponent.Cast(mode.FindComponent(SCR_TransformingEditorComponent));
		if (moving)
			m_OnMoved = moving.GetOnTransformationConfirmServer();

		if (m_OnMoved)
			m_OnMoved.Insert(OnMoved);
	}

	void StopListening()
	{
		if (m_OnPlaced)
			m_OnPlaced.Remove(OnPlaced);

		if (m_OnMoved)
			m_OnMoved.Remove(OnMoved);
	}

	protected void OnPlaced(int prefabID, SCR_EditableEntityComponent entity, int playerID)
	{
		TakeNote("placed", entity);
	}

	protected void OnMoved(set<SCR_EditableEntityComponent> entities, map<SCR_EditableEntityComponent, vector> startPositions)
	{
		foreach (SCR_EditableEntityComponent entity : entities)
		{
			TakeNote("moved", entity);
		}
	}

	protected void TakeNote(string action, SCR_EditableEntityComponent entity)
	{
		Hotwash_Session session = Hotwash_Session.Current();
		if (!session || !entity || m_Guard.IsOff())
			return;

		Hotwash_Edit edit = new Hotwash_Edit();
		edit.m_iTime = session.Now();
		edit.m_iPlayerId = m_iPlayerId;
		edit.m_sAction = action;
		edit.m_Entity = entity.GetOwner();
		m_aEdits.Insert(edit);
	}
}
