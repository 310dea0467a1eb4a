//! One hit. It holds ids, not entities, so that it outlasts a respawn and a deleted body.
class Hotwash_Hit
{
	static const int UNKNOWN = -1;

	int m_iVictim;
	int m_iAttacker = UNKNOWN;
	int m_iPlayerId;
	IEntity m_Blamed;
	string m_sWeapon;
	string m_sPart;
	int m_iCentimetres = UNKNOWN;
	int m_iTime;

	//! When the game last reported it. Fire and collisions are reported for as long as they last.
	int m_iLastTime;

	Hotwash_Json NewEvent(notnull Hotwash_Session session, string type)
	{
		Hotwash_Json json = session.NewEvent(type, m_iTime);
		json.AddInt("victim", m_iVictim);
		json.AddInt("attacker", m_iAttacker);
		json.AddText("weapon", m_sWeapon);
		json.AddInt("distance", m_iCentimetres);
		json.AddIfKnown("part", m_sPart);
		return json;
	}
}
