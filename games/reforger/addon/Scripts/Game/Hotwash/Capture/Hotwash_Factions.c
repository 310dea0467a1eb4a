//! The scenario's factions under their own keys, names and colours, each with the nearest of OCAP's four sides.
class Hotwash_Factions
{
	static array<Faction> All()
	{
		array<Faction> factions = {};
		FactionManager manager = GetGame().GetFactionManager();
		if (manager)
			manager.GetFactionsList(factions);

		return factions;
	}

	static bool IsMilitary(Faction faction)
	{
		SCR_Faction scripted = SCR_Faction.Cast(faction);
		return !scripted || scripted.IsMilitary();
	}

	static string Describe()
	{
		array<Faction> factions = All();
		array<string> sides = {};
		foreach (Faction stock : factions)
		{
			sides.Insert(StockSide(KeyOf(stock)));
		}

		string items;
		foreach (int i, Faction faction : factions)
		{
			if (sides[i] == "")
				sides[i] = ModdedSide(faction, factions, sides);

			Hotwash_Json json = new Hotwash_Json();
			json.AddText("key", KeyOf(faction));
			json.AddText("name", Hotwash_Names.Readable(faction.GetFactionName()));
			json.AddText("colour", Hex(faction.GetFactionColor()));
			json.AddText("side", sides[i]);
			items = Hotwash_Json.Join(items, json.Build());
		}

		return "[" + items + "]";
	}

	static string KeyOf(Faction faction)
	{
		if (!faction)
			return "";

		return faction.GetFactionKey();
	}

	static string KeyAt(int index)
	{
		FactionManager manager = GetGame().GetFactionManager();
		if (!manager || index < 0)
			return "";

		return KeyOf(manager.GetFactionByIndex(index));
	}

	//! #RRGGBB, from the engine's linear colour.
	static string Hex(Color colour)
	{
		if (!colour)
			return "";

		Color shown = colour.Copy();
		shown.LinearToSRGB();
		int rgb = shown.PackToInt() & 0xFFFFFF;
		return rgb.ToString(6, true, "#");
	}

	protected static string StockSide(string key)
	{
		if (key == "US")
			return "WEST";

		if (key == "USSR")
			return "EAST";

		if (key == "FIA")
			return "GUER";

		return "";
	}

	//! An ally's side, or else a free one.
	protected static string ModdedSide(notnull Faction faction, notnull array<Faction> factions, notnull array<string> sides)
	{
		if (!IsMilitary(faction))
			return "CIV";

		foreach (int i, string side : sides)
		{
			if (side != "" && side != "CIV" && faction.IsFactionFriendly(factions[i]))
				return side;
		}

		if (!sides.Contains("WEST"))
			return "WEST";

		if (!sides.Contains("EAST"))
			return "EAST";

		return "GUER";
	}
}
