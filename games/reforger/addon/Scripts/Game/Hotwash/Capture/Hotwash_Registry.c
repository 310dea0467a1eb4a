//! Every unit and vehicle in the world, kept up by the game's events. The world is searched only once, at the start.
class Hotwash_Registry
{
	ref array<ref Hotwash_Tracked> m_aUnits = {};
	ref array<ref Hotwash_Tracked> m_aVehicles = {};

	//! Everything that this recording has removed, in case the news has to be repeated.
	ref array<int> m_aRemovedIds = {};

	protected ref map<EntityID, Hotwash_Tracked> m_mByEntity = new map<EntityID, Hotwash_Tracked>();
	protected int m_iLastId;

	int Count()
	{
		return m_aUnits.Count() + m_aVehicles.Count();
	}

	//! Finds what was placed in the world, which may raise no event.
	void Seed()
	{
		BaseWorld world = GetGame().GetWorld();
		vector mins, maxs;
		world.GetBoundBox(mins, maxs);
		world.QueryEntitiesByAABB(mins, maxs, OnFound, null, EQueryEntitiesFlags.DYNAMIC);
	}

	//! Starts tracking it if need be. Null for what is neither a unit, a vehicle nor a static weapon.
	Hotwash_Tracked Track(IEntity entity)
	{
		Hotwash_Tracked tracked = Find(entity);
		if (tracked || !entity)
			return tracked;

		SCR_ChimeraCharacter character = SCR_ChimeraCharacter.Cast(entity);
		if (character)
		{
			tracked = Hotwash_Unit.Of(character);
			m_aUnits.Insert(tracked);
		}
		else if (Hotwash_Vehicle.Around(entity) == entity)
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

	Hotwash_Tracked Find(IEntity entity)
	{
		if (!entity)
			return null;

		// The engine may give a deleted entity's id to another.
		Hotwash_Tracked tracked = m_mByEntity.Get(entity.GetID());
		if (tracked && tracked.m_Entity == entity)
			return tracked;

		return null;
	}

	//! The vehicle or static weapon of which this is a part, or null.
	Hotwash_Vehicle VehicleAround(IEntity part)
	{
		return Hotwash_Vehicle.Cast(Track(Hotwash_Vehicle.Around(part)));
	}

	//! The unit behind a deed. What a turret does is its gunner's doing, and a collision the driver's.
	Hotwash_Tracked Culprit(IEntity entity, int playerId, bool collision = false)
	{
		Hotwash_Tracked unit = Hotwash_Unit.Cast(Find(entity));
		if (unit)
			return unit;

		Hotwash_Player player = Hotwash_Recorder.Get().m_Players.Find(playerId);
		if (player && player.m_Unit)
			return player.m_Unit;

		Hotwash_Vehicle vehicle = VehicleAround(entity);
		if (!vehicle)
			return null;

		return vehicle.Operator(entity, collision);
	}

	Hotwash_Tracked Instigated(Instigator instigator, bool collision = false)
	{
		if (!instigator)
			return null;

		return Culprit(instigator.GetInstigatorEntity(), instigator.GetInstigatorPlayerID(), collision);
	}

	//! While recording, the next frame reports it gone and drops it.
	void OnDeleted(IEntity entity)
	{
		Hotwash_Tracked tracked = Find(entity);
		if (!tracked)
			return;

		tracked.m_Entity = null;
		if (Hotwash_Session.Current())
			return;

		Unlist(tracked);
		m_aUnits.RemoveItem(tracked);
		m_aVehicles.RemoveItem(tracked);
	}

	void Unlist(notnull Hotwash_Tracked tracked)
	{
		if (m_mByEntity.Get(tracked.m_EntityId) == tracked)
			m_mByEntity.Remove(tracked.m_EntityId);
	}

	//! For a new recording, which knows nothing of the last one's ids and times.
	void Restart()
	{
		m_aRemovedIds.Clear();
		foreach (EntityID entityId, Hotwash_Tracked tracked : m_mByEntity)
		{
			tracked.Restart();
		}
	}

	//! After a loss, has the next frame say everything again.
	void Repeat(notnull Hotwash_Session session)
	{
		foreach (EntityID entityId, Hotwash_Tracked tracked : m_mByEntity)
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
