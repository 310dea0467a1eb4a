//! Takes a frame at each capture interval, a few entities in each of the game's own frames.
//! Units come first, since each vehicle's crew is gathered from them.
class Hotwash_Sampler
{
	protected Hotwash_Recorder m_Recorder;
	protected Hotwash_Session m_Session;
	protected Hotwash_Registry m_Registry;
	protected ref Hotwash_Telemetry m_Telemetry = new Hotwash_Telemetry();

	//! What is being gone through. Null between frames.
	protected array<ref Hotwash_Tracked> m_aList;
	protected int m_iNext;

	void Hotwash_Sampler(notnull Hotwash_Recorder recorder)
	{
		m_Recorder = recorder;
		m_Session = recorder.m_Session;
		m_Registry = recorder.m_Registry;
	}

	//! A server that falls behind skips frame numbers, so that they keep to the clock.
	void Update(int now)
	{
		if (!m_aList && m_Session.FrameAt(now) > m_Session.Frame())
			Begin(m_Session.FrameAt(now), now);

		Advance(m_Recorder.m_Settings.m_iEntitiesPerFrame);
	}

	bool IsBetweenFrames()
	{
		return !m_aList;
	}

	void TakeLastFrame()
	{
		Advance(int.MAX);
		int now = m_Session.Now();
		Begin(Math.ClampInt(m_Session.FrameAt(now), m_Session.Frame() + 1, int.MAX), now);
		Advance(int.MAX);
	}

	protected void Begin(int frame, int now)
	{
		m_Session.BeginFrame(frame, now);
		if (m_Session.TakeLoss())
		{
			m_Recorder.SendStart();
			m_Registry.Repeat(m_Session);
			m_Recorder.m_Markers.Repeat(m_Session);
		}

		m_Recorder.m_Players.AnnounceNewcomers(m_Session);
		m_Telemetry.Update(m_Session, now);
		m_aList = m_Registry.m_aUnits;
		m_iNext = 0;
	}

	protected void Advance(int budget)
	{
		while (m_aList && budget > 0)
		{
			if (m_iNext < m_aList.Count())
			{
				Visit(m_aList[m_iNext]);
				budget--;
			}
			else if (m_aList == m_Registry.m_aUnits)
			{
				m_aList = m_Registry.m_aVehicles;
				m_iNext = 0;
			}
			else
			{
				m_aList = null;
				m_Session.EndFrame();
			}
		}
	}

	protected void Visit(notnull Hotwash_Tracked tracked)
	{
		if (tracked.IsPresent())
		{
			tracked.Sample(m_Session);
			m_iNext++;
			return;
		}

		m_Session.AddRemoval(tracked.m_iId);
		m_Registry.m_aRemovedIds.Insert(tracked.m_iId);
		m_Registry.Unlist(tracked);

		// The last entry takes its place, and is visited next.
		m_aList.Remove(m_iNext);
	}
}
