//! The addon's time in each of the server's frames. The clock counts whole milliseconds, which evens out in the mean.
class Hotwash_Cost
{
	protected int m_iFrames;
	protected int m_iTotalMs;
	protected int m_iWorstMs;
	protected int m_iFrameMs;

	void AddSince(int tick)
	{
		m_iFrameMs += System.GetTickCount() - tick;
	}

	//! The frames in which the mission loads are not counted.
	void EndFrame(bool counts)
	{
		if (counts)
		{
			m_iFrames++;
			m_iTotalMs += m_iFrameMs;
			m_iWorstMs = Math.ClampInt(m_iFrameMs, m_iWorstMs, int.MAX);
		}

		m_iFrameMs = 0;
	}

	void WriteTo(notnull Hotwash_Json report)
	{
		if (m_iFrames == 0)
			return;

		Hotwash_Json cost = new Hotwash_Json();
		cost.AddInt("meanMicros", Math.Round(1000.0 * m_iTotalMs / m_iFrames));
		cost.AddInt("worstMicros", m_iWorstMs * 1000);
		report.AddRaw("cost", cost.Build());
	}
}
