//! Records who takes and contests bases and sectors, and who wins.
class Hotwash_Objectives
{
	//! The owners that a scenario hands out while it sets up are no captures.
	static void OnBaseOwned(notnull SCR_MilitaryBaseComponent base, Faction previous, Faction faction)
	{
		if (!Hotwash_Session.Current())
			return;

		SCR_CampaignMilitaryBaseComponent conflictBase = SCR_CampaignMilitaryBaseComponent.Cast(base);
		if (conflictBase && !conflictBase.IsInitialized())
			return;

		if (previous || base.GetCapturingFaction())
			Report("base", NameOf(base), faction, base.GetOwner().GetOrigin(), false);
	}

	static void OnBaseContested(notnull SCR_MilitaryBaseComponent base)
	{
		if (Hotwash_Session.Current())
			Report("base", NameOf(base), base.GetCapturingFaction(), base.GetOwner().GetOrigin(), true);
	}

	static void OnSectorOwned(notnull SCR_CaptureArea area, Faction faction)
	{
		string name = area.GetName();
		SCR_CaptureAndHoldArea lettered = SCR_CaptureAndHoldArea.Cast(area);
		if (lettered)
			name = Hotwash_Names.Readable(lettered.GetAreaSymbol());

		Report("sector", name, faction, area.GetOrigin(), false);
	}

	static void Report(string kind, string name, Faction faction, vector position, bool contested)
	{
		Hotwash_Session session = Hotwash_Session.Current();
		if (!session || !faction)
			return;

		Hotwash_Json json = session.NewEvent("objective");
		json.AddText("kind", kind);
		json.AddText("name", name);
		json.AddText("faction", faction.GetFactionKey());
		json.AddText("colour", Hotwash_Factions.Hex(faction.GetFactionColor()));
		json.AddBool("contested", contested);
		json.AddPosition("position", position);
		session.AddEvent(json);
	}

	static void ReportOutcome(notnull Hotwash_Session session, notnull SCR_GameModeEndData endData)
	{
		Hotwash_Json json = session.NewEvent("outcome");
		json.AddText("winner", Hotwash_Factions.KeyAt(endData.GetWinnerFactionId()));
		session.AddEvent(json);
	}

	protected static string NameOf(notnull SCR_MilitaryBaseComponent base)
	{
		SCR_CampaignMilitaryBaseComponent conflictBase = SCR_CampaignMilitaryBaseComponent.Cast(base);
		if (conflictBase)
			return Hotwash_Names.Readable(conflictBase.GetBaseName());

		string callsign = Hotwash_Names.Readable(base.GetCallsignDisplayName());
		if (callsign != "")
			return callsign;

		return base.GetOwner().GetName();
	}
}
