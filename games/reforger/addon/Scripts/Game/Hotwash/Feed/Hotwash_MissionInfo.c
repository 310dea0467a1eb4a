//! Writes the message that starts a recording.
class Hotwash_MissionInfo
{
	static Hotwash_Json Describe(notnull Hotwash_Settings settings, string installationId, string startTime)
	{
		Hotwash_Json message = new Hotwash_Json();
		message.AddText("kind", "start");
		Hotwash_Terrain.Identify(message);
		message.AddDecimal("captureDelay", Math.Round(settings.m_fCaptureDelay * 1000));
		message.AddText("tag", settings.m_sTag);
		message.AddText("serverId", ServerId(settings));
		message.AddText("installationId", installationId);
		message.AddText("startTime", startTime);
		message.AddRaw("factions", Hotwash_Factions.Describe());

		SCR_MissionHeader header = SCR_MissionHeader.Cast(GetGame().GetMissionHeader());
		if (header)
		{
			message.AddText("missionName", Hotwash_Names.Readable(header.m_sName));
			message.AddText("missionAuthor", Hotwash_Names.Readable(header.m_sAuthor));
		}

		return message;
	}

	//! ISO 8601, with no zone.
	static string DateAndTime(int year, int month, int day, int hour, int minute, int second)
	{
		string date = string.Format("%1-%2-%3", year.ToString(4), month.ToString(2), day.ToString(2));
		return string.Format("%1T%2:%3:%4", date, hour.ToString(2), minute.ToString(2), second.ToString(2));
	}

	static string UtcNow()
	{
		int year, month, day, hour, minute, second;
		System.GetYearMonthDayUTC(year, month, day);
		System.GetHourMinuteSecondUTC(hour, minute, second);
		return DateAndTime(year, month, day, hour, minute, second) + "Z";
	}

	protected static string ServerId(notnull Hotwash_Settings settings)
	{
		ServerInfo server = GetGame().GetServerInfo();
		if (server && settings.m_sServerId.IsEmpty())
			return server.GetName();

		return settings.m_sServerId;
	}
}
