//! A note of damage, a death or a blast. It keeps what may be gone by the end of the frame.
class Hotwash_Blow
{
	int m_iTime;
	ref Hotwash_Blame m_Blame;
	ref Hotwash_TrackedEntity m_Victim;
	vector m_vPosition;

	EDamageType m_eType;
	HitZone m_Zone;

	//! What did it, and the shot that it came from if that is known.
	IEntity m_Source;
	bool m_bHadSource;
	string m_sSourcePrefab;
	ref Hotwash_Shot m_Shot;

	void Hotwash_Blow(notnull Hotwash_Session session, Instigator instigator)
	{
		m_iTime = session.Now();
		m_Blame = Hotwash_Blame.Of(instigator);
	}

	void SetVictim(notnull Hotwash_TrackedEntity victim)
	{
		m_Victim = victim;
		if (victim.m_Entity)
			m_vPosition = victim.m_Entity.GetOrigin();
	}

	void SetSource(IEntity source, notnull Hotwash_ShotHistory shots)
	{
		m_Source = source;
		m_bHadSource = source != null;
		m_Shot = shots.Find(source);
		if (m_Shot)
			m_Shot.m_bWentOff = true;
		else
			m_sSourcePrefab = Hotwash_Names.PrefabOf(source);
	}

	string SourceName()
	{
		if (m_Source)
			return Hotwash_Names.OfEntity(m_Source);

		return Hotwash_Names.OfPath(m_sSourcePrefab);
	}
}
