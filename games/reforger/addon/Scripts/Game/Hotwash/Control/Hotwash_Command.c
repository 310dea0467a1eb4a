//! #hotwash start, stop and status, for admins in chat and over RCON. The engine finds this class by itself.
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
		if (action != "start" && action != "stop" && action != "status")
			return new ScrServerCmdResult("Usage: #hotwash start|stop|status", EServerCmdResultType.PARAMETERS);

		Hotwash_Recorder recorder = Hotwash_Recorder.Get();
		if (!recorder)
			return new ScrServerCmdResult("Hotwash is switched off, or no mission is running.", EServerCmdResultType.ERR);

		if (action == "start")
			recorder.Start();
		else if (action == "stop")
			recorder.Stop();

		return new ScrServerCmdResult(recorder.Status(), EServerCmdResultType.OK);
	}
}
