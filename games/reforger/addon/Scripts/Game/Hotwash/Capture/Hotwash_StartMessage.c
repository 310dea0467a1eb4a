//! The message that starts a recording. Repeating it is harmless, so it is sent again with a new tag, and after a loss.
class Hotwash_StartMessage : Hotwash_Part
{
	protected Hotwash_Settings m_Settings;
	protected string m_sInstallationId;
	protected string m_sStartTime;
	protected bool m_bSent;

	void Hotwash_StartMessage(notnull Hotwash_Settings settings, string installationId)
	{
		m_Settings = settings;
		m_sInstallationId = installationId;
	}

	override void Restart()
	{
		m_sStartTime = "";
		Resend();
	}

	override void Resend()
	{
		m_bSent = false;
	}

	override void Update(notnull Hotwash_Session session, int now)
	{
		if (m_bSent)
			return;

		if (m_sStartTime == "")
			m_sStartTime = TimeOfDay();

		Hotwash_Json message = new Hotwash_Json();
		message.AddText("kind", "start");
		Hotwash_Terrain.Identify(message);
		message.AddDecimal("captureDelay", Math.Round(m_Settings.m_fCaptureDelay * 1000));
		message.AddText("tag", m_Settings.m_sTag);
		message.AddText("serverId", m_Settings.ServerId());
		message.AddText("installationId", m_sInstallationId);
		message.AddText("startTime", m_sStartTime);
		message.AddRaw("factions", Hotwash_Factions.Describe());

		SCR_MissionHeader header = SCR_MissionHeader.Cast(GetGame().GetMissionHeader());
		if (header)
		{
			message.AddText("missionName", Hotwash_Names.Readable(header.m_sName));
			message.AddText("missionAuthor", Hotwash_Names.Readable(header.m_sAuthor));
		}

		session.Send(message, true);
		m_bSent = true;
	}

	protected static string TimeOfDay()
	{
		int year, month, day, hour, minute, second;
		System.GetYearMonthDayUTC(year, month, day);
		System.GetHourMinuteSecondUTC(hour, minute, second);
		return Hotwash_Json.DateAndTime(year, month, day, hour, minute, second) + "Z";
	}
}
