//! Measures the pieces of the terrain that Hotwash asks for, a little in each frame, until it wants no more.
//! Nothing is spooled or remembered, since Hotwash knows what it still lacks.
class Hotwash_Survey
{
	//! A frame's work ends when the clock ticks, which is within a millisecond. This holds if the clock is coarser.
	protected static const int MOST_STEPS_A_FRAME = 16;

	//! Short, since the recording's next batch waits for the reply.
	protected static const int TIMEOUT_SECONDS = 5;

	protected static const int FIRST_PAUSE_MS = 2000;
	protected static const int LONGEST_PAUSE_MS = 120000;

	ref Hotwash_CrashGuard m_CrashGuard = new Hotwash_CrashGuard();

	protected Hotwash_Request m_Request;

	//! The members that every request begins with.
	protected string m_sHead;

	//! What is being measured. Once it is null, the request is ready.
	protected ref Hotwash_SurveyJob m_Job;
	protected string m_sRequest;

	protected bool m_bEnabled;
	protected bool m_bPosted;
	protected bool m_bMeasuring;
	protected int m_iSinceTick;
	protected int m_iPauseMs;
	protected bool m_bBegun;
	protected bool m_bOver;

	void Hotwash_Survey(notnull Hotwash_Request request, bool enable)
	{
		m_Request = request;
		m_bEnabled = enable;
	}

	//! In the diagnostics' words.
	string State()
	{
		if (!m_bEnabled)
			return "off";

		if (m_bOver)
			return "done";

		if (m_bBegun)
			return "running";

		return "waiting";
	}

	//! For a frame in which the recording has nothing to do, and no request is in flight.
	void Update()
	{
		if (!m_bEnabled || m_bOver)
			return;

		// An exception has left the piece half written, so Hotwash is asked anew.
		if (m_bMeasuring)
		{
			m_bMeasuring = false;
			m_Job = null;
			m_CrashGuard.OnException();
		}

		if (m_Job)
			Measure();
		else if (m_iPauseMs == 0 || System.GetTickCount() - m_iSinceTick >= m_iPauseMs)
			Post();
	}

	void TakeReply()
	{
		if (!m_bPosted)
			return;

		m_bPosted = false;
		int status = m_Request.m_iStatus;
		array<int> want = {};
		if (status == 200 && ReadWant(m_Request.m_sReply, want))
			Take(want);
		else if (status == 404 || m_Request.IsRefusedForGood())
			GiveUp(string.Format("the answer has status %1", status));
		else
			BackOff();
	}

	protected void Measure()
	{
		m_bMeasuring = true;
		int tick = System.GetTickCount();
		bool more = true;
		for (int steps = 0; more && steps < MOST_STEPS_A_FRAME && System.GetTickCount() == tick; steps++)
		{
			more = m_Job.Step();
		}

		m_bMeasuring = false;
		if (more)
			return;

		if (m_Job.m_bLacksHeights)
			GiveUp("the heights cannot be measured");
		else
			m_sRequest = m_Job.m_Piece.Request();

		m_Job = null;
	}

	protected void Post()
	{
		if (m_sHead == "")
		{
			m_bEnabled = Hotwash_Terrain.Find() != null;
			if (!m_bEnabled)
				return;

			Hotwash_Json head = new Hotwash_Json();
			Hotwash_Terrain.Identify(head);
			m_sHead = head.Members();
		}

		if (m_sRequest == "")
			m_sRequest = "{" + m_sHead + "}";

		m_Request.Post("survey", m_sRequest, TIMEOUT_SECONDS);
		m_bPosted = true;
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
			m_Job = new Hotwash_SurveyJob(m_sHead, want, m_CrashGuard);
		}
		else
		{
			GiveUp("Hotwash asks for what this addon cannot measure");
		}
	}

	protected void GiveUp(string reason)
	{
		m_bEnabled = false;
		m_sRequest = "";
		Hotwash_Log.Warn("No survey in this mission: " + reason);
	}

	//! In silence, since the sender reports an outage.
	protected void BackOff()
	{
		m_iSinceTick = System.GetTickCount();
		m_iPauseMs = Math.ClampInt(m_iPauseMs * 2, FIRST_PAUSE_MS, LONGEST_PAUSE_MS);
	}
}
