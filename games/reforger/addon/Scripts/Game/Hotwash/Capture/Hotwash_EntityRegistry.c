//! Every unit and vehicle in the world, kept up by the game's events. The world is searched only once, at the start.
class Hotwash_EntityRegistry
{
	ref array<ref Hotwash_TrackedEntity> m_aUnits = {};
	ref array<ref Hotwash_TrackedEntity> m_aVehicles = {};

	//! Everything that this recording has removed, in case the news has to be repeated.
	ref array<int> m_aRemovedIds = {};

	//! Must be set before the first unit is tracked.
	Hotwash_ShotListener m_ShotListener;

	protected Hotwash_Players m_Players;
	protected ref map<EntityID, Hotwash_TrackedEntity> m_mByEntity = new map<EntityID, Hotwash_TrackedEntity>();
	protected int m_iLastId;

	void Hotwash_EntityRegistry(notnull Hotwash_Players players)
	{
		m_Players = players;
	}

	int Count()
	{
		return m_aUnits.Count() + m_aVehicles.Count();
	}

	//! Finds what was placed in the world, which may raise no event.
	void FindExisting()
	{
		BaseWorld world = GetGame().GetWorld();
		vector mins, maxs;
		world.GetBoundBox(mins, maxs);
		world.QueryEntitiesByAABB(mins, maxs, OnFound, null, EQueryEntitiesFlags.DYNAMIC);
	}

	//! Starts tracking it if need be. Null for what is neither a unit, a vehicle nor a static weapon.
	Hotwash_TrackedEntity Track(IEntity entity)
	{
		Hotwash_TrackedEntity tracked = Find(entity);
		if (tracked || !entity)
			return tracked;

		SCR_ChimeraCharacter character = SCR_ChimeraCharacter.Cast(entity);
		if (character)
		{
			tracked = Hotwash_Unit.Of(character, m_Players, m_ShotListener);
			m_aUnits.Insert(tracked);
		}
		else if (Hotwash_Vehicle.OwnerOfPart(entity) == entity)
		{
			tracked = Hotwash_Vehicle.Of(entity);
			m_aVehicles.Insert(tracked);
		}
		else
		{
			return null;
		}

		m_iLastId++;
		tracked.m_iId = m_iLastId;
		tracked.m_Entity = entity;
		tracked.m_EntityId = entity.GetID();
		m_mByEntity.Set(tracked.m_EntityId, tracked);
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

	//! Counts a unit that has just been sampled among the crew of the vehicle that it sits in.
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
	Hotwash_TrackedEntity FindResponsible(IEntity entity, int playerId, bool collision = false)
	{
		Hotwash_TrackedEntity unit = Hotwash_Unit.Cast(Find(entity));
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

	Hotwash_TrackedEntity FindInstigator(Instigator instigator, bool collision = false)
	{
		if (!instigator)
			return null;

		return FindResponsible(instigator.GetInstigatorEntity(), instigator.GetInstigatorPlayerID(), collision);
	}

	//! While recording, the next frame reports it gone and drops it.
	void OnDeleted(IEntity entity)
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

	//! For a new recording, which knows nothing of the last one's ids and times.
	void Restart()
	{
		m_aRemovedIds.Clear();
		foreach (EntityID entityId, Hotwash_TrackedEntity tracked : m_mByEntity)
		{
			tracked.Restart();
		}
	}

	//! After a loss, has the next frame say everything again.
	void Resend(notnull Hotwash_Session session)
	{
		foreach (EntityID entityId, Hotwash_TrackedEntity tracked : m_mByEntity)
		{
			tracked.ForgetSent();
		}

		foreach (int id : m_aRemovedIds)
		{
			session.AddRemoval(id);
		}
	}

	protected bool OnFound(IEntity e)
	{
		Track(e);
		return true;
	}
}
