//! Who holds and who attacks each base and each of Capture & Hold's sectors.
class Hotwash_Objectives : Hotwash_PolledPart
{
	//! The game's bases and areas, each at the index of its objective. One that is deleted turns null.
	protected ref array<IEntity> m_aThings = {};
	protected ref array<ref Hotwash_Objective> m_aObjectives = {};
	protected int m_iLastId;

	void Hotwash_Objectives()
	{
		m_iOffsetMs = 600;
	}

	override void Restart()
	{
		m_aThings.Clear();
		m_aObjectives.Clear();
		super.Restart();
	}

	override void Resend()
	{
		foreach (Hotwash_Objective objective : m_aObjectives)
		{
			objective.m_bSent = false;
		}
	}

	override protected void Poll(notnull Hotwash_Session session)
	{
		for (int i = m_aThings.Count() - 1; i >= 0; i--)
		{
			if (m_aThings[i])
				continue;

			m_aObjectives[i].ReportRemoved(session);
			m_aObjectives.RemoveOrdered(i);
			m_aThings.RemoveOrdered(i);
		}

		array<SCR_MilitaryBaseComponent> bases = {};
		SCR_MilitaryBaseSystem baseSystem = SCR_MilitaryBaseSystem.GetInstance();
		if (baseSystem)
			baseSystem.GetBases(bases);

		foreach (SCR_MilitaryBaseComponent base : bases)
		{
			if (base)
				CheckBase(session, base);
		}

		SCR_CaptureAndHoldManager sectors = SCR_CaptureAndHoldManager.GetAreaManager();
		for (int index = 0; sectors && index < sectors.GetAreaCount(); index++)
		{
			SCR_CaptureAndHoldArea area = sectors.GetArea(index);
			if (area)
				CheckSector(session, area);
		}
	}

	protected void CheckBase(notnull Hotwash_Session session, notnull SCR_MilitaryBaseComponent base)
	{
		// Conflict's world has more bases than a round uses.
		SCR_CampaignMilitaryBaseComponent conflictBase = SCR_CampaignMilitaryBaseComponent.Cast(base);
		if (conflictBase && !conflictBase.IsInitialized())
			return;

		Hotwash_Objective objective = ObjectiveOf(base.GetOwner(), "base");
		Faction holder = base.GetFaction();
		Faction attacker = base.GetCapturingFaction();
		if (attacker == holder)
			attacker = null;

		if (!objective.IsNews(holder, attacker))
			return;

		objective.m_sName = NameOf(base);
		objective.m_vPosition = base.GetOwner().GetOrigin();
		objective.m_iRadius = base.GetRadius();
		objective.m_bHeadquarters = conflictBase && conflictBase.IsHQ();
		objective.Report(session, holder, attacker);
	}

	protected void CheckSector(notnull Hotwash_Session session, notnull SCR_CaptureAndHoldArea area)
	{
		Hotwash_Objective objective = ObjectiveOf(area, "sector");
		Faction holder = area.GetOwningFaction();
		if (!objective.IsNews(holder, null))
			return;

		objective.m_sName = Hotwash_Names.Readable(area.GetAreaSymbol());
		objective.m_vPosition = area.GetOrigin();
		objective.Report(session, holder, null);
	}

	protected Hotwash_Objective ObjectiveOf(notnull IEntity thing, string kind)
	{
		int index = m_aThings.Find(thing);
		if (index >= 0)
			return m_aObjectives[index];

		m_iLastId++;
		Hotwash_Objective objective = new Hotwash_Objective();
		objective.m_sId = m_iLastId.ToString();
		objective.m_sKind = kind;
		m_aThings.Insert(thing);
		m_aObjectives.Insert(objective);
		Hotwash_Counts.Add("objectives");
		return objective;
	}

	protected static string NameOf(notnull SCR_MilitaryBaseComponent base)
	{
		SCR_CampaignMilitaryBaseComponent conflictBase = SCR_CampaignMilitaryBaseComponent.Cast(base);
		if (conflictBase)
			return Hotwash_Names.OfPlace(conflictBase.GetBaseName());

		string callsign = Hotwash_Names.Readable(base.GetCallsignDisplayName());
		if (callsign != "")
			return callsign;

		return base.GetOwner().GetName();
	}
}
