//! Hears of the shots of every unit.
class Hotwash_ShotListener : Managed
{
	void OnShot(notnull Hotwash_TrackedEntity unit, BaseWeaponComponent weapon, IEntity projectile)
	{
	}
}

//! One life of a player or an AI. A respawn is a new unit, which Hotwash ties to the last by the player's UID.
class Hotwash_Unit : Hotwash_TrackedEntity
{
	ref Hotwash_ShotHistory m_Shots = new Hotwash_ShotHistory();

	//! Where it sat in the last frame. Both are null on foot.
	BaseCompartmentSlot m_Slot;
	Hotwash_TrackedEntity m_Vehicle;
	int m_iSeat;

	protected SCR_ChimeraCharacter m_Character;
	protected CharacterControllerComponent m_Controller;
	protected CompartmentAccessComponent m_Access;
	protected PlayerManager m_PlayerManager;
	protected Hotwash_Players m_Players;
	protected Hotwash_ShotListener m_ShotListener;

	protected bool m_bDead;
	protected int m_iPlayerId;
	protected string m_sUid;
	protected string m_sGroup;
	protected string m_sRole;

	static Hotwash_Unit Of(notnull SCR_ChimeraCharacter character, Hotwash_Players players, Hotwash_ShotListener listener)
	{
		Hotwash_Unit unit = new Hotwash_Unit();
		unit.m_Character = character;
		unit.m_PlayerManager = GetGame().GetPlayerManager();
		unit.m_Players = players;
		unit.m_ShotListener = listener;

		// The engine does not say who fired, so each unit listens for itself.
		EventHandlerManagerComponent events = EventHandlerManagerComponent.Cast(character.FindComponent(EventHandlerManagerComponent));
		if (events)
			unit.Listen(events);

		return unit;
	}

	override void Restart()
	{
		super.Restart();
		m_Shots = new Hotwash_ShotHistory();
	}

	override void Sample(notnull Hotwash_Session session)
	{
		if (!m_Controller || !m_Access)
		{
			m_Controller = m_Character.GetCharacterController();
			m_Access = m_Character.GetCompartmentAccessComponent();
		}

		int life = Life();
		m_bDead = life == DEAD;
		if (!m_bDead && m_PlayerManager.GetPlayerIdFromControlledEntity(m_Entity) != m_iPlayerId)
			m_iFramesToLookup = 0;

		super.Sample(session);
		SendRow(session, life, "");
	}

	//! Null on foot.
	BaseCompartmentSlot CurrentSlot()
	{
		if (!m_Access)
			return null;

		return m_Access.GetCompartment();
	}

	//! The turret's weapon for a gunner, else the one in hand. It may be null.
	BaseWeaponComponent Weapon()
	{
		if (!m_Entity)
			return null;

		BaseWeaponManagerComponent weapons = m_Character.GetWeaponManager();
		BaseCompartmentSlot slot = CurrentSlot();
		TurretControllerComponent turret;
		if (slot)
			turret = TurretControllerComponent.Cast(slot.GetController());

		if (turret)
			weapons = turret.GetWeaponManager();

		if (!weapons)
			return null;

		return weapons.GetCurrentWeapon();
	}

	//! A body keeps who it was: by then the game has taken its player and its group away.
	override protected bool LookUp()
	{
		if (m_bDead && m_sName != "")
			return false;

		string before = Summary();
		m_sRole = Hotwash_Names.OfEntity(m_Entity);
		LookUpPerson();
		m_sFaction = Hotwash_Factions.KeyOf(m_Character.GetFaction());
		m_sGroup = Hotwash_Names.OfGroup(Group());
		return Summary() != before;
	}

	override protected Hotwash_Json Describe()
	{
		Hotwash_Json json = super.Describe();
		json.AddText("type", "unit");
		json.AddBool("isPlayer", m_iPlayerId > 0);
		json.AddText("uid", m_sUid);
		json.AddText("group", m_sGroup);
		json.AddText("role", m_sRole);
		return json;
	}

	protected string Summary()
	{
		return string.Format("%1|%2|%3|%4|%5|%6", m_sName, m_sUid, m_iPlayerId, m_sFaction, m_sGroup, m_sRole);
	}

	//! A unit whose player lost the connection keeps the name. One that a Game Master lets go gets its own back.
	protected void LookUpPerson()
	{
		bool released = m_Players.Find(m_iPlayerId) != null;
		m_iPlayerId = m_PlayerManager.GetPlayerIdFromControlledEntity(m_Entity);
		Hotwash_Player player = m_Players.Find(m_iPlayerId);
		if (player)
		{
			player.m_Unit = this;
			m_sName = player.m_sName;
			m_sUid = player.m_sUid;
		}
		else if (released || m_sName == "")
		{
			m_sUid = "";
			m_sName = Hotwash_Names.OfCharacter(m_Entity);
			if (m_sName == "")
				m_sName = m_sRole;
		}
	}

	protected SCR_AIGroup Group()
	{
		SCR_GroupsManagerComponent groups = SCR_GroupsManagerComponent.GetInstance();
		if (groups && m_iPlayerId > 0)
			return groups.GetPlayerGroup(m_iPlayerId);

		AIControlComponent control = m_Character.GetAIControlComponent();
		if (!control)
			return null;

		AIAgent agent = control.GetControlAIAgent();
		if (!agent)
			return null;

		// AI that a player has recruited is in a hidden group under the player's.
		SCR_AIGroup group = SCR_AIGroup.Cast(agent.GetParentGroup());
		if (group && group.GetMaster())
			return group.GetMaster();

		return group;
	}

	protected int Life()
	{
		if (!m_Controller)
			return ALIVE;

		ECharacterLifeState state = m_Controller.GetLifeState();
		if (state == ECharacterLifeState.DEAD)
			return DEAD;

		if (state == ECharacterLifeState.INCAPACITATED)
			return UNCONSCIOUS;

		return ALIVE;
	}

	protected void Listen(notnull EventHandlerManagerComponent events)
	{
		events.RegisterScriptHandler("OnProjectileShot", this, OnShot);
		events.RegisterScriptHandler("OnGrenadeThrown", this, OnShot);
	}

	protected void OnShot(int playerID, BaseWeaponComponent weapon, IEntity entity)
	{
		if (m_ShotListener)
			m_ShotListener.OnShot(this, weapon, entity);
	}
}
