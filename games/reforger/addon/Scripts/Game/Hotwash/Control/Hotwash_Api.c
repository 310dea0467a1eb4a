//! What a mission's scripts may call. On clients, and where the addon is switched off, every call does nothing.
//! Events count only while recording. Markers are kept, and appear in every later recording of the mission.
class Hotwash_Api
{
	static bool IsRecording()
	{
		return Hotwash_Session.Current() != null;
	}

	//! Starts now, whatever the player count.
	static void Start()
	{
		Hotwash_Addon addon = Hotwash_Loader.Addon();
		if (addon)
			addon.m_Recorder.Start();
	}

	//! Ends the recording. None starts by itself until Start is called or another mission loads.
	static void Stop()
	{
		Hotwash_Addon addon = Hotwash_Loader.Addon();
		if (addon)
			addon.m_Recorder.Stop();
	}

	//! Labels this mission's recordings.
	static void SetTag(string tag)
	{
		Hotwash_Addon addon = Hotwash_Loader.Addon();
		if (addon)
			addon.m_Recorder.SetTag(tag);
	}

	//! Puts a line of text on the timeline.
	static void AddEvent(string text)
	{
		Hotwash_Session session = Hotwash_Session.Current();
		if (!session)
			return;

		Hotwash_Json note = session.NewEvent("note");
		note.AddText("text", text);
		session.AddEvent(note);
	}

	//! Reports an objective that the scenario runs by itself. The game's own bases and sectors need no call.
	static void AddObjective(string name, Faction faction, vector position, bool contested = false)
	{
		Hotwash_Session session = Hotwash_Session.Current();
		if (!session || !faction)
			return;

		Hotwash_Objective objective = new Hotwash_Objective();
		objective.m_sKind = "sector";
		objective.m_sName = name;
		objective.m_vPosition = position;
		Hotwash_Json json = objective.NewEvent(session, faction);
		json.AddBool("contested", contested);
		session.AddEvent(json);
	}

	//! Draws a marker in the recording, not in the game. It replaces any earlier one with the same id.
	static void SetMarker(string id, notnull Hotwash_Marker marker)
	{
		Hotwash_Addon addon = Hotwash_Loader.Addon();
		if (addon)
			addon.m_Capture.m_Markers.Put("script:" + id, marker);
	}

	static void MoveMarker(string id, vector position)
	{
		Hotwash_Addon addon = Hotwash_Loader.Addon();
		if (addon)
			addon.m_Capture.m_Markers.Move("script:" + id, position);
	}

	static void RemoveMarker(string id)
	{
		Hotwash_Addon addon = Hotwash_Loader.Addon();
		if (addon)
			addon.m_Capture.m_Markers.Erase("script:" + id);
	}
}
