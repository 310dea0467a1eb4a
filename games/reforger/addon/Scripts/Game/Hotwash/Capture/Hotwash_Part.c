//! Something that the addon records, under a guard of its own.
//! The game calls a part's On methods from inside its own handlers, which an exception would cut short. So they only
//! take notes, and Update does the work.
class Hotwash_Part : Managed
{
	ref Hotwash_Guard m_Guard;

	//! In each of the server's frames, recording or not.
	void Watch()
	{
	}

	//! In each of the server's frames while recording.
	void Update(notnull Hotwash_Session session, int now)
	{
	}

	//! Just before the recording ends.
	void Finish(notnull Hotwash_Session session, int now)
	{
		Update(session, now);
	}

	//! A new recording knows nothing of the last one's ids and times.
	void Restart()
	{
		Resend();
	}

	//! After a loss, everything that still holds is to be said again.
	void Resend()
	{
	}

	//! The world is going.
	void Detach()
	{
	}

	//! Null unless what happens now is worth a note.
	protected Hotwash_Session Listening()
	{
		if (m_Guard.IsOff())
			return null;

		return Hotwash_Session.Current();
	}
}

//! A part that looks at the game once a second, which no framework can hide and no update can break with a signature.
class Hotwash_PolledPart : Hotwash_Part
{
	//! When in the second it looks. Each has its own time, so that no frame is long.
	protected int m_iOffsetMs;
	protected int m_iDue;

	override void Update(notnull Hotwash_Session session, int now)
	{
		if (now < m_iDue)
			return;

		m_iDue = (now + 1000 - m_iOffsetMs) / 1000 * 1000 + m_iOffsetMs;
		Poll(session);
	}

	override void Finish(notnull Hotwash_Session session, int now)
	{
		Poll(session);
	}

	override void Restart()
	{
		m_iDue = 0;
		Resend();
	}

	protected void Poll(notnull Hotwash_Session session)
	{
	}
}
