//! A note of one use of a medical item, which the game deletes at once.
class Hotwash_Treatment
{
	int m_iTime;
	ref Hotwash_TrackedEntity m_Medic;
	IEntity m_Patient;
	SCR_EConsumableType m_eType;
	string m_sPrefab;
}

//! Records who treated whom.
class Hotwash_Treatments : Hotwash_Part
{
	protected static const string KINDS = "BANDAGE=bandage TOURNIQUET=tourniquet SALINE=fluid MORPHINE=drug HEALTH=heal MED_KIT=heal ACE_MEDICAL_EPINEPHRINE=drug";

	protected Hotwash_EntityRegistry m_Registry;
	protected ref array<ref Hotwash_Treatment> m_aNotes = {};

	void Hotwash_Treatments(notnull Hotwash_EntityRegistry registry)
	{
		m_Registry = registry;
		Hotwash_Counts.Expect("treatments");
	}

	void OnItemUsed(notnull Hotwash_TrackedEntity user, notnull IEntity item)
	{
		Hotwash_Session session = Listening();
		SCR_ConsumableItemComponent consumable = SCR_ConsumableItemComponent.Cast(item.FindComponent(SCR_ConsumableItemComponent));
		if (!session || !consumable)
			return;

		Hotwash_Treatment note = new Hotwash_Treatment();
		note.m_iTime = session.Now();
		note.m_Medic = user;
		note.m_Patient = consumable.GetTargetCharacter();
		if (!note.m_Patient)
			note.m_Patient = user.m_Entity;

		note.m_eType = consumable.GetConsumableType();
		note.m_sPrefab = Hotwash_Names.PrefabOf(item);
		m_aNotes.Insert(note);
	}

	override void Restart()
	{
		m_aNotes.Clear();
	}

	override void Update(notnull Hotwash_Session session, int now)
	{
		while (!m_aNotes.IsEmpty())
		{
			Hotwash_Treatment note = m_aNotes[0];
			m_aNotes.RemoveOrdered(0);
			Report(session, note);
		}
	}

	protected void Report(notnull Hotwash_Session session, notnull Hotwash_Treatment note)
	{
		// Mods add medical items, and others such as face paint.
		string type = typename.EnumToString(SCR_EConsumableType, note.m_eType);
		string kind = Hotwash_Words.Find(KINDS, type);
		Hotwash_TrackedEntity patient = m_Registry.Track(note.m_Patient);
		if (!patient || (kind == "" && !type.Contains("MEDICAL")))
			return;

		Hotwash_Json json = session.NewEvent("treated", note.m_iTime);
		json.AddInt("patient", patient.DeclaredId(session));
		json.AddInt("medic", note.m_Medic.DeclaredId(session));
		json.AddIfKnown("kind", kind);
		json.AddText("item", Hotwash_Names.OfPath(note.m_sPrefab));
		session.AddEvent(json);
		Hotwash_Counts.Add("treatments");
	}
}
