//! Posts the outbox to Hotwash, one batch at a time, and repeats a batch until it is acknowledged or refused for good.
class Hotwash_Sender
{
	protected static const int TIMEOUT_SECONDS = 15;

	protected static const int FIRST_PAUSE_MS = 1000;
	protected static const int LONGEST_PAUSE_MS = 30000;

	protected Hotwash_Outbox m_Outbox;
	protected Hotwash_Request m_Request;
	protected ref Hotwash_Batch m_InFlight;

	protected int m_iFailedTick;
	protected int m_iPauseMs;
	protected bool m_bEverAnswered;
	protected string m_sTrouble;

	void Hotwash_Sender(notnull Hotwash_Request request, notnull Hotwash_Outbox outbox)
	{
		m_Request = request;
		m_Outbox = outbox;
	}

	string Status()
	{
		string status = "Nothing has reached Hotwash at " + m_Request.Address() + " yet.";
		if (!m_sTrouble.IsEmpty())
			status = m_sTrouble + ".";
		else if (m_bEverAnswered)
			status = "Hotwash at " + m_Request.Address() + " is receiving.";

		return status + m_Outbox.Status();
	}

	//! Whether Hotwash has all of the recording so far.
	bool IsIdle()
	{
		return !m_InFlight && m_Outbox.IsEmpty();
	}

	//! For a frame in which no request is in flight.
	void Update()
	{
		if (m_InFlight)
			TakeReply();

		Post();
	}

	protected void TakeReply()
	{
		int status = m_Request.m_iStatus;
		if (status == 200 && m_Request.m_sReply.Contains("\"ack\":"))
		{
			Dequeue(true);
		}
		else if (m_Request.IsRefusedForGood())
		{
			Hotwash_Log.Warn(string.Format("Hotwash refused a batch with status %1, so it is skipped. Its log says why", status));
			Dequeue(false);
		}
		else
		{
			Retry(status);
		}
	}

	protected void Post()
	{
		if (m_iPauseMs > 0 && System.GetTickCount() - m_iFailedTick < m_iPauseMs)
			return;

		Hotwash_Batch batch = m_Outbox.Next();
		if (!batch)
			return;

		if (batch.m_aMessages.IsEmpty())
		{
			m_Outbox.Dequeue(batch, false);
			return;
		}

		m_Request.Post("batch", batch.Body(), TIMEOUT_SECONDS);
		m_InFlight = batch;

		// The engine will not take the address.
		if (!m_Request.IsWaiting())
			Retry(0);
	}

	void NoteAnswer()
	{
		if (!m_bEverAnswered || !m_sTrouble.IsEmpty())
			Hotwash_Log.Info("Hotwash at " + m_Request.Address() + " answers");

		m_sTrouble = "";
		m_bEverAnswered = true;
	}

	void NoteTrouble(int status)
	{
		string trouble = "Waiting for Hotwash at " + m_Request.Address() + ": " + Explain(status);
		if (trouble != m_sTrouble)
			Hotwash_Log.Warn(trouble);

		m_sTrouble = trouble;
	}

	protected void Dequeue(bool delivered)
	{
		Hotwash_Batch batch = m_InFlight;
		m_InFlight = null;
		m_iPauseMs = 0;
		m_Outbox.Dequeue(batch, delivered);
		NoteAnswer();
	}

	protected void Retry(int status)
	{
		m_InFlight = null;
		m_iFailedTick = System.GetTickCount();
		m_iPauseMs = Math.ClampInt(m_iPauseMs * 2, FIRST_PAUSE_MS, LONGEST_PAUSE_MS);
		m_Outbox.MoveToSpool();
		NoteTrouble(status);
	}

	protected static string Explain(int status)
	{
		if (status == 0)
			return "no answer";

		if (status == 401 || status == 403)
			return "ingestKey must match its HOTWASH_INGEST_KEY";

		if (status == 200 || status == 404 || status == 405)
			return "what answers there is not Hotwash, so check receiverUrl";

		return string.Format("status %1", status);
	}
}
