[ComponentEditorProps(category: "GameScripted/GameMode", description: "This scenario's settings for recording with Hotwash.")]
class OCAP_GameModeComponentClass : SCR_BaseGameModeComponentClass
{
}

//! A scenario's own settings, for its game mode entity. It only carries them, so two recorders can never run.
//! It has no ingest key, because every client downloads the scenario.
class OCAP_GameModeComponent : SCR_BaseGameModeComponent
{
	[Attribute(defvalue: "1", uiwidget: UIWidgets.CheckBox, desc: "Record this scenario.", category: "Hotwash")]
	bool m_bEnable;

	[Attribute(defvalue: "1.0", uiwidget: UIWidgets.EditBox, desc: "Seconds from one frame to the next.", category: "Hotwash")]
	float m_fCaptureDelay;

	[Attribute(defvalue: "http://localhost:8080", uiwidget: UIWidgets.EditBox, desc: "Where Hotwash listens.", category: "Hotwash")]
	string m_sReceiverURL;

	[Attribute(defvalue: "1", uiwidget: UIWidgets.CheckBox, desc: "Start once enough players have joined.", category: "Hotwash")]
	bool m_bAutoStart;

	[Attribute(defvalue: "1", uiwidget: UIWidgets.EditBox, desc: "How many players are enough.", category: "Hotwash")]
	int m_iMinPlayerCount;

	[Attribute(defvalue: "", uiwidget: UIWidgets.EditBox, desc: "A label for the recording, such as PvP.", category: "Hotwash")]
	string m_sTag;
}
