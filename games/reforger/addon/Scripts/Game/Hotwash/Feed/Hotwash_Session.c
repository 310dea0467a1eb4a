//! One recording: its id, its clock and its message numbers. It gathers what is captured into messages.
class Hotwash_Session
{
	//! Centimetres to one step of a row's position.
	static const int ROW_SCALE = 10;

	//! A list is sent once it is this long, since appending to a long string is slow.
	protected static const int LIST_BYTES = 3000;

	protected static Hotwash_Session s_Current;

	protected Hotwash_Outbox m_Outbox;
	protected string m_sId;
	protected int m_iStartTick;
	protected int m_iFrameMs;
	protected int m_iSequence;

	protected int m_iFrame = -1;
	protected int m_iFrameTime;
	protected string m_sEntities;
	protected string m_sRows;
	protected int m_iRows;
	protected string m_sChanges;
	protected string m_sRemoved;
	protected string m_sEvents;

	void Hotwash_Session(notnull Hotwash_Outbox outbox, int frameMs)
	{
		m_Outbox = outbox;
		m_iFrameMs = frameMs;
		m_sId = UUID.GenV4();
		m_iStartTick = System.GetTickCount();
		outbox.TakeLoss();
		s_Current = this;
	}

	//! Null unless this machine is recording.
	static Hotwash_Session Current()
	{
		return s_Current;
	}

	//! Milliseconds since the start. The difference holds when the engine's counter wraps.
	int Now()
	{
		return System.GetTickCount() - m_iStartTick;
	}

	int FrameAt(int ms)
	{
		return ms / m_iFrameMs;
	}

	//! The frame that was begun last, or -1.
	int Frame()
	{
		return m_iFrame;
	}

	//! True once after messages were lost, as soon as there is room to say everything again.
	bool TakeLoss()
	{
		return m_Outbox.TakeLoss();
	}

	void BeginFrame(int frame, int ms)
	{
		m_iFrame = frame;
		m_iFrameTime = ms;
	}

	void Declare(notnull Hotwash_Json entity)
	{
		entity.AddInt("startFrameNum", Math.ClampInt(m_iFrame, 0, int.MAX));
		m_sEntities = Hotwash_Json.Join(m_sEntities, entity.Build());
		if (m_sEntities.Length() > LIST_BYTES)
			SendEntities();
	}

	void AddRow(string row)
	{
		m_sRows = Hotwash_Json.Join(m_sRows, row);
		m_iRows++;
		if (m_sRows.Length() > LIST_BYTES)
			SendFrame();
	}

	void AddChange(notnull Hotwash_Json entity)
	{
		m_sChanges = Hotwash_Json.Join(m_sChanges, entity.Build());
		if (m_sChanges.Length() > LIST_BYTES)
			SendFrame();
	}

	void AddRemoval(int id)
	{
		m_sRemoved = Hotwash_Json.Join(m_sRemoved, id.ToString());
		if (m_sRemoved.Length() > LIST_BYTES)
			SendFrame();
	}

	//! An event of this type, to fill in and hand to AddEvent. It happens now, unless a time is given.
	Hotwash_Json NewEvent(string type, int ms = -1)
	{
		if (ms < 0)
			ms = Now();

		Hotwash_Json json = new Hotwash_Json();
		json.AddInt("frame", FrameAt(ms));
		json.AddInt("ms", ms);
		json.AddRaw("type", "\"" + type + "\"");
		return json;
	}

	void AddEvent(notnull Hotwash_Json json)
	{
		m_sEvents = Hotwash_Json.Join(m_sEvents, json.Build());
		if (m_sEvents.Length() > LIST_BYTES)
			SendEvents();
	}

	void EndFrame()
	{
		SendFrame();
		SendEvents();
		m_Outbox.EndFrame();
	}

	void End(string reason)
	{
		if (m_iFrame >= 0)
			SendFrame();

		SendEvents();
		Hotwash_Json message = NewMessage("end");
		message.AddText("endReason", reason);
		Send(message, true);
		m_Outbox.EndFrame();
		s_Current = null;
	}

	//! An essential message is kept even when the spool is full.
	void Send(notnull Hotwash_Json message, bool essential = false)
	{
		m_iSequence++;
		message.AddInt("seq", m_iSequence);
		m_Outbox.Add(m_sId, "{" + message.Members() + Hotwash_Batch.MESSAGE_END, essential);
	}

	protected void SendEntities()
	{
		SendList("entities", m_sEntities);
		m_sEntities = "";
	}

	protected void SendEvents()
	{
		SendEntities();
		SendList("events", m_sEvents);
		m_sEvents = "";
	}

	protected void SendList(string kind, string items)
	{
		if (items.IsEmpty())
			return;

		Hotwash_Json message = NewMessage(kind);
		AddList(message, kind, items);
		Send(message);
	}

	//! A large frame goes in several messages, which Hotwash merges.
	protected void SendFrame()
	{
		SendEntities();
		Hotwash_Json message = NewMessage("frames");
		message.AddInt("frameNum", m_iFrame);
		message.AddInt("ms", m_iFrameTime);
		message.AddInt("scale", ROW_SCALE);
		AddList(message, "rows", m_sRows);
		AddList(message, "changes", m_sChanges);
		AddList(message, "removed", m_sRemoved);
		Send(message);
		Hotwash_Counts.Add("rows", m_iRows);
		m_iRows = 0;
		m_sRows = "";
		m_sChanges = "";
		m_sRemoved = "";
	}

	protected static Hotwash_Json NewMessage(string kind)
	{
		Hotwash_Json message = new Hotwash_Json();
		message.AddRaw("kind", "\"" + kind + "\"");
		return message;
	}

	protected static void AddList(notnull Hotwash_Json message, string key, string items)
	{
		if (!items.IsEmpty())
			message.AddRaw(key, "[" + items + "]");
	}
}
