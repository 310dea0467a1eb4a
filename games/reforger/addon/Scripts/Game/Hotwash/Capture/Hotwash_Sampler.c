//! Takes a frame at each capture interval, a few entities in each of the game's own frames.
//! Units come first, since each vehicle's crew is gathered from them.
class Hotwash_Sampler : Hotwash_Part
{
	protected Hotwash_Session m_Session;
	protected Hotwash_EntityRegistry m_Registry;
	protected int m_iBudget;

	//! What is being gone through. Null between frames.
	protected array<ref Hotwash_TrackedEntity> m_aList;
	protected int m_iNext;

	void Hotwash_Sampler(notnull Hotwash_EntityRegistry registry, int entitiesPerFrame)
	{
		m_Registry = registry;
		m_iBudget = entitiesPerFrame;
		Hotwash_Counts.Expect("rows");
	}

	override void Restart()
	{
		m_aList = null;
	}

	//! A server that falls behind skips frame numbers, so that they keep to the clock.
	override void Update(notnull Hotwash_Session session, int now)
	{
		m_Session = session;
		if (!m_aList && session.FrameAt(now) > session.Frame())
			Begin(session.FrameAt(now), now);

		Advance(m_iBudget);
	}

	bool IsBetweenFrames()
	{
		return !m_aList || m_Guard.IsOff();
	}

	//! One more frame shows what came of the last events.
	override void Finish(notnull Hotwash_Session session, int now)
	{
		m_Session = session;
		Advance(int.MAX);
		Begin(Math.ClampInt(session.FrameAt(now), session.Frame() + 1, int.MAX), now);
		Advance(int.MAX);
	}

	protected void Begin(int frame, int now)
	{
		m_Session.BeginFrame(frame, now);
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
		// First, so that one that throws does not hold up the rest.
		m_iNext++;
		if (tracked.IsPresent())
		{
			Hotwash_Unit unit = Hotwash_Unit.Cast(tracked);
			if (unit)
				m_Registry.UpdateSeat(unit);

			tracked.Sample(m_Session);
			return;
		}

		tracked.StopListening();
		m_Session.AddRemoval(tracked.m_iId);
		m_Registry.m_aRemovedIds.Insert(tracked.m_iId);
		m_Registry.RemoveFromIndex(tracked);

		// The last entry takes its place, and is visited next.
		m_iNext--;
		m_aList.Remove(m_iNext);
	}
}
