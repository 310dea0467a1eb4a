//! Follows the game mode's state, and tells how the mission ended.
class Hotwash_Phases : Hotwash_Part
{
	//! The game's states and Reforger Lobby's. PREGAME has no word, since some frameworks never leave it.
	protected static const string PHASES = "SLOTSELECTION=lobby CUTSCENE=briefing BRIEFING=briefing GAME=game DEBRIEFING=debriefing POSTGAME=debriefing";

	protected SCR_BaseGameMode m_Mode;
	protected int m_iState = -1;
	protected string m_sPhase;
	protected string m_sSent;

	void Hotwash_Phases(notnull SCR_BaseGameMode mode)
	{
		m_Mode = mode;
	}

	//! Empty if the state says nothing.
	string Current()
	{
		return m_sPhase;
	}

	override void Watch()
	{
		int state = m_Mode.GetState();
		if (state != m_iState)
			m_sPhase = Hotwash_Words.Of(PHASES, SCR_EGameModeState, state);

		m_iState = state;
	}

	override void Update(notnull Hotwash_Session session, int now)
	{
		if (m_sPhase == m_sSent || m_sPhase == "")
			return;

		Hotwash_Json json = session.NewEvent("phase", now);
		json.AddText("name", m_sPhase);
		session.AddEvent(json);
		m_sSent = m_sPhase;
		if (m_sPhase == "debriefing")
			ReportOutcome(session, m_Mode.GetEndGameData());
	}

	override void Resend()
	{
		m_sSent = "";
	}

	//! A lobby framework ends its mission with no data.
	protected static void ReportOutcome(notnull Hotwash_Session session, SCR_GameModeEndData endData)
	{
		if (!endData)
			return;

		Hotwash_Json json = session.NewEvent("outcome");
		json.AddText("winner", Hotwash_Factions.KeyAt(endData.GetWinnerFactionId()));
		json.AddIfKnown("reason", Reason(typename.EnumToString(EGameOverTypes, endData.GetEndReason())));
		session.AddEvent(json);
	}

	protected static string Reason(string name)
	{
		if (name.Contains("TIME"))
			return "timeLimit";

		if (name.Contains("SCORE"))
			return "scoreLimit";

		if (name.StartsWith("COMBATPATROL"))
			return "objectives";

		// The game gives EDITOR_FACTION_DRAW for its own time limit too.
		if (name.StartsWith("EDITOR") && name != "EDITOR_FACTION_DRAW")
			return "gameMaster";

		return Hotwash_Words.Find("SERVER_RESTART=restart", name);
	}
}
