//! The queue of messages that Hotwash has not acknowledged. It lies in memory while all is well.
//! From the first failure until the backlog is gone it lies in the spool, where it outlasts the game.
//! A message that is dropped has used up its number, so the next one that arrives marks the gap.
class Hotwash_Outbox
{
	//! So many in memory mean that the disk is full, or that Hotwash answers more slowly than the game records.
	protected static const int MOST_BATCHES_IN_MEMORY = 30;

	//! How far past its cap the spool takes the start and end of recordings.
	protected static const int RESERVE_BYTES = 100000;

	//! What the disk would not take when the last mission's world went.
	protected static ref array<ref Hotwash_Batch> s_aLeftOver;

	protected ref Hotwash_Spool m_Spool = new Hotwash_Spool(Hotwash_Spool.FOLDER);
	protected ref array<ref Hotwash_Batch> m_aBatches = {};

	//! The batch that still takes messages. It is not sent in the middle of a frame.
	protected Hotwash_Batch m_Filling;
	protected bool m_bFrameOpen;

	protected int m_iCapBytes;
	protected bool m_bFull;
	protected bool m_bUnwritable;
	protected bool m_bLost;

	void Hotwash_Outbox(int capBytes)
	{
		m_iCapBytes = capBytes;
		if (s_aLeftOver)
			m_aBatches = s_aLeftOver;

		s_aLeftOver = null;
		if (!m_Spool.IsEmpty())
			Hotwash_Log.Info(string.Format("Sending %1 KB left from an earlier run", m_Spool.Bytes() / 1024));
	}

	void Add(string sessionId, string message, bool essential)
	{
		m_bFrameOpen = true;
		if (m_aBatches.Count() >= MOST_BATCHES_IN_MEMORY)
			MoveToSpool();

		if (!m_Spool.IsEmpty() && m_aBatches.IsEmpty())
		{
			if (!HasRoomFor(message, essential))
			{
				Drop();
				return;
			}

			if (Write(sessionId, message))
				return;
		}

		if (m_aBatches.Count() >= MOST_BATCHES_IN_MEMORY && !essential)
		{
			Drop();
			return;
		}

		if (!m_Filling || !m_Filling.HasRoomFor(sessionId, message))
		{
			Hotwash_Batch batch = new Hotwash_Batch(sessionId);
			m_aBatches.Insert(batch);
			m_Filling = batch;
		}

		m_Filling.Add(message);
	}

	//! Lets go of what has been added, so that a frame's messages share one request.
	void EndFrame()
	{
		m_bFrameOpen = false;
	}

	//! The world is going, and a request could no longer finish.
	void Shelve()
	{
		MoveToSpool();
		if (m_aBatches.IsEmpty())
			return;

		s_aLeftOver = m_aBatches;
		Hotwash_Log.Warn("The end of the recording is only in memory, and is lost if the server stops before the next mission");
	}

	bool IsEmpty()
	{
		return m_aBatches.IsEmpty() && m_Spool.IsEmpty();
	}

	//! The oldest batch, or null. It stays in the queue until it is dequeued.
	Hotwash_Batch Next()
	{
		if (!m_Spool.IsEmpty())
			return m_Spool.ReadOldest();

		if (m_aBatches.IsEmpty() || (m_aBatches[0] == m_Filling && m_bFrameOpen))
			return null;

		if (m_aBatches[0] == m_Filling)
			m_Filling = null;

		return m_aBatches[0];
	}

	//! Takes a batch out of the queue. One that was not delivered leaves a gap in its recording.
	void Dequeue(notnull Hotwash_Batch batch, bool delivered)
	{
		if (batch.m_iSpoolFile > 0)
			m_Spool.Discard(batch.m_iSpoolFile);
		else
			m_aBatches.RemoveItemOrdered(batch);

		if (!delivered)
			m_bLost = true;

		// Not at the first free byte, or the recording would be riddled with gaps.
		if (m_Spool.Bytes() < m_iCapBytes / 2)
			m_bFull = false;
	}

	//! Moves what is in memory to the spool. A batch in flight may thus arrive twice, which does no harm.
	//! What the disk will not take stays in memory.
	void MoveToSpool()
	{
		while (!m_aBatches.IsEmpty())
		{
			Hotwash_Batch batch = m_aBatches[0];
			foreach (string message : batch.m_aMessages)
			{
				if (!Write(batch.m_sSessionId, message))
					return;
			}

			if (batch == m_Filling)
				m_Filling = null;

			m_aBatches.RemoveOrdered(0);
		}
	}

	//! True once after messages were dropped, as soon as new ones are kept again.
	bool TakeLoss()
	{
		if (!m_bLost || m_bFull || m_aBatches.Count() >= MOST_BATCHES_IN_MEMORY)
			return false;

		m_bLost = false;
		return true;
	}

	string Status()
	{
		if (m_bFull)
			return " The spool is full, so nothing more is kept.";

		if (m_bUnwritable)
			return " The spool cannot be written.";

		if (m_Spool.IsEmpty())
			return "";

		return string.Format(" %1 KB wait in the spool.", m_Spool.Bytes() / 1024);
	}

	protected void Drop()
	{
		m_bLost = true;
		Hotwash_Counts.Add("lostMessages");
	}

	//! A full spool drops what is new, because a recording needs its beginning.
	protected bool HasRoomFor(string message, bool essential)
	{
		int bytes = m_Spool.Bytes() + message.Length();
		if (bytes > m_iCapBytes && !m_bFull)
		{
			m_bFull = true;
			Hotwash_Log.Warn("The spool is full, so the recording has a gap until Hotwash is back. See spoolMegabytes");
		}

		return !m_bFull || (essential && bytes <= m_iCapBytes + RESERVE_BYTES);
	}

	protected bool Write(string sessionId, string message)
	{
		bool written = m_Spool.Append(sessionId, message);
		if (!written && !m_bUnwritable)
			Hotwash_Log.Warn("Cannot write to " + Hotwash_Spool.FOLDER + ". The disk may be full. Once 3 MB wait in memory, the recording has a gap");

		m_bUnwritable = !written;
		return written;
	}
}
