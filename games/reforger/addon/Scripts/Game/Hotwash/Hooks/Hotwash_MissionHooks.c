modded class SCR_MapMarkerManagerComponent
{
	override void OnAddSynchedMarker(SCR_MapMarkerBase marker)
	{
		Hotwash_Recorder recorder = Hotwash_Recorder.Get();
		if (recorder && marker)
			recorder.m_Markers.OnPlaced(marker);

		super.OnAddSynchedMarker(marker);
	}

	override void OnRemoveSynchedMarker(int markerID)
	{
		Hotwash_Recorder recorder = Hotwash_Recorder.Get();
		if (recorder)
			recorder.m_Markers.OnErased(markerID);

		super.OnRemoveSynchedMarker(markerID);
	}
}

//! Whispers come through another method, and are never recorded.
modded class SCR_ChatComponent
{
	override void OnNewMessage(string msg, int channelId, int senderId)
	{
		super.OnNewMessage(msg, channelId, senderId);
		Hotwash_Recorder recorder = Hotwash_Recorder.Get();
		if (recorder && recorder.m_Settings.m_bRecordChat)
			recorder.m_Players.OnChat(senderId, channelId, msg);
	}
}

modded class SCR_MilitaryBaseComponent
{
	override protected void OnFactionChanged(FactionAffiliationComponent owner, Faction previousFaction, Faction faction)
	{
		// First, since the game then forgets who was capturing the base.
		Hotwash_Objectives.OnBaseOwned(this, previousFaction, faction);
		super.OnFactionChanged(owner, previousFaction, faction);
	}

	override void OnCapturingFactionChanged()
	{
		super.OnCapturingFactionChanged();
		Hotwash_Objectives.OnBaseContested(this);
	}
}

modded class SCR_CaptureArea
{
	override protected void OnOwningFactionChanged(Faction previousFaction, Faction newFaction)
	{
		Hotwash_Objectives.OnSectorOwned(this, newFaction);
		super.OnOwningFactionChanged(previousFaction, newFaction);
	}
}
