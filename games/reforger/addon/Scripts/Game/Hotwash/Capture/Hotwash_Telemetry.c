//! Reports the game's clock and the server's frame rate now and then.
class Hotwash_Telemetry : Hotwash_Part
{
	protected static const int CLOCK_EVERY_MS = 60000;
	protected static const int FPS_EVERY_MS = 10000;
	protected static const float SECONDS_A_DAY = 86400;

	protected int m_iClockDue;
	protected int m_iFpsDue;

	override void Resend()
	{
		m_iClockDue = 0;
		m_iFpsDue = 0;
	}

	override void Update(notnull Hotwash_Session session, int now)
	{
		if (now >= m_iClockDue)
		{
			m_iClockDue = now + CLOCK_EVERY_MS;
			ReportClock(session);
		}

		if (now >= m_iFpsDue)
		{
			m_iFpsDue = now + FPS_EVERY_MS;
			Hotwash_Json rate = session.NewEvent("fps");
			rate.AddInt("fps", Math.Round(Math.Clamp(System.GetFPS(), 0, 10000)));
			session.AddEvent(rate);
		}
	}

	protected static void ReportClock(notnull Hotwash_Session session)
	{
		ChimeraWorld world = ChimeraWorld.CastFrom(GetGame().GetWorld());
		if (!world)
			return;

		TimeAndWeatherManagerEntity time = world.GetTimeAndWeatherManager();
		if (!time)
			return;

		int year, month, day, hour, minute, second;
		time.GetDate(year, month, day);
		time.GetHoursMinutesSeconds(hour, minute, second);
		Hotwash_Json clock = session.NewEvent("clock");
		clock.AddText("date", Hotwash_Json.DateAndTime(year, month, day, hour, minute, second));

		float dayLength = time.GetDayDuration();
		if (!time.GetIsDayAutoAdvanced())
			clock.AddInt("multiplier", 0);
		else if (dayLength >= 1)
			clock.AddDecimal("multiplier", Math.Round(SECONDS_A_DAY / dayLength * 1000));

		session.AddEvent(clock);
	}
}
