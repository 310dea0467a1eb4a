//! One request at a time, with a watchdog in case the engine never calls back. Its owner asks for the reply each frame.
class Hotwash_Request
{
	protected static const int WATCHDOG_MS = 2000;

	//! 0 if nothing answered.
	int m_iStatus;
	string m_sReply;

	protected string m_sUrl;
	protected string m_sHeaders = "Content-Type,application/json";
	protected ref RestCallback m_Callback;
	protected bool m_bWaiting;
	protected int m_iSinceTick;
	protected int m_iPatienceMs;

	void Hotwash_Request(string url, string ingestKey)
	{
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

	void Post(string route, string body, int timeoutSeconds)
	{
		m_iStatus = 0;
		m_sReply = "";
		m_iSinceTick = System.GetTickCount();
		m_iPatienceMs = timeoutSeconds * 1000 + WATCHDOG_MS;
		RestContext context = GetGame().GetRestApi().GetContext(m_sUrl);
		if (!context)
			return;

		m_Callback = new RestCallback();
		m_Callback.SetOnSuccess(OnReply);
		m_Callback.SetOnError(OnReply);

		// Each time, since another mod may use the same context.
		context.SetHeaders(m_sHeaders);
		context.SetTimeout(timeoutSeconds);
		m_bWaiting = true;
		context.POST(m_Callback, "api/session/" + route, body);
	}

	bool IsWaiting()
	{
		if (m_bWaiting && System.GetTickCount() - m_iSinceTick > m_iPatienceMs)
			m_bWaiting = false;

		return m_bWaiting;
	}

	//! With no status the data may be our own request, and another program's refusal says nothing of Hotwash.
	bool IsRefusedForGood()
	{
		return m_iStatus >= 400 && m_sReply.Contains("\"retry\":false");
	}

	protected void OnReply(RestCallback cb)
	{
		// The watchdog has given up on this one.
		if (cb != m_Callback || !m_bWaiting)
			return;

		m_bWaiting = false;
		m_sReply = cb.GetData();
		m_iStatus = cb.GetHttpCode();
	}
}
