class Hotwash_Player
{
	string m_sName;
	string m_sUid;
	int m_iJoinedTick;
	int m_iTimeOfLeaving;
	bool m_bAnnounced;

	//! Whether the name and the UID are to be read from the game.
	bool m_bStale = true;

	//! The unit that the player controlled last. The engine forgets it while the player waits to respawn.
	Hotwash_TrackedEntity m_Unit;

	string m_sLastChat;
	int m_iLastChatTick;
}

//! Who is connected, and the events of their coming, going and chat.
//! The game's invokers give the exact times. A look at its list each second finds what a framework keeps from them.
class Hotwash_Players : Hotwash_Part
{
	//! How long a connection waits for its UID. A server without Bohemia's backend never gets one.
	protected static const int AUDIT_WAIT_MS = 5000;

	//! The server may see one chat line once for each player who receives it.
	protected static const int CHAT_ECHO_MS = 1000;

	protected static const int POLL_MS = 1000;

	//! The game's list and its invokers may disagree for a moment.
	protected static const int SETTLE_MS = 2000;

	protected ref map<int, ref Hotwash_Player> m_mPlayers = new map<int, ref Hotwash_Player>();
	protected ref array<ref Hotwash_Player> m_aLeavers = {};
	protected ref array<int> m_aListedIds = {};
	protected ref array<int> m_aJustLeftIds = {};
	protected int m_iPolledTick;
	protected int m_iLeftTick;
	protected bool m_bPollNow = true;
	protected bool m_bAnnounceNow;

	void Hotwash_Players(notnull SCR_BaseGameMode mode)
	{
		Hotwash_Counts.Expect("players players.polled leaves leaves.polled chat");
		mode.GetOnPlayerRegistered().Insert(OnJoined);
		mode.GetOnPlayerAuditSuccess().Insert(OnAudited);
		mode.GetOnPlayerDisconnected().Insert(OnLeft);
	}

	int Count()
	{
		return m_mPlayers.Count();
	}

	Hotwash_Player Find(int playerId)
	{
		Hotwash_Player player = m_mPlayers.Get(playerId);
		if (!player || !player.m_bStale)
			return player;

		string name = GetGame().GetPlayerManager().GetPlayerName(playerId);
		if (name != "")
			player.m_sName = name;

		UUID uid = SCR_PlayerIdentityUtils.GetPlayerIdentityId(playerId);
		if (!uid.IsNull())
			player.m_sUid = uid;

		player.m_bStale = false;
		return player;
	}

	//! For work that goes round the players, one in each turn. 0 if there is nobody.
	int IdInTurn(int turn)
	{
		if (m_aListedIds.IsEmpty())
			return 0;

		return m_aListedIds[turn % m_aListedIds.Count()];
	}

	override void Watch()
	{
		int tick = System.GetTickCount();
		if (!m_bPollNow && tick - m_iPolledTick < POLL_MS)
			return;

		m_bPollNow = false;
		m_bAnnounceNow = true;
		m_iPolledTick = tick;
		if (tick - m_iLeftTick > SETTLE_MS)
			m_aJustLeftIds.Clear();

		m_aListedIds.Clear();
		GetGame().GetPlayerManager().GetPlayers(m_aListedIds);
		foreach (int listed : m_aListedIds)
		{
			if (m_mPlayers.Contains(listed) || m_aJustLeftIds.Contains(listed))
				continue;

			Hotwash_Counts.Add("players.polled");
			OnJoined(listed);
		}

		array<int> missing = {};
		foreach (int playerId, Hotwash_Player player : m_mPlayers)
		{
			if (player.m_sUid == "" && tick - player.m_iJoinedTick <= AUDIT_WAIT_MS)
				player.m_bStale = true;

			if (m_aListedIds.Contains(playerId))
				Find(playerId);
			else if (tick - player.m_iJoinedTick > SETTLE_MS)
				missing.Insert(playerId);
		}

		foreach (int gone : missing)
		{
			Hotwash_Counts.Add("leaves.polled");
			OnLeft(gone);
		}
	}

	override void Update(notnull Hotwash_Session session, int now)
	{
		while (!m_aLeavers.IsEmpty())
		{
			Hotwash_Player leaver = m_aLeavers[0];
			m_aLeavers.RemoveOrdered(0);
			Announce(session, leaver, leaver.m_iTimeOfLeaving);
			session.AddEvent(NewEvent(session, "disconnected", leaver, leaver.m_iTimeOfLeaving));
		}

		if (!m_bAnnounceNow)
			return;

		m_bAnnounceNow = false;
		foreach (int playerId, Hotwash_Player player : m_mPlayers)
		{
			if (!player.m_bAnnounced && (player.m_sUid != "" || m_iPolledTick - player.m_iJoinedTick > AUDIT_WAIT_MS))
				Announce(session, player, now);
		}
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
		Hotwash_Counts.Add("chat");
		Hotwash_Json line = NewEvent(session, "chat", player, session.Now());
		line.AddText("text", text);
		BaseChatEntity chat = GetGame().GetChat();
		if (chat)
			line.AddText("channel", Hotwash_Names.Readable(chat.GetChannelName(channelId)));

		session.AddEvent(line);
	}

	//! A new recording begins with a connection for everyone who is there.
	override void Restart()
	{
		m_aLeavers.Clear();
		m_bAnnounceNow = true;
		foreach (int playerId, Hotwash_Player player : m_mPlayers)
		{
			player.m_bAnnounced = false;
		}
	}

	protected void OnJoined(int playerId)
	{
		if (!m_mPlayers.Contains(playerId))
		{
			Hotwash_Player player = new Hotwash_Player();
			player.m_iJoinedTick = System.GetTickCount();
			m_mPlayers.Set(playerId, player);
			Hotwash_Counts.Add("players");
		}

		OnAudited(playerId);
	}

	//! The audit may come before or after the player joins, so both have the name and the UID read.
	protected void OnAudited(int playerId)
	{
		m_bPollNow = true;
		Hotwash_Player player = m_mPlayers.Get(playerId);
		if (player)
			player.m_bStale = true;
	}

	protected void OnLeft(int playerId, KickCauseCode cause = KickCauseCode.NONE, int timeout = -1)
	{
		Hotwash_Player player = m_mPlayers.Get(playerId);
		if (!player)
			return;

		Hotwash_Counts.Add("leaves");
		m_mPlayers.Remove(playerId);
		m_aJustLeftIds.Insert(playerId);
		m_iLeftTick = System.GetTickCount();
		Hotwash_Session session = Listening();
		if (!session || player.m_sName == "")
			return;

		player.m_iTimeOfLeaving = session.Now();
		m_aLeavers.Insert(player);
	}

	protected static void Announce(notnull Hotwash_Session session, notnull Hotwash_Player player, int ms)
	{
		if (!player.m_bAnnounced)
			session.AddEvent(NewEvent(session, "connected", player, ms));

		player.m_bAnnounced = true;
	}

	static Hotwash_Json NewEvent(notnull Hotwash_Session session, string type, notnull Hotwash_Player player, int ms)
	{
		Hotwash_Json json = session.NewEvent(type, ms);
		json.AddText("name", player.m_sName);
		json.AddText("uid", player.m_sUid);
		return json;
	}
}
