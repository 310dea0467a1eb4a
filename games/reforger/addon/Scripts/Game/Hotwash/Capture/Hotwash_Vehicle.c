//! A vehicle or a static weapon, with or without anyone in it.
class Hotwash_Vehicle : Hotwash_TrackedEntity
{
	// Seats, as the feed numbers them.
	static const int DRIVER = 1;
	static const int GUNNER = 2;
	static const int COMMANDER = 3;
	static const int PASSENGER = 4;

	protected static const float DEGREES_A_RADIAN = 57.29578;

	protected bool m_bStatic;
	protected string m_sClass;

	//! The first turret that a gunner was seen in, and whose seat it is.
	protected TurretComponent m_Turret;
	protected BaseCompartmentSlot m_TurretSlot;

	//! Those aboard in the last frame, and those counted so far for the next.
	protected ref array<Hotwash_Unit> m_aCrew = {};
	protected ref array<Hotwash_Unit> m_aCounted = {};

	static Hotwash_Vehicle Of(notnull IEntity entity)
	{
		Hotwash_Vehicle vehicle = new Hotwash_Vehicle();
		vehicle.m_bStatic = Vehicle.Cast(entity) == null;
		return vehicle;
	}

	//! The vehicle that this is a part of; failing that, the turret; else null.
	static IEntity OwnerOfPart(IEntity part)
	{
		IEntity turret;
		while (part && !Vehicle.Cast(part))
		{
			if (Turret.Cast(part))
				turret = part;

			part = part.GetParent();
		}

		if (part)
			return part;

		return turret;
	}

	//! The engine has no type for a commander's seat, so its name decides.
	static int SeatOf(notnull BaseCompartmentSlot slot)
	{
		ECompartmentType type = slot.GetType();
		if (type == ECompartmentType.PILOT)
			return DRIVER;

		string name = slot.GetCompartmentName();
		name.ToLower();
		if (name.Contains("commander"))
			return COMMANDER;

		if (type == ECompartmentType.TURRET)
			return GUNNER;

		return PASSENGER;
	}

	//! A turret may spawn before it is fitted to its vehicle, and is then no static weapon after all.
	override bool IsPresent()
	{
		return m_Entity && (!m_bStatic || OwnerOfPart(m_Entity) == m_Entity);
	}

	void CountAboard(notnull Hotwash_Unit unit)
	{
		if (unit.m_iSeat == DRIVER)
			m_aCounted.InsertAt(unit, 0);
		else
			m_aCounted.Insert(unit);
	}

	//! Who drives it, or who works this part of it. With nobody in that seat, the vehicle itself.
	Hotwash_TrackedEntity Operator(IEntity part, bool driving)
	{
		Hotwash_TrackedEntity best = this;
		foreach (Hotwash_Unit unit : m_aCrew)
		{
			if (!unit || !unit.m_Slot)
				continue;

			if (driving && unit.m_iSeat == DRIVER)
				return unit;

			if (driving || unit.m_iSeat == PASSENGER)
				continue;

			if (part != m_Entity && unit.m_Slot.GetOwner() == part)
				return unit;

			if (best == this || unit.m_iSeat == GUNNER)
				best = unit;
		}

		return best;
	}

	override void Sample(notnull Hotwash_Session session)
	{
		super.Sample(session);
		m_aCrew.Copy(m_aCounted);
		m_aCounted.Clear();
		string crew;
		foreach (Hotwash_Unit unit : m_aCrew)
		{
			if (!unit)
				continue;

			crew = Hotwash_Json.Join(crew, string.Format("[%1,%2]", unit.m_iId, unit.m_iSeat));
			if (unit.m_iSeat == GUNNER && unit.m_Slot && !m_Turret && unit.m_Slot != m_TurretSlot)
				FindTurret(unit.m_Slot);
		}

		int life = ALIVE;
		if (m_Damage && m_Damage.IsDestroyed())
			life = DEAD;

		SendRow(session, string.Format(",%1,[%2],%3%4", life, crew, Attitude(), Aim()));
	}

	override void Restart()
	{
		super.Restart();
		m_aCounted.Clear();
	}

	protected void FindTurret(notnull BaseCompartmentSlot slot)
	{
		m_TurretSlot = slot;
		TurretControllerComponent controller = TurretControllerComponent.Cast(slot.GetController());
		if (controller)
			m_Turret = controller.GetTurretComponent();
	}

	//! Pitch and roll, from how far its axes rise, since the engine does not say which way its own angles count.
	protected string Attitude()
	{
		vector right = m_Entity.GetWorldTransformAxis(0);
		vector up = m_Entity.GetWorldTransformAxis(1);
		vector forward = m_Entity.GetWorldTransformAxis(2);
		return string.Format("%1,%2", Elevation(forward), Degrees(-right[1], up[1]));
	}

	protected string Aim()
	{
		if (!m_Turret)
			return "";

		vector aim = m_Turret.GetAimingDirectionWorld();
		return string.Format(",%1,%2", Hotwash_Json.Bearing(Degrees(aim[0], aim[2])), Elevation(aim));
	}

	protected static int Elevation(vector direction)
	{
		return Degrees(direction[1], Math.Sqrt(direction[0] * direction[0] + direction[2] * direction[2]));
	}

	protected static int Degrees(float opposite, float adjacent)
	{
		return Hotwash_Json.Scaled(Math.Atan2(opposite, adjacent) * DEGREES_A_RADIAN, 1);
	}

	//! An empty vehicle has no faction in the game, so it counts for the one that it was made for.
	override protected bool LookUp(bool plain)
	{
		if (m_sClass == "")
		{
			m_sName = Label(plain);
			m_sClass = ClassOf(Vehicle.Cast(m_Entity));
		}

		FactionAffiliationComponent affiliation = FactionAffiliationComponent.Cast(m_Entity.FindComponent(FactionAffiliationComponent));
		if (!affiliation)
			return false;

		Faction faction = affiliation.GetAffiliatedFaction();
		if (!faction)
			faction = affiliation.GetDefaultAffiliatedFaction();

		string before = m_sFaction;
		m_sFaction = Hotwash_Factions.KeyOf(faction);
		return m_sFaction != before;
	}

	override protected Hotwash_Json Describe()
	{
		Hotwash_Json json = super.Describe();
		json.AddText("type", "vehicle");
		json.AddText("class", m_sClass);
		return json;
	}

	protected static string ClassOf(Vehicle vehicle)
	{
		if (!vehicle || vehicle.m_eVehicleType == EVehicleType.MORTAR)
			return "static";

		if (vehicle.FindComponent(HelicopterControllerComponent))
			return "heli";

		if (vehicle.FindComponent(AirplaneControllerComponent))
			return "plane";

		EVehicleType type = vehicle.m_eVehicleType;
		if (type == EVehicleType.APC)
			return "apc";

		if (vehicle.FindComponent(TrackedControllerComponent))
			return "tank";

		// The game has no type for boats, and trucks float too.
		if (vehicle.FindComponent(BuoyancyComponent) && !vehicle.FindComponent(VehicleWheeledSimulation))
			return "sea";

		if (type == EVehicleType.VEHICLE || type == EVehicleType.CAR)
			return "car";

		return "truck";
	}
}
