//! The feed's words for the game's enums. They go by name, so that values from mods and updates need no change here.
class Hotwash_Words
{
	//! Takes a table such as "HEAD=head LEFTARM=arm". Empty for a name that is not in it.
	static string Find(string table, string name)
	{
		string padded = " " + table + " ";
		int start = padded.IndexOf(" " + name + "=");
		if (start < 0)
			return "";

		start += name.Length() + 2;
		return padded.Substring(start, padded.IndexOfFrom(start, " ") - start);
	}

	static string Of(string table, typename enumType, int value)
	{
		return Find(table, typename.EnumToString(enumType, value));
	}
}
