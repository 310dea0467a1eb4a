//! Whom the game blamed for something, at the moment when it happened.
class Hotwash_Blame
{
	IEntity m_Entity;
	int m_iPlayerId;
	InstigatorType m_eType = InstigatorType.INSTIGATOR_NONE;

	static Hotwash_Blame Of(Instigator instigator)
	{
		Hotwash_Blame blame = new Hotwash_Blame();
		if (!instigator)
			return blame;

		blame.m_Entity = instigator.GetInstigatorEntity();
		blame.m_iPlayerId = instigator.GetInstigatorPlayerID();
		blame.m_eType = instigator.GetInstigatorType();
		return blame;
	}

	bool IsGameMaster()
	{
		return m_eType == InstigatorType.INSTIGATOR_GM;
	}
}
