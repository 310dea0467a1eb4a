//! Posts the outbox to Hotwash, one batch at a time, and repeats a batch until it is acknowledged or refused for good.
class Hotwash_Sender
{
	protected static const int TIMEOUT_SECONDS = 15;

	//! In case the engine never calls back.
	protected static const int WATCHDOG_MS = 20000;

	protected static const int FIRST_PAUSE_MS = 1000;
	protected static const int LONGEST_PAUSE_MS = 30000;

	protected Hotwash_Outbox m_Outbox;
	protected string m_sUrl;
	protected string m_sHeaders = "Content-Type,application/json";

	protected ref Hotwash_Batch m_InFlight;
	protected ref RestCallback m_Callback;

	//! When the request in flight left, or else when the last one failed.
	protected int m_iSinceTick;
	protected int m_iPauseMs;
	protected bool m_bEverAnswered;
	protected string m_sTrouble;

	void Hotwash_Sender(string url, string ingestKey, notnull Hotwash_Outbox outbox)
	{
		m_Outbox = outbox;
		m_sUrl = url;
		if (!m_sUrl.EndsWith("/"))
			m_sUrl += "/";

		if (!ingestKey.IsEmpty())
			m_sHeaders += ",Authorization,Bearer " + ingestKey;
	}

	//! Host and port alone, since the rest of a URL may hold a key or a password.
	string Address()
	{
		int start = m_sUrl.IndexOf("//") + 2;
		if (start < 2)
			start = 0;

		int end = m_sUrl.IndexOfFrom(start, "/");
		if (end < 0)
			return "no address";

		string authority = m_sUrl.Substring(start, end - start);
		int host = authority.LastIndexOf("@") + 1;
		return authority.Substring(host, authority.Length() - host);
	}

	string Status()
	{
		string status = "Nothing has reached Hotwash at " + Address() + " yet.";
		if (!m_sTrouble.IsEmpty())
			status = m_sTrouble + ".";
		else if (m_bEverAnswered)
			status = "Hotwash at " + Address() + " is receiving.";

		return status + m_Outbox.Status();
	}

	//! Whether Hotwash has all of the recording so far.
	bool IsIdle()
	{
		return !m_InFlight && m_Outbox.IsEmpty();
	}

	void Update()
	{
		if (m_InFlight)
		{
			if (System.GetTickCount() - m_iSinceTick > WATCHDOG_MS)
				Retry(0);

			return;
		}

		if (m_iPauseMs > 0 && System.GetTickCount() - m_iSinceTick < m_iPauseMs)
			return;

		Hotwash_Batch batch = m_Outbox.Next();
		if (!batch)
			return;

		if (batch.m_aMessages.IsEmpty())
			m_Outbox.Dequeue(batch, false);
		else
			Post(batch);
	}

	//! False if the engine will not take the address.
	bool Send(notnull RestCallback callback, string path, string body, int timeoutSeconds)
	{
		RestContext context = GetGame().GetRestApi().GetContext(m_sUrl);
		if (!context)
			return false;

		// Each time, since another mod may use the same context.
		context.SetHeaders(m_sHeaders);
		context.SetTimeout(timeoutSeconds);
		context.POST(callback, path, body);
		return true;
	}

	protected void Post(notnull Hotwash_Batch batch)
	{
		m_InFlight = batch;
		m_iSinceTick = System.GetTickCount();
		m_Callback = new RestCallback();
		m_Callback.SetOnSuccess(OnReply);
		m_Callback.SetOnError(OnReply);
		if (!Send(m_Callback, "api/session/batch", batch.Body(), TIMEOUT_SECONDS))
			Retry(0);
	}

	protected void OnReply(RestCallback cb)
	{
		// The watchdog has given up on this one.
		if (cb != m_Callback || !m_InFlight)
			return;

		// With no status the data may be our own request. Another program's 200 or 404 says nothing of Hotwash.
		int status = cb.GetHttpCode();
		string reply = cb.GetData();
		if (status == 200 && reply.Contains("\"ack\":"))
		{
			Dequeue(true);
		}
		else if (status >= 400 && reply.Contains("\"retry\":false"))
		{
			Hotwash_Log.Warn(string.Format("Hotwash refused a batch with status %1, so it is skipped. Its log says why", status));
			Dequeue(false);
		}
		else
		{
			Retry(status);
		}
	}

	protected void Dequeue(bool delivered)
	{
		if (!m_bEverAnswered || !m_sTrouble.IsEmpty())
			Hotwash_Log.Info("Hotwash at " + Address() + " answers");

		m_Outbox.Dequeue(m_InFlight, delivered);
		m_InFlight = null;
		m_iPauseMs = 0;
		m_sTrouble = "";
		m_bEverAnswered = true;
	}

	protected void Retry(int status)
	{
		m_InFlight = null;
		m_iSinceTick = System.GetTickCount();
		m_iPauseMs = Math.ClampInt(m_iPauseMs * 2, FIRST_PAUSE_MS, LONGEST_PAUSE_MS);
		m_Outbox.MoveToSpool();

		string trouble = "Waiting for Hotwash at " + Address() + ": " + Explain(status);
		if (trouble != m_sTrouble)
			Hotwash_Log.Warn(trouble);

		m_sTrouble = trouble;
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
