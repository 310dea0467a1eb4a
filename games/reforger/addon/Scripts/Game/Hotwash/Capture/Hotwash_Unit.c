//! One life of a player or an AI. A respawn is a new unit, which Hotwash ties to the last by the player's UID.
class Hotwash_Unit : Hotwash_TrackedEntity
{
	//! Where it sat in the last frame. All are null on foot.
	BaseCompartmentSlot m_Slot;
	Hotwash_TrackedEntity m_Vehicle;
	int m_iSeat;

	//! When a muzzle last reported a shot of its own.
	int m_iTimeOfFlash = -1000000;
	ref Hotwash_Shot m_LastShot;

	protected SCR_ChimeraCharacter m_Character;
	protected CharacterControllerComponent m_Controller;
	protected CompartmentAccessComponent m_Access;
	protected EventHandlerManagerComponent m_Events;
	protected PlayerManager m_PlayerManager;
	protected Hotwash_Players m_Players;

	protected bool m_bDead;

	//! Who controls it, and whose life it is. They differ while a Game Master possesses it.
	protected int m_iControllerId;
	protected int m_iPlayerId;

	protected string m_sUid;
	protected string m_sGroup;
	protected string m_sRole;
	protected bool m_bLeader;

	static Hotwash_Unit Of(notnull SCR_ChimeraCharacter character, Hotwash_Players players)
	{
		Hotwash_Unit unit = new Hotwash_Unit();
		unit.m_Character = character;
		unit.m_PlayerManager = GetGame().GetPlayerManager();
		unit.m_Players = players;
		unit.FindComponents();
		return unit;
	}

	override void Listen(notnull Hotwash_Listener listener)
	{
		super.Listen(listener);
		m_Events = EventHandlerManagerComponent.Cast(m_Entity.FindComponent(EventHandlerManagerComponent));
		if (m_Events)
		{
			m_Events.RegisterScriptHandler("OnProjectileShot", this, OnShot);
			m_Events.RegisterScriptHandler("OnGrenadeThrown", this, OnShot);
		}

		SCR_CharacterControllerComponent controller = SCR_CharacterControllerComponent.Cast(m_Controller);
		if (controller)
			controller.m_OnItemUseEndedInvoker.Insert(OnItemUsed);
	}

	override void StopListening()
	{
		super.StopListening();
		if (m_Entity && m_Events)
		{
			m_Events.RemoveScriptHandler("OnProjectileShot", this, OnShot);
			m_Events.RemoveScriptHandler("OnGrenadeThrown", this, OnShot);
		}

		SCR_CharacterControllerComponent controller = SCR_CharacterControllerComponent.Cast(m_Controller);
		if (m_Entity && controller)
			controller.m_OnItemUseEndedInvoker.Remove(OnItemUsed);
	}

	override void Restart()
	{
		super.Restart();
		m_iTimeOfFlash = -1000000;
		m_LastShot = null;
	}

	override void Sample(notnull Hotwash_Session session)
	{
		if (!m_Controller || !m_Access)
			FindComponents();

		int life = Life();
		m_bDead = life == DEAD;
		if (!m_bDead && m_PlayerManager.GetPlayerIdFromControlledEntity(m_Entity) != m_iControllerId)
			m_iFramesToLookup = 0;

		super.Sample(session);
		if (life != ALIVE)
			SendRow(session, "," + life.ToString());
		else if (m_Slot || !m_Controller)
			SendRow(session, "");
		else
			SendRow(session, LifeAndStance());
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
	override protected bool LookUp(bool plain)
	{
		if (m_bDead && m_sName != "")
			return false;

		string before = Summary();
		if (m_sRole == "" || !plain)
			m_sRole = Label(plain);

		LookUpPerson(plain);
		m_sFaction = Hotwash_Factions.KeyOf(m_Character.GetFaction());
		if (!plain)
			LookUpGroup();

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
		json.AddBool("isLeader", m_bLeader);
		return json;
	}

	protected string Summary()
	{
		string summary = string.Format("%1|%2|%3|%4|%5|%6", m_sName, m_sUid, m_iPlayerId, m_sFaction, m_sGroup, m_sRole);
		if (m_bLeader)
			summary += "|leader";

		return summary;
	}

	protected void FindComponents()
	{
		m_Controller = m_Character.GetCharacterController();
		m_Access = m_Character.GetCompartmentAccessComponent();
	}

	//! A unit whose player lost the connection keeps the name. One that a player leaves for another gets its own back.
	protected void LookUpPerson(bool plain)
	{
		bool released = m_Players.Find(m_iPlayerId) != null;
		m_iControllerId = m_PlayerManager.GetPlayerIdFromControlledEntity(m_Entity);
		m_iPlayerId = m_iControllerId;
		if (m_iPlayerId > 0 && IsPossessed())
			m_iPlayerId = 0;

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
			m_sName = "";
			if (!plain)
				m_sName = Hotwash_Names.OfCharacter(m_Entity);

			if (m_sName == "")
				m_sName = m_sRole;
		}
	}

	protected bool IsPossessed()
	{
		SCR_PossessingManagerComponent possession = SCR_PossessingManagerComponent.GetInstance();
		return possession && possession.IsPossessing(m_iControllerId);
	}

	protected void LookUpGroup()
	{
		SCR_AIGroup group = Group();
		m_sGroup = Hotwash_Names.OfGroup(group);
		if (m_iPlayerId > 0)
			m_bLeader = group && group.GetLeaderID() == m_iPlayerId;
		else
			m_bLeader = group && group.GetLeaderEntity() == m_Entity;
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

	//! The end of the row of a living unit on foot.
	protected string LifeAndStance()
	{
		if (m_Controller.IsSwimming())
			return ",1,4";

		ECharacterStance stance = m_Controller.GetStance();
		if (stance == ECharacterStance.PRONE)
			return ",1,3";

		if (stance == ECharacterStance.CROUCH)
			return ",1,2";

		return ",1,1";
	}

	protected void OnShot(int playerID, BaseWeaponComponent weapon, IEntity entity)
	{
		if (m_Listener)
			m_Listener.OnShot(this, weapon, entity);
	}

	protected void OnItemUsed(IEntity item, bool successful, ItemUseParameters animParams)
	{
		if (m_Listener && item && successful)
			m_Listener.OnItemUsed(this, item);
	}
}
