//! Records deaths, each with the killer that the game names. Only a hit just before it gives a death its weapon and
//! range. Hotwash follows a slower death back to its wound.
class Hotwash_Kills : Hotwash_Part
{
	protected static const int INSTANT_DEATH_MS = 2000;

	protected Hotwash_EntityRegistry m_Registry;
	protected Hotwash_GameMasters m_GameMasters;
	protected ref array<ref Hotwash_Blow> m_aDeaths = {};

	void Hotwash_Kills(notnull SCR_BaseGameMode mode, notnull Hotwash_EntityRegistry registry, notnull Hotwash_GameMasters gameMasters)
	{
		m_Registry = registry;
		m_GameMasters = gameMasters;
		Hotwash_Counts.Expect("kills killsWithWeapon kills.delayed");

		// Players, AI and vehicles all come this way. Listening for killed players too would count them twice.
		mode.GetOnControllableDestroyed().Insert(OnDestroyed);
	}

	override void Restart()
	{
		m_aDeaths.Clear();
	}

	override void Update(notnull Hotwash_Session session, int now)
	{
		while (!m_aDeaths.IsEmpty())
		{
			Hotwash_Blow death = m_aDeaths[0];
			m_aDeaths.RemoveOrdered(0);
			if (!death.m_Victim)
				death.m_Victim = m_Registry.Track(death.m_Source);

			if (death.m_Victim && death.m_Victim.m_iTimeOfDeath < 0 && death.m_Victim.DeclaredId(session) != Hotwash_Hit.UNKNOWN)
				Report(session, death);
		}
	}

	protected void Report(notnull Hotwash_Session session, notnull Hotwash_Blow death)
	{
		Hotwash_TrackedEntity victim = death.m_Victim;
		victim.m_iTimeOfDeath = death.m_iTime;
		Hotwash_Hit kill = new Hotwash_Hit();
		kill.m_iVictim = victim.m_iId;
		kill.m_iTime = death.m_iTime;
		Hotwash_TrackedEntity killer = m_Registry.FindResponsible(death.m_Blame);
		if (killer)
			kill.m_iAttacker = killer.DeclaredId(session);

		// A crew dies with its vehicle, without a hit of its own.
		Hotwash_Unit unit = Hotwash_Unit.Cast(victim);
		bool explained = Explain(kill, death.m_Blame, victim.m_LastHit);
		if (!explained && unit && unit.m_Vehicle)
			explained = Explain(kill, death.m_Blame, unit.m_Vehicle.m_LastHit);

		session.AddEvent(kill.NewEvent(session, "killed"));
		Hotwash_Counts.Add("kills");
		Hotwash_Hit wound = victim.m_LastHit;
		if (kill.m_sWeapon != "" || (wound && wound.m_sWeapon != ""))
			Hotwash_Counts.Add("killsWithWeapon");

		if (wound && !explained)
			Hotwash_Counts.Add("kills.delayed");

		if (death.m_Blame.IsGameMaster())
			m_GameMasters.Report(session, death.m_Blame.m_iPlayerId, "killed", victim.m_Entity, death.m_iTime);
	}

	//! True if this hit is what killed.
	protected static bool Explain(notnull Hotwash_Hit kill, notnull Hotwash_Blame blame, Hotwash_Hit hit)
	{
		if (!hit)
			return false;

		// The game names a player, not the life in which they fired. It names a vehicle, not who drove it.
		bool samePlayer = blame.m_iPlayerId > 0 && blame.m_iPlayerId == hit.m_iPlayerId;
		bool instant = kill.m_iTime - hit.m_iLastTime <= INSTANT_DEATH_MS;
		bool sameVehicle = instant && blame.m_Entity && blame.m_Entity == hit.m_Blamed;
		if (!blame.IsGameMaster() && (samePlayer || sameVehicle))
			kill.m_iAttacker = hit.m_iAttacker;

		if (!instant || kill.m_iAttacker != hit.m_iAttacker)
			return false;

		kill.m_sWeapon = hit.m_sWeapon;
		kill.m_iCentimetres = hit.m_iCentimetres;
		return true;
	}

	protected void OnDestroyed(notnull SCR_InstigatorContextData instigatorContextData)
	{
		Hotwash_Session session = Listening();
		if (!session)
			return;

		Hotwash_Blow death = new Hotwash_Blow(session, instigatorContextData.GetInstigator());
		death.m_Blame.m_Entity = instigatorContextData.GetKillerEntity();
		death.m_Source = instigatorContextData.GetVictimEntity();
		death.m_Victim = m_Registry.Find(death.m_Source);
		m_aDeaths.Insert(death);
	}
}
