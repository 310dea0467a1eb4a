//! Reads a marker that a player has placed on the game's map.
class Hotwash_PlacedMarker
{
	protected static const string IDENTITIES = "BLUFOR=friend OPFOR=hostile INDFOR=neutral CIVILIAN=civilian UNKNOWN=unknown ASSUMED_BLUFOR=assumedFriend ASSUMED_OPFOR=suspect ASSUMED_INDFOR=assumedNeutral ASSUMED_CIVILIAN=assumedCivilian ASSUMED_UNKNOWN=unknown";
	protected static const string DIMENSIONS = "LAND=land AIR=air INSTALLATION=installation AIR_INSTALLATION=installation EQUIPMENT=equipment";
	protected static const string TYPES = "INFANTRY=infantry MOTORIZED=motorized ARMOR=armor ANTITANK=antiArmor MORTAR=mortar ARTILLERY=artillery FIXED_WING=fixedWing ROTARY_WING=rotaryWing RECON=recon SUPPLY=supply MAINTENANCE=maintenance MEDICAL=medical MACHINEGUN=machineGun SNIPER=sniper SIGNAL=signal RELAY=signal MOBILEHQ=headquarters";

	static Hotwash_Marker Read(notnull SCR_MapMarkerBase placed)
	{
		int spot[2];
		placed.GetWorldPos(spot);
		Hotwash_Marker marker = new Hotwash_Marker();
		marker.m_vPosition = Vector(spot[0], GetGame().GetWorld().GetSurfaceY(spot[0], spot[1]), spot[1]);
		marker.m_sText = placed.GetCustomText();
		marker.m_iBearing = placed.GetRotation();
		marker.m_iPlayerId = placed.GetMarkerOwnerID();
		marker.m_sFaction = Audience(placed.GetMarkerFactionFlags());

		SCR_MapMarkerManagerComponent manager = SCR_MapMarkerManagerComponent.GetInstance();
		if (!manager || !manager.GetMarkerConfig())
			return marker;

		SCR_MapMarkerEntryConfig styles = manager.GetMarkerConfig().GetMarkerEntryConfigByType(placed.GetType());
		if (SCR_MapMarkerEntryMilitary.Cast(styles))
			ReadSymbol(placed, SCR_MapMarkerEntryMilitary.Cast(styles), marker);
		else if (SCR_MapMarkerEntryPlaced.Cast(styles))
			ReadIcon(placed, SCR_MapMarkerEntryPlaced.Cast(styles), marker);

		return marker;
	}

	//! Each bit stands for the faction of that index. The feed names one, so the first stands for all.
	protected static string Audience(int flags)
	{
		for (int index = 0; index < 32; index++)
		{
			if ((flags & (1 << index)) != 0)
				return Hotwash_Factions.KeyAt(index);
		}

		return "";
	}

	protected static void ReadIcon(notnull SCR_MapMarkerBase placed, notnull SCR_MapMarkerEntryPlaced styles, notnull Hotwash_Marker marker)
	{
		ResourceName imageset, glow;
		string icon;
		styles.GetIconEntry(placed.GetIconEntry(), imageset, glow, icon);
		marker.m_sIcon = icon;
		marker.m_sColour = Hotwash_Factions.Hex(styles.GetColorEntry(placed.GetColorEntry()));
	}

	//! The config id holds two indexes into the scenario's lists: 100 times the dimension's, plus the identity's.
	protected static void ReadSymbol(notnull SCR_MapMarkerBase placed, notnull SCR_MapMarkerEntryMilitary styles, notnull Hotwash_Marker marker)
	{
		marker.m_sIcon = "military";
		int configId = placed.GetMarkerConfigID();
		array<ref SCR_MarkerMilitaryFactionEntry> identities = styles.GetMilitaryFactionEntries();
		array<ref SCR_MarkerMilitaryDimension> dimensions = styles.GetMilitaryDimensions();
		if (!identities || !dimensions || configId < 0 || configId % 100 >= identities.Count() || configId / 100 >= dimensions.Count())
			return;

		SCR_MarkerMilitaryFactionEntry identity = identities[configId % 100];
		marker.m_sColour = Hotwash_Factions.Hex(identity.GetColor());
		Hotwash_Json symbol = new Hotwash_Json();
		symbol.AddText("identity", Hotwash_Words.Of(IDENTITIES, EMilitarySymbolIdentity, identity.GetFactionIdentity()));
		symbol.AddText("dimension", Hotwash_Words.Of(DIMENSIONS, EMilitarySymbolDimension, dimensions[configId / 100].GetDimension()));

		array<string> types = {};
		int flags = placed.GetFlags();
		for (int bit = 0; bit < 31; bit++)
		{
			string word = "";
			if ((flags & (1 << bit)) != 0)
				word = Hotwash_Words.Of(TYPES, EMilitarySymbolIcon, 1 << bit);

			if (word != "")
				types.Insert(word);
		}

		symbol.AddTexts("types", types);
		marker.m_sSymbol = symbol.Build();
	}
}
