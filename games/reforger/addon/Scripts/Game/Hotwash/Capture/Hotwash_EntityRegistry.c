//! Every unit and vehicle in the world, kept up by the game's events. The world is searched only once, at the start.
class Hotwash_EntityRegistry : Hotwash_Part
{
	//! Reforger Lobby keeps each spectator's character 100 km up.
	protected static const float HIGHEST_METRES = 20000;

	ref array<ref Hotwash_TrackedEntity> m_aUnits = {};
	ref array<ref Hotwash_TrackedEntity> m_aVehicles = {};

	//! Everything that this recording has removed, in case the news has to be repeated.
	ref array<int> m_aRemovedIds = {};

	//! Must be set before the first entity is tracked.
	Hotwash_Listener m_Listener;

	protected Hotwash_Players m_Players;
	protected ref array<string> m_aIgnoredPrefabs = {};
	protected ref map<EntityID, Hotwash_TrackedEntity> m_mByEntity = new map<EntityID, Hotwash_TrackedEntity>();
	protected int m_iLastId;
	protected bool m_bSearched;
	protected bool m_bResend;
	protected int m_iTurn;

	//! What has spawned and is not tracked yet.
	protected ref array<IEntity> m_aSpawned = {};
	protected bool m_bRetrying;

	void Hotwash_EntityRegistry(notnull SCR_BaseGameMode mode, notnull Hotwash_Players players, string ignoredPrefabs)
	{
		m_Players = players;
		ignoredPrefabs.Split(",", m_aIgnoredPrefabs, true);
		Hotwash_Counts.Expect("spawns");
		mode.GetOnControllableSpawned().Insert(OnSpawned);
		mode.GetOnControllableDeleted().Insert(OnDeleted);
	}

	int Count()
	{
		return m_aUnits.Count() + m_aVehicles.Count();
	}

	override void Watch()
	{
		if (!m_bSearched)
			FindExisting();

		TrackSpawned();

		// In case a framework keeps its spawns to itself.
		m_iTurn = (m_iTurn + 1) % 1000000;
		Hotwash_Player player = m_Players.Find(m_Players.IdInTurn(m_iTurn));
		if (player)
			Track(GetGame().GetPlayerManager().GetPlayerControlledEntity(m_Players.IdInTurn(m_iTurn)));
	}

	override void Update(notnull Hotwash_Session session, int now)
	{
		if (!m_bResend)
			return;

		m_bResend = false;
		foreach (int id : m_aRemovedIds)
		{
			session.AddRemoval(id);
		}
	}

	//! Starts tracking it if need be. Null for a spectator, and for what is neither a unit, a vehicle nor a static weapon.
	Hotwash_TrackedEntity Track(IEntity entity)
	{
		Hotwash_TrackedEntity tracked = Find(entity);
		if (tracked || !entity)
			return tracked;

		SCR_ChimeraCharacter character = SCR_ChimeraCharacter.Cast(entity);
		if (character && !IsSpectator(character))
			tracked = Hotwash_Unit.Of(character, m_Players);
		else if (!character && Hotwash_Vehicle.OwnerOfPart(entity) == entity)
			tracked = Hotwash_Vehicle.Of(entity);
		else
			return null;

		tracked.m_EntityId = entity.GetID();
		if (character)
			m_aUnits.Insert(tracked);
		else
			m_aVehicles.Insert(tracked);

		m_iLastId++;
		tracked.m_iId = m_iLastId;
		tracked.m_Entity = entity;
		m_mByEntity.Set(tracked.m_EntityId, tracked);
		tracked.Listen(m_Listener);
		return tracked;
	}

	Hotwash_TrackedEntity Find(IEntity entity)
	{
		if (!entity)
			return null;

		// The engine may give a deleted entity's id to another.
		Hotwash_TrackedEntity tracked = m_mByEntity.Get(entity.GetID());
		if (tracked && tracked.m_Entity == entity)
			return tracked;

		return null;
	}

	//! The vehicle or static weapon of which this is a part, or null.
	Hotwash_Vehicle VehicleOf(IEntity part)
	{
		return Hotwash_Vehicle.Cast(Track(Hotwash_Vehicle.OwnerOfPart(part)));
	}

	//! Counts a unit that is about to be sampled among the crew of the vehicle that it sits in.
	void UpdateSeat(notnull Hotwash_Unit unit)
	{
		BaseCompartmentSlot slot = unit.CurrentSlot();
		if (!slot)
		{
			unit.m_Vehicle = null;
		}
		else if (slot != unit.m_Slot)
		{
			unit.m_Vehicle = VehicleOf(slot.GetOwner());
			unit.m_iSeat = Hotwash_Vehicle.SeatOf(slot);
		}

		unit.m_Slot = slot;
		Hotwash_Vehicle vehicle = Hotwash_Vehicle.Cast(unit.m_Vehicle);
		if (vehicle)
			vehicle.CountAboard(unit);
	}

	//! The unit that is responsible for a shot or a hit. What a turret does is its gunner's doing, and a collision the driver's.
	//! For a player the game names whatever they control by now, which may be a spectator.
	Hotwash_TrackedEntity FindResponsible(notnull Hotwash_Blame blame, bool collision = false)
	{
		if (blame.IsGameMaster())
			return null;

		IEntity entity = blame.m_Entity;
		int playerId = blame.m_iPlayerId;
		Hotwash_TrackedEntity unit = Hotwash_Unit.Cast(Track(entity));
		if (unit)
			return unit;

		Hotwash_Player player = m_Players.Find(playerId);
		if (player && player.m_Unit)
			return player.m_Unit;

		Hotwash_Vehicle vehicle = VehicleOf(entity);
		if (!vehicle)
			return null;

		return vehicle.Operator(entity, collision);
	}

	//! While recording, the next frame reports it gone and drops it.
	protected void OnDeleted(IEntity entity)
	{
		Hotwash_TrackedEntity tracked = Find(entity);
		if (!tracked)
			return;

		tracked.m_Entity = null;
		if (Hotwash_Session.Current())
			return;

		RemoveFromIndex(tracked);
		m_aUnits.RemoveItem(tracked);
		m_aVehicles.RemoveItem(tracked);
	}

	void RemoveFromIndex(notnull Hotwash_TrackedEntity tracked)
	{
		if (m_mByEntity.Get(tracked.m_EntityId) == tracked)
			m_mByEntity.Remove(tracked.m_EntityId);
	}

	override void Restart()
	{
		m_aRemovedIds.Clear();
		foreach (EntityID entityId, Hotwash_TrackedEntity tracked : m_mByEntity)
		{
			tracked.Restart();
		}
	}

	override void Resend()
	{
		m_bResend = true;
		foreach (EntityID entityId, Hotwash_TrackedEntity tracked : m_mByEntity)
		{
			tracked.ForgetSent();
		}
	}

	override void Detach()
	{
		foreach (EntityID entityId, Hotwash_TrackedEntity tracked : m_mByEntity)
		{
			tracked.StopListening();
		}
	}

	//! Finds what was placed in the world, which may raise no event.
	protected void FindExisting()
	{
		BaseWorld world = GetGame().GetWorld();
		vector mins, maxs;
		world.GetBoundBox(mins, maxs);
		world.QueryEntitiesByAABB(mins, maxs, OnFound, null, EQueryEntitiesFlags.DYNAMIC);
		m_bSearched = true;
	}

	//! One that throws gets a second try.
	protected void TrackSpawned()
	{
		while (!m_aSpawned.IsEmpty())
		{
			IEntity entity = m_aSpawned[0];
			bool lastTry = m_bRetrying;
			m_bRetrying = !lastTry;
			if (lastTry)
				m_aSpawned.RemoveOrdered(0);

			Track(entity);
			m_bRetrying = false;
			if (!lastTry)
				m_aSpawned.RemoveOrdered(0);
		}
	}

	protected bool IsSpectator(notnull IEntity character)
	{
		vector origin = character.GetOrigin();
		if (origin[1] > HIGHEST_METRES)
			return true;

		string prefab = Hotwash_Names.PrefabOf(character);
		foreach (string ignored : m_aIgnoredPrefabs)
		{
			string word = ignored.Trim();
			if (word != "" && prefab.Contains(word))
				return true;
		}

		return false;
	}

	protected void OnSpawned(IEntity entity)
	{
		Hotwash_Counts.Add("spawns");
		if (!m_Guard.IsOff())
			m_aSpawned.Insert(entity);
	}

	protected bool OnFound(IEntity e)
	{
		if (SCR_ChimeraCharacter.Cast(e) || Vehicle.Cast(e) || Turret.Cast(e))
			m_aSpawned.Insert(e);

		return true;
	}
}
