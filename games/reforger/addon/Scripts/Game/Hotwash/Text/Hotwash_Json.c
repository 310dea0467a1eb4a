//! Builds one JSON object. Numbers are whole, because a float may print as an exponent or as nan.
class Hotwash_Json
{
	//! In bytes. Escaped, a text still fits the 8191 to which the engine cuts some strings.
	protected static const int LONGEST_TEXT = 1000;

	//! Past any terrain, and within 32 bits as centimetres.
	protected static const float FARTHEST_METRES = 1000000;

	protected static const int CHUNK_BYTES = 3000;

	protected string m_sMembers;

	void AddText(string key, string text)
	{
		AddRaw(key, Quote(text));
	}

	void AddInt(string key, int number)
	{
		AddRaw(key, number.ToString());
	}

	void AddBool(string key, bool flag)
	{
		if (flag)
			AddRaw(key, "true");
		else
			AddRaw(key, "false");
	}

	//! Takes a number that is not negative, in thousandths.
	void AddDecimal(string key, int thousandths)
	{
		int whole = thousandths / 1000;
		int fraction = thousandths % 1000;
		AddRaw(key, whole.ToString() + "." + fraction.ToString(3));
	}

	void AddTexts(string key, notnull array<string> texts)
	{
		string items;
		foreach (string text : texts)
		{
			items = Join(items, Quote(text));
		}

		AddRaw(key, "[" + items + "]");
	}

	//! Leaves out an empty text.
	void AddIfKnown(string key, string text)
	{
		if (!text.IsEmpty())
			AddText(key, text);
	}

	void AddPosition(string key, vector position)
	{
		AddRaw(key, Position(position));
	}

	//! Takes a value that is JSON already.
	void AddRaw(string key, string json)
	{
		m_sMembers = Join(m_sMembers, "\"" + key + "\":" + json);
	}

	void AddAll(notnull Hotwash_Json other)
	{
		m_sMembers = Join(m_sMembers, other.m_sMembers);
	}

	string Members()
	{
		return m_sMembers;
	}

	string Build()
	{
		return "{" + m_sMembers + "}";
	}

	static string Join(string items, string item)
	{
		if (items.IsEmpty())
			return item;

		return items + "," + item;
	}

	//! Joining in chunks keeps the copying in proportion to the length.
	static string JoinAll(notnull array<string> items)
	{
		string joined, chunk, comma;
		foreach (string item : items)
		{
			chunk += comma + item;
			comma = ",";
			if (chunk.Length() > CHUNK_BYTES)
			{
				joined += chunk;
				chunk = "";
			}
		}

		return joined + chunk;
	}

	static string Position(vector position)
	{
		return "[" + Coordinates(position) + "]";
	}

	//! The engine's order is east, up, north; the feed's is east, north, up.
	static string Coordinates(vector position)
	{
		return string.Format("%1,%2,%3", Centimetres(position[0]), Centimetres(position[2]), Centimetres(position[1]));
	}

	//! In whole degrees, from 0 to 359.
	static int Bearing(float degrees)
	{
		int whole = Math.Round(degrees);
		return (whole % 360 + 360) % 360;
	}

	static int Centimetres(float metres)
	{
		return Scaled(metres, 100);
	}

	static int Scaled(float metres, int unitsAMetre)
	{
		if (!IsInRange(metres))
			return 0;

		return Math.Round(metres * unitsAMetre);
	}

	//! ISO 8601, with no zone.
	static string DateAndTime(int year, int month, int day, int hour, int minute, int second)
	{
		string date = string.Format("%1-%2-%3", year.ToString(4), month.ToString(2), day.ToString(2));
		return string.Format("%1T%2:%3:%4", date, hour.ToString(2), minute.ToString(2), second.ToString(2));
	}

	//! False for nan as well, since no comparison with it holds.
	static bool IsInRange(float metres)
	{
		return metres > -FARTHEST_METRES && metres < FARTHEST_METRES;
	}

	static string Quote(string text)
	{
		string backslash = "\\";
		string plain = Shorten(text);
		string escaped = plain;
		escaped.Replace(backslash, backslash + backslash);
		escaped.Replace("\"", backslash + "\"");

		int length = plain.Length();
		for (int i = 0; i < length; i++)
		{
			int code = plain.ToAscii(i);
			if (code > 0 && code < 32)
				escaped.Replace(code.AsciiToString(), backslash + "u" + code.ToString(4, true));
		}

		return "\"" + escaped + "\"";
	}

	//! Strings count bytes, so the cut steps back to the start of a UTF-8 character.
	protected static string Shorten(string text)
	{
		if (text.Length() <= LONGEST_TEXT)
			return text;

		int length = LONGEST_TEXT;
		while (length > 0 && (text.ToAscii(length) & 0xC0) == 0x80)
		{
			length--;
		}

		return text.Substring(0, length);
	}
}
