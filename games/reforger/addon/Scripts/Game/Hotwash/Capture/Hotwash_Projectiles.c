//! Follows grenades, smoke, rockets, shells and mines, and records explosions.
//! Only some ammunition announces its blast, so one that vanishes in flight has gone off too.
class Hotwash_Projectiles : Hotwash_Part
{
	//! A blast or its damage this near to a warhead is that warhead's, if the game blames the same person.
	protected static const float SAME_BLAST_METRES = 50;

	//! A blast is followed at once by its damage.
	protected static const int AFTERMATH_MS = 2000;

	protected static const int MOST_FLIGHTS = 1000;

	ref Hotwash_ShotHistory m_Shots = new Hotwash_ShotHistory();

	protected Hotwash_EntityRegistry m_Registry;
	protected ref array<ref Hotwash_Flight> m_aFlights = {};
	protected ref array<ref Hotwash_Blow> m_aAnnounced = {};
	protected ref array<ref Hotwash_Blow> m_aPlacedMines = {};
	protected ref array<ref Hotwash_Blow> m_aRecentBlasts = {};
	protected int m_iLastId;
	protected bool m_bResend;

	void Hotwash_Projectiles(notnull Hotwash_EntityRegistry registry)
	{
		m_Registry = registry;
		Hotwash_Counts.Expect("projectiles explosions explosions.announced");
		SCR_ExplosionAmmoEffect.GetOnExplosionAmmoEffect().Insert(OnExplosion);
		SCR_PlaceableInventoryItemComponent.GetOnPlacementDoneInvoker().Insert(OnItemPlaced);
	}

	override void Detach()
	{
		SCR_ExplosionAmmoEffect.GetOnExplosionAmmoEffect().Remove(OnExplosion);
		SCR_PlaceableInventoryItemComponent.GetOnPlacementDoneInvoker().Remove(OnItemPlaced);
	}

	override void Restart()
	{
		m_Shots.Clear();
		m_aFlights.Clear();
		m_aAnnounced.Clear();
		m_aPlacedMines.Clear();
		m_aRecentBlasts.Clear();
	}

	override void Resend()
	{
		m_bResend = true;
	}

	void Follow(string kind, notnull IEntity projectile, notnull Hotwash_Shot shot)
	{
		if (m_Guard.IsOff() || m_aFlights.Count() >= MOST_FLIGHTS)
			return;

		m_iLastId++;
		m_aFlights.Insert(new Hotwash_Flight(m_iLastId, kind, projectile, shot));
		Hotwash_Counts.Add("projectiles");
	}

	//! The warhead behind damage whose source is only a fragment, or null.
	Hotwash_Shot BlastBehind(notnull Hotwash_Blow damage, int attacker)
	{
		for (int i = m_aRecentBlasts.Count() - 1; i >= 0; i--)
		{
			Hotwash_Blow blast = m_aRecentBlasts[i];
			if (Fits(blast.m_Shot, blast.m_vPosition, damage, attacker))
				return blast.m_Shot;
		}

		int index = FindFlight(damage, attacker);
		if (index < 0)
			return null;

		m_aFlights[index].m_Shot.m_bWentOff = true;
		return m_aFlights[index].m_Shot;
	}

	override void Update(notnull Hotwash_Session session, int now)
	{
		while (!m_aRecentBlasts.IsEmpty() && now - m_aRecentBlasts[0].m_iTime > AFTERMATH_MS)
		{
			m_aRecentBlasts.RemoveOrdered(0);
		}

		while (!m_aPlacedMines.IsEmpty())
		{
			Hotwash_Blow mine = m_aPlacedMines[0];
			m_aPlacedMines.RemoveOrdered(0);
			if (mine.m_Source)
				LayMine(session, mine);
		}

		while (!m_aAnnounced.IsEmpty())
		{
			Hotwash_Blow blast = m_aAnnounced[0];
			m_aAnnounced.RemoveOrdered(0);
			Explain(session, blast);
		}

		bool resend = m_bResend;
		m_bResend = false;
		for (int i = m_aFlights.Count() - 1; i >= 0; i--)
		{
			Hotwash_Flight flight = m_aFlights[i];
			if (!flight.m_Entity || !flight.Follow(session, now))
			{
				m_aFlights.RemoveOrdered(i);
				End(session, flight, now);
			}
			else if (resend)
			{
				flight.Resend(session, now);
			}
		}
	}

	protected void End(notnull Hotwash_Session session, notnull Hotwash_Flight flight, int now)
	{
		// A mine also vanishes when it is cleared.
		if (flight.m_Entity || flight.Burns() || (flight.m_sKind == "mine" && !flight.m_Shot.m_bWentOff))
		{
			flight.End(session, "gone", now);
			return;
		}

		flight.End(session, "exploded", now);
		Hotwash_Blow blast = new Hotwash_Blow(session, null);
		blast.m_vPosition = flight.m_vPosition;
		blast.m_Shot = flight.m_Shot;
		Report(session, blast);
	}

	protected void LayMine(notnull Hotwash_Session session, notnull Hotwash_Blow mine)
	{
		Hotwash_Shot shot = ShotOf(session, mine);
		shot.m_vOrigin = mine.m_Source.GetOrigin();
		shot.m_bHasOrigin = true;
		m_Shots.Add(mine.m_Source, shot);
		Follow("mine", mine.m_Source, shot);
	}

	protected void Explain(notnull Hotwash_Session session, notnull Hotwash_Blow blast)
	{
		Hotwash_Shot unseen;
		int attacker = Hotwash_Hit.UNKNOWN;
		if (!blast.m_Shot)
		{
			unseen = ShotOf(session, blast);
			attacker = unseen.m_iShooter;
		}

		int index = FindFlight(blast, attacker);
		if (index >= 0)
		{
			Hotwash_Flight flight = m_aFlights[index];
			if (flight.Burns())
				return;

			m_aFlights.RemoveOrdered(index);
			flight.m_vPosition = blast.m_vPosition;
			flight.End(session, "exploded", blast.m_iTime);
			blast.m_Shot = flight.m_Shot;
		}

		if (!blast.m_Shot)
			blast.m_Shot = unseen;

		Report(session, blast);
	}

	protected Hotwash_Shot ShotOf(notnull Hotwash_Session session, notnull Hotwash_Blow blow)
	{
		Hotwash_Shot shot = new Hotwash_Shot();
		shot.m_iTime = blow.m_iTime;
		shot.m_iPlayerId = blow.m_Blame.m_iPlayerId;
		shot.m_sWeapon = blow.SourceName();
		Hotwash_TrackedEntity attacker = m_Registry.FindResponsible(blow.m_Blame);
		if (attacker)
			shot.m_iShooter = attacker.DeclaredId(session);

		return shot;
	}

	//! The flight that the blow came from, or else the nearest that fits it. -1 if there is none.
	protected int FindFlight(notnull Hotwash_Blow blow, int attacker)
	{
		int best = -1;
		float nearest = SAME_BLAST_METRES;
		foreach (int i, Hotwash_Flight flight : m_aFlights)
		{
			if (flight.m_Shot == blow.m_Shot)
				return i;

			if (blow.m_Shot || flight.Burns() || !Fits(flight.m_Shot, flight.m_vPosition, blow, attacker))
				continue;

			// A mine that is still there has not gone off.
			float distance = vector.Distance(flight.m_vPosition, blow.m_vPosition);
			if (distance < nearest && (flight.m_sKind != "mine" || !flight.m_Entity))
			{
				best = i;
				nearest = distance;
			}
		}

		return best;
	}

	protected static bool Fits(notnull Hotwash_Shot shot, vector position, notnull Hotwash_Blow blow, int attacker)
	{
		bool samePlayer = shot.m_iPlayerId > 0 && shot.m_iPlayerId == blow.m_Blame.m_iPlayerId && !blow.m_Blame.IsGameMaster();
		return (samePlayer || shot.m_iShooter == attacker) && vector.Distance(position, blow.m_vPosition) < SAME_BLAST_METRES;
	}

	protected void Report(notnull Hotwash_Session session, notnull Hotwash_Blow blast)
	{
		Hotwash_Json json = session.NewEvent("explosion", blast.m_iTime);
		json.AddPosition("position", blast.m_vPosition);
		json.AddText("weapon", blast.m_Shot.m_sWeapon);
		json.AddInt("attacker", blast.m_Shot.m_iShooter);
		session.AddEvent(json);
		m_aRecentBlasts.Insert(blast);
		Hotwash_Counts.Add("explosions");
	}

	protected void OnExplosion(IEntity pHitEntity, inout vector outMat[3], IEntity damageSource, notnull Instigator instigator, string colliderName, float speed)
	{
		Hotwash_Session session = Listening();
		if (!session)
			return;

		Hotwash_Blow blast = new Hotwash_Blow(session, instigator);
		blast.m_vPosition = outMat[0];
		blast.SetSource(damageSource, m_Shots);
		m_aAnnounced.Insert(blast);
		Hotwash_Counts.Add("explosions.announced");
	}

	protected void OnItemPlaced(ChimeraCharacter placingCharacter, SCR_PlaceableInventoryItemComponent placedItemIIC)
	{
		Hotwash_Session session = Listening();
		if (!session || !SCR_MineInventoryItemComponent.Cast(placedItemIIC))
			return;

		Hotwash_Blow mine = new Hotwash_Blow(session, null);
		mine.m_Blame.m_Entity = placingCharacter;
		mine.m_Source = placedItemIIC.GetOwner();
		m_aPlacedMines.Insert(mine);
	}
}
