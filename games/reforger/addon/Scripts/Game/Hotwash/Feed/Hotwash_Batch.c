//! Messages of one session that travel in one request.
class Hotwash_Batch
{
	static const int LARGEST_BYTES = 100000;

	//! Every message ends so. A raw tab occurs nowhere else, so a line that a crash cut short is recognised.
	static const string MESSAGE_END = "\t}";

	string m_sSessionId;
	ref array<string> m_aMessages = {};
	int m_iBytes;

	//! The number of the spool file that it was read from, or 0.
	int m_iSpoolFile;

	void Hotwash_Batch(string sessionId)
	{
		m_sSessionId = sessionId;
	}

	bool HasRoomFor(string sessionId, string message)
	{
		return sessionId == m_sSessionId && m_iBytes + message.Length() <= LARGEST_BYTES;
	}

	void Add(string message)
	{
		m_aMessages.Insert(message);
		m_iBytes += message.Length();
	}

	string Body()
	{
		return "{\"sessionId\":\"" + m_sSessionId + "\",\"messages\":[" + Hotwash_Json.JoinAll(m_aMessages) + "]}";
	}
}
