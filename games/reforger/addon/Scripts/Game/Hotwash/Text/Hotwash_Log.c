//! Lines in the server's console.log, with a prefix to search for.
class Hotwash_Log
{
	static void Info(string text)
	{
		Print("[Hotwash] " + text, LogLevel.NORMAL);
	}

	static void Warn(string text)
	{
		Print("[Hotwash] " + text, LogLevel.WARNING);
	}
}
