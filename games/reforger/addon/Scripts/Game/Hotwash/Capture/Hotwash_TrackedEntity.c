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
	ref Hotwash_HitHistory m_Hits = new Hotwash_HitHistory();

	protected string m_sFaction;
	protected bool m_bDeclared;
	protected int m_iFramesToLookup;
	protected string m_sSentRow;

	bool IsPresent()
	{
		return m_Entity != null;
	}

	void Restart()
	{
		m_Hits = new Hotwash_HitHistory();
		ForgetSent();
	}

	void ForgetSent()
	{
		m_bDeclared = false;
		m_sSentRow = "";
	}

	//! Its id, for an event. It is declared first, in case it does not last until the next frame.
	int DeclaredId(notnull Hotwash_Session session)
	{
		if (!m_bDeclared && m_Entity)
		{
			LookUp();
			session.Declare(Describe());
			m_bDeclared = true;

			// By id, so that those who spawn together are not looked up together.
			m_iFramesToLookup = 1 + m_iId % FRAMES_A_LOOKUP;
		}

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
			if (LookUp())
				session.AddChange(Describe());
		}
	}

	//! Reads its name, faction and the like from the game. True if any has changed.
	protected bool LookUp()
	{
		return false;
	}

	protected Hotwash_Json Describe()
	{
		Hotwash_Json json = new Hotwash_Json();
		json.AddInt("id", m_iId);
		json.AddText("name", m_sName);
		json.AddText("faction", m_sFaction);
		return json;
	}

	protected void SendRow(notnull Hotwash_Session session, int life, string crew)
	{
		// An entity that physics has flung out of the world keeps its last row.
		vector at = m_Entity.GetOrigin();
		if (!Hotwash_Json.IsInRange(at[0]) || !Hotwash_Json.IsInRange(at[1]) || !Hotwash_Json.IsInRange(at[2]))
			return;

		vector angles = m_Entity.GetYawPitchRoll();
		string row = string.Format("[%1,%2,%3,%4,%5", m_iId, Steps(at[0]), Steps(at[2]), Steps(at[1]), Hotwash_Json.Bearing(angles[0]));
		if (crew != "")
			row += string.Format(",%1,[%2]]", life, crew);
		else if (life != ALIVE)
			row += string.Format(",%1]", life);
		else
			row += "]";

		if (row == m_sSentRow)
			return;

		m_sSentRow = row;
		session.AddRow(row);
	}

	protected static int Steps(float metres)
	{
		return Math.Round(metres * 100 / Hotwash_Session.ROW_SCALE);
	}
}
