class Hotwash_Player
{
	string m_sName;
	string m_sUid;
	int m_iJoinedTick;
	bool m_bAnnounced;

	//! The unit that the player controlled last. The engine forgets it while the player waits to respawn.
	Hotwash_TrackedEntity m_Unit;

	string m_sLastChat;
	int m_iLastChatTick;
}

//! Who is connected, and the events of their coming, going and chat.
class Hotwash_Players
{
	//! How long a connection waits for its UID. A server without Bohemia's backend never gets one.
	protected static const int AUDIT_WAIT_MS = 5000;

	//! The server may see one chat line once for each player who receives it.
	protected static const int CHAT_ECHO_MS = 1000;

	protected ref map<int, ref Hotwash_Player> m_mPlayers = new map<int, ref Hotwash_Player>();

	int Count()
	{
		return m_mPlayers.Count();
	}

	Hotwash_Player Find(int playerId)
	{
		return m_mPlayers.Get(playerId);
	}

	void FindExisting()
	{
		array<int> ids = {};
		GetGame().GetPlayerManager().GetPlayers(ids);
		foreach (int playerId : ids)
		{
			OnJoined(playerId);
		}
	}

	void OnJoined(int playerId)
	{
		if (m_mPlayers.Contains(playerId))
			return;

		Hotwash_Player player = new Hotwash_Player();
		player.m_iJoinedTick = System.GetTickCount();
		m_mPlayers.Set(playerId, player);
		OnAudited(playerId);
	}

	//! The audit may come before or after the player joins, so both read the name and the UID.
	void OnAudited(int playerId)
	{
		Hotwash_Player player = Find(playerId);
		if (!player)
			return;

		player.m_sName = GetGame().GetPlayerManager().GetPlayerName(playerId);
		UUID uid = SCR_PlayerIdentityUtils.GetPlayerIdentityId(playerId);
		if (!uid.IsNull())
			player.m_sUid = uid;
	}

	void OnLeft(int playerId)
	{
		Hotwash_Player player = Find(playerId);
		Hotwash_Session session = Hotwash_Session.Current();
		if (player && session)
		{
			Announce(session, player);
			session.AddEvent(NewEvent(session, "disconnected", player));
		}

		m_mPlayers.Remove(playerId);
	}

	void OnChat(int playerId, int channelId, string text)
	{
		Hotwash_Player player = Find(playerId);
		Hotwash_Session session = Hotwash_Session.Current();

		// A command may hold a password, as #login does.
		string trimmed = text.Trim();
		if (!player || !session || trimmed.StartsWith("#") || trimmed.StartsWith("/"))
			return;

		int tick = System.GetTickCount();
		if (text == player.m_sLastChat && tick - player.m_iLastChatTick < CHAT_ECHO_MS)
			return;

		player.m_sLastChat = text;
		player.m_iLastChatTick = tick;
		Hotwash_Json line = NewEvent(session, "chat", player);
		line.AddText("text", text);
		BaseChatEntity chat = GetGame().GetChat();
		if (chat)
			line.AddText("channel", Hotwash_Names.Readable(chat.GetChannelName(channelId)));

		session.AddEvent(line);
	}

	//! A new recording begins with a connection for everyone who is there.
	void Restart()
	{
		foreach (int playerId, Hotwash_Player player : m_mPlayers)
		{
			player.m_bAnnounced = false;
		}
	}

	void AnnounceNewcomers(notnull Hotwash_Session session)
	{
		int tick = System.GetTickCount();
		foreach (int playerId, Hotwash_Player player : m_mPlayers)
		{
			if (!player.m_bAnnounced && (player.m_sUid != "" || tick - player.m_iJoinedTick > AUDIT_WAIT_MS))
				Announce(session, player);
		}
	}

	protected static void Announce(notnull Hotwash_Session session, notnull Hotwash_Player player)
	{
		if (!player.m_bAnnounced)
			session.AddEvent(NewEvent(session, "connected", player));

		player.m_bAnnounced = true;
	}

	protected static Hotwash_Json NewEvent(notnull Hotwash_Session session, string type, notnull Hotwash_Player player)
	{
		Hotwash_Json json = session.NewEvent(type);
		json.AddText("name", player.m_sName);
		json.AddText("uid", player.m_sUid);
		return json;
	}
}
