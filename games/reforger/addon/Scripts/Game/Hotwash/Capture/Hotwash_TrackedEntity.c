//! Hears what the game tells each unit and vehicle, which it does without saying whom it tells.
class Hotwash_Listener : Managed
{
	void OnShot(notnull Hotwash_TrackedEntity unit, BaseWeaponComponent weapon, IEntity projectile)
	{
	}

	void OnDamage(notnull Hotwash_TrackedEntity victim, notnull BaseDamageContext damage)
	{
	}

	void OnItemUsed(notnull Hotwash_TrackedEntity user, notnull IEntity item)
	{
	}
}

//! A unit or vehicle, with what Hotwash was last told of it, so that only changes are sent.
class Hotwash_TrackedEntity : Managed
{
	// As the feed numbers them, which is not as the engine does.
	static const int DEAD = 0;
	static const int ALIVE = 1;
	static const int UNCONSCIOUS = 2;

	//! Faction, group and role seldom change, so they are looked up only in one frame of so many.
	protected static const int FRAMES_A_LOOKUP = 5;

	int m_iId;
	string m_sName;

	//! Null once it is deleted.
	IEntity m_Entity;
	EntityID m_EntityId;
	ref Hotwash_Hit m_LastHit;
	int m_iTimeOfDeath = -1;

	protected Hotwash_Listener m_Listener;
	protected SCR_DamageManagerComponent m_Damage;
	protected string m_sFaction;
	protected bool m_bDeclared;
	protected bool m_bLookUpThrew;
	protected int m_iFramesToLookup;
	protected string m_sSentRow;

	bool IsPresent()
	{
		return m_Entity != null;
	}

	void Listen(notnull Hotwash_Listener listener)
	{
		m_Listener = listener;
		m_Damage = SCR_DamageManagerComponent.Cast(m_Entity.FindComponent(SCR_DamageManagerComponent));
		if (m_Damage)
			m_Damage.GetOnDamage().Insert(OnDamage);
	}

	void StopListening()
	{
		m_Listener = null;
		if (m_Entity && m_Damage)
			m_Damage.GetOnDamage().Remove(OnDamage);
	}

	void Restart()
	{
		m_LastHit = null;
		m_iTimeOfDeath = -1;
		ForgetSent();
	}

	void ForgetSent()
	{
		m_bDeclared = false;
		m_sSentRow = "";
	}

	//! Its id, for an event, or UNKNOWN if it has gone unseen. It is declared first, in case it does not last.
	int DeclaredId(notnull Hotwash_Session session)
	{
		if (!m_bDeclared && m_Entity)
		{
			LookUpWarily();
			session.Declare(Describe());
			m_bDeclared = true;

			// By id, so that those who spawn together are not looked up together.
			m_iFramesToLookup = 1 + m_iId % FRAMES_A_LOOKUP;
		}

		if (!m_bDeclared)
			return Hotwash_Hit.UNKNOWN;

		return m_iId;
	}

	void Sample(notnull Hotwash_Session session)
	{
		m_iFramesToLookup--;
		if (!m_bDeclared)
		{
			DeclaredId(session);
		}
		else if (m_iFramesToLookup <= 0)
		{
			m_iFramesToLookup = FRAMES_A_LOOKUP;
			if (LookUpWarily())
				session.AddChange(Describe());
		}
	}

	//! Names come from the game's and other mods' scripts, which may throw for an odd prefab. It then gets plain ones.
	protected bool LookUpWarily()
	{
		bool plain = m_bLookUpThrew;
		m_bLookUpThrew = true;
		Hotwash_Guard.Excuse(!plain);
		bool changed = LookUp(plain);
		Hotwash_Guard.Excuse(false);
		m_bLookUpThrew = plain;
		return changed;
	}

	//! Reads its name, faction and the like from the game. True if any has changed.
	protected bool LookUp(bool plain)
	{
		return false;
	}

	//! A unit's role, or a vehicle's model.
	protected string Label(bool plain)
	{
		if (plain)
			return Hotwash_Names.OfPrefab(m_Entity);

		return Hotwash_Names.OfEntity(m_Entity);
	}

	protected Hotwash_Json Describe()
	{
		Hotwash_Json json = new Hotwash_Json();
		json.AddInt("id", m_iId);
		json.AddText("name", m_sName);
		json.AddText("faction", m_sFaction);
		return json;
	}

	//! Takes the items that follow the bearing.
	protected void SendRow(notnull Hotwash_Session session, string rest)
	{
		// An entity that physics has flung out of the world keeps its last row.
		vector at = m_Entity.GetOrigin();
		if (!Hotwash_Json.IsInRange(at[0]) || !Hotwash_Json.IsInRange(at[1]) || !Hotwash_Json.IsInRange(at[2]))
			return;

		vector angles = m_Entity.GetYawPitchRoll();
		string row = string.Format("[%1,%2,%3,%4,%5%6]", m_iId, Steps(at[0]), Steps(at[2]), Steps(at[1]), Hotwash_Json.Bearing(angles[0]), rest);
		if (row == m_sSentRow)
			return;

		m_sSentRow = row;
		session.AddRow(row);
	}

	protected static int Steps(float metres)
	{
		return Math.Round(metres * 100 / Hotwash_Session.ROW_SCALE);
	}

	protected void OnDamage(BaseDamageContext damage)
	{
		if (m_Listener && damage)
			m_Listener.OnDamage(this, damage);
	}
}
