//! #hotwash start, stop, status and report, for admins in chat and over RCON. The engine finds this class by itself.
class Hotwash_Command : ScrServerCommand
{
	override string GetKeyword()
	{
		return "hotwash";
	}

	override bool IsServerSide()
	{
		return true;
	}

	override int RequiredChatPermission()
	{
		return EPlayerRole.ADMINISTRATOR;
	}

	override int RequiredRCONPermission()
	{
		return ERCONPermissions.PERMISSIONS_ADMIN;
	}

	override ref ScrServerCmdResult OnChatServerExecution(array<string> argv, int playerId)
	{
		return Execute(argv);
	}

	override ref ScrServerCmdResult OnChatClientExecution(array<string> argv, int playerId)
	{
		return new ScrServerCmdResult("", EServerCmdResultType.OK);
	}

	override ref ScrServerCmdResult OnRCONExecution(array<string> argv)
	{
		return Execute(argv);
	}

	override ref ScrServerCmdResult OnUpdate()
	{
		return new ScrServerCmdResult("", EServerCmdResultType.OK);
	}

	//! The first argument is the keyword itself.
	protected ScrServerCmdResult Execute(array<string> argv)
	{
		string action = "status";
		if (argv && argv.Count() > 1)
			action = argv[1];

		action.ToLower();
		if (action != "start" && action != "stop" && action != "status" && action != "report")
			return new ScrServerCmdResult("Usage: #hotwash start|stop|status|report", EServerCmdResultType.PARAMETERS);

		SCR_BaseGameMode mode = SCR_BaseGameMode.Cast(GetGame().GetGameMode());
		if (mode)
			mode.HotwashStart();

		Hotwash_Addon addon = Hotwash_Loader.Addon();
		if (!addon)
			return new ScrServerCmdResult("Hotwash is switched off, or no mission is running.", EServerCmdResultType.ERR);

		if (action == "report")
		{
			addon.m_Diagnostics.Save();
			addon.m_Diagnostics.Hurry();
			return new ScrServerCmdResult("The report is in " + Hotwash_Diagnostics.PATH, EServerCmdResultType.OK);
		}

		if (action == "start")
			addon.m_Recorder.Start();
		else if (action == "stop")
			addon.m_Recorder.Stop();

		return new ScrServerCmdResult(addon.Status(), EServerCmdResultType.OK);
	}
}
