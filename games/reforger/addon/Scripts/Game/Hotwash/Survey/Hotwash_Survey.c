//! Measures the pieces of the terrain that Hotwash asks for, a little in each frame, until it wants no more.
//! Nothing is spooled or remembered, since Hotwash knows what it still lacks.
class Hotwash_Survey
{
	//! A frame's work ends when the clock ticks, which is within a millisecond. This holds if the clock is coarser.
	protected static const int MOST_STEPS_A_FRAME = 16;

	//! Short, since the recording's next batch waits for the reply.
	protected static const int TIMEOUT_SECONDS = 5;
	protected static const int WATCHDOG_MS = 7000;

	protected static const int FIRST_PAUSE_MS = 2000;
	protected static const int LONGEST_PAUSE_MS = 120000;

	protected Hotwash_Sender m_Sender;

	//! The members that every request begins with.
	protected string m_sHead;

	//! What is being measured. Once it is null, the request is ready.
	protected ref Hotwash_SurveyJob m_Job;
	protected string m_sRequest;

	protected ref RestCallback m_Callback;
	protected bool m_bWaiting;
	protected int m_iSinceTick;
	protected int m_iPauseMs;
	protected bool m_bBegun;
	protected bool m_bOver;

	void Hotwash_Survey(notnull Hotwash_Sender sender, bool enable)
	{
		m_Sender = sender;
		m_bOver = !enable || !Hotwash_Terrain.Find();
		if (m_bOver)
			return;

		Hotwash_Json head = new Hotwash_Json();
		Hotwash_Terrain.Identify(head);
		m_sHead = head.Members();
		m_sRequest = head.Build();
	}

	//! Whether a request is in flight. The engine sends one at a time.
	bool IsWaiting()
	{
		if (m_bWaiting && System.GetTickCount() - m_iSinceTick > WATCHDOG_MS)
			BackOff();

		return m_bWaiting;
	}

	//! For a frame in which the recording has nothing to do.
	void Update()
	{
		if (m_bOver || m_bWaiting)
			return;

		if (m_Job)
			Measure();
		else if (m_iPauseMs == 0 || System.GetTickCount() - m_iSinceTick >= m_iPauseMs)
			Post();
	}

	protected void Measure()
	{
		int tick = System.GetTickCount();
		for (int steps = 0; steps < MOST_STEPS_A_FRAME && System.GetTickCount() == tick; steps++)
		{
			if (!m_Job.Step())
			{
				m_sRequest = m_Job.m_Piece.Request();
				m_Job = null;
				return;
			}
		}
	}

	protected void Post()
	{
		m_bWaiting = true;
		m_iSinceTick = System.GetTickCount();
		m_Callback = new RestCallback();
		m_Callback.SetOnSuccess(OnReply);
		m_Callback.SetOnError(OnReply);
		if (!m_Sender.Send(m_Callback, "api/session/survey", m_sRequest, TIMEOUT_SECONDS))
			BackOff();
	}

	protected void OnReply(RestCallback cb)
	{
		if (cb != m_Callback || !m_bWaiting)
			return;

		m_bWaiting = false;
		int status = cb.GetHttpCode();
		string reply = cb.GetData();
		array<int> want = {};
		if (status == 200 && ReadWant(reply, want))
			Take(want);
		else if (status == 404 || (status >= 400 && reply.Contains("\"retry\":false")))
			GiveUp(string.Format("the answer has status %1", status));
		else
			BackOff();
	}

	protected static bool ReadWant(string reply, notnull array<int> want)
	{
		string opening = "\"want\":[";
		int start = reply.IndexOf(opening);
		if (start < 0)
			return false;

		start += opening.Length();
		int end = reply.IndexOfFrom(start, "]");
		if (end <= start)
			return end == start;

		array<string> numbers = {};
		string list = reply.Substring(start, end - start);
		list.Split(",", numbers, true);
		foreach (string number : numbers)
		{
			want.Insert(number.ToInt());
		}

		return true;
	}

	protected void Take(notnull array<int> want)
	{
		m_iPauseMs = 0;
		m_sRequest = "";
		if (want.IsEmpty())
		{
			m_bOver = true;
			if (m_bBegun)
				Hotwash_Log.Info("Survey ended: Hotwash needs no more of the terrain");
		}
		else if (Hotwash_SurveyJob.IsUnderstood(want))
		{
			if (!m_bBegun)
				Hotwash_Log.Info("Survey started: Hotwash has no map of this terrain yet");

			m_bBegun = true;
			m_Job = new Hotwash_SurveyJob(m_sHead, want);
		}
		else
		{
			GiveUp("Hotwash asks for what this addon cannot measure");
		}
	}

	protected void GiveUp(string reason)
	{
		m_bOver = true;
		m_sRequest = "";
		Hotwash_Log.Warn("No survey in this mission: " + reason);
	}

	//! In silence, since the sender reports an outage.
	protected void BackOff()
	{
		m_bWaiting = false;
		m_iSinceTick = System.GetTickCount();
		m_iPauseMs = Math.ClampInt(m_iPauseMs * 2, FIRST_PAUSE_MS, LONGEST_PAUSE_MS);
	}
}
