//! Takes a frame at each capture interval, a few entities in each of the game's own frames.
//! Units come first, since each vehicle's crew is gathered from them.
class Hotwash_Sampler
{
	protected Hotwash_Session m_Session;
	protected Hotwash_StartMessage m_Start;
	protected Hotwash_EntityRegistry m_Registry;
	protected Hotwash_Players m_Players;
	protected Hotwash_Markers m_Markers;
	protected ref Hotwash_Telemetry m_Telemetry = new Hotwash_Telemetry();

	//! What is being gone through. Null between frames.
	protected array<ref Hotwash_TrackedEntity> m_aList;
	protected int m_iNext;

	void Hotwash_Sampler(Hotwash_Session session, Hotwash_StartMessage start, Hotwash_EntityRegistry registry, Hotwash_Players players, Hotwash_Markers markers)
	{
		m_Session = session;
		m_Start = start;
		m_Registry = registry;
		m_Players = players;
		m_Markers = markers;
	}

	//! A server that falls behind skips frame numbers, so that they keep to the clock.
	void Update(int now, int budget)
	{
		if (!m_aList && m_Session.FrameAt(now) > m_Session.Frame())
			Begin(m_Session.FrameAt(now), now);

		Advance(budget);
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
			m_Start.Send(m_Session);
			m_Registry.Resend(m_Session);
			m_Markers.Resend(m_Session);
		}

		m_Players.AnnounceNewcomers(m_Session);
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

	protected void Visit(notnull Hotwash_TrackedEntity tracked)
	{
		if (tracked.IsPresent())
		{
			tracked.Sample(m_Session);
			Hotwash_Unit unit = Hotwash_Unit.Cast(tracked);
			if (unit)
				m_Registry.UpdateSeat(unit);

			m_iNext++;
			return;
		}

		m_Session.AddRemoval(tracked.m_iId);
		m_Registry.m_aRemovedIds.Insert(tracked.m_iId);
		m_Registry.RemoveFromIndex(tracked);

		// The last entry takes its place, and is visited next.
		m_aList.Remove(m_iNext);
	}
}
