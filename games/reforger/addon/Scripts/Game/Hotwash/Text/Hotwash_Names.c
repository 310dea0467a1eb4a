//! Names for people to read. A dedicated server may have no string tables, so each has a fallback.
class Hotwash_Names
{
	//! Translates a localisation key. Without tables, #AR-Role_Squad_Leader becomes Squad Leader.
	static string Readable(string text)
	{
		if (!text.StartsWith("#"))
			return text;

		string translated = WidgetManager.Translate(text);
		if (IsTranslated(translated, text))
			return translated;

		array<string> words = {};
		text.Split("_", words, true);
		if (words.Count() > 1)
			words.RemoveOrdered(0);

		string name;
		foreach (string word : words)
		{
			if (word != "Name")
				name += word + " ";
		}

		return name.Trim();
	}

	//! Without tables, #AR-MapLocation_SaintPierre becomes Saint Pierre.
	static string OfPlace(string text)
	{
		string name = Readable(text);
		if (!text.StartsWith("#") || IsTranslated(WidgetManager.Translate(text), text))
			return name;

		string spaced;
		bool afterSmall;
		int length = name.Length();
		for (int i = 0; i < length; i++)
		{
			// A to Z, then a to z.
			int code = name.ToAscii(i);
			if (afterSmall && code >= 65 && code <= 90)
				spaced += " ";

			afterSmall = code >= 97 && code <= 122;
			spaced += name.Substring(i, 1);
		}

		return spaced;
	}

	//! A unit's role, or the model of a vehicle or a mine.
	static string OfEntity(notnull IEntity entity)
	{
		SCR_EditableEntityComponent editable = SCR_EditableEntityComponent.GetEditableEntity(entity);
		SCR_UIInfo info;
		if (editable)
			info = editable.GetInfo();

		string name;
		if (info)
			name = Readable(info.GetName());

		if (name.IsEmpty())
			return OfPrefab(entity);

		return name;
	}

	static string OfWeapon(BaseWeaponComponent weapon)
	{
		if (!weapon)
			return "";

		UIInfo info = weapon.GetUIInfo();
		if (info)
			return Readable(info.GetName());

		return OfPrefab(weapon.GetOwner());
	}

	//! The name that the game gave a character, or empty.
	static string OfCharacter(notnull IEntity character)
	{
		SCR_CharacterIdentityComponent identity = SCR_CharacterIdentityComponent.Cast(character.FindComponent(SCR_CharacterIdentityComponent));
		// The game's own script does not check that there is an identity.
		if (!identity || !identity.GetIdentity())
			return "";

		string format, name, alias, surname;
		identity.GetFormattedFullName(format, name, alias, surname);
		string full = Readable(name) + " " + Readable(surname);
		return full.Trim();
	}

	static string OfGroup(SCR_AIGroup group)
	{
		if (!group)
			return "";

		string custom = group.GetCustomName();
		if (!custom.IsEmpty())
			return custom;

		string company, platoon, squad, character, format;
		group.GetCallsigns(company, platoon, squad, character, format);
		string callsign = WidgetManager.Translate(format, company, platoon, squad, character);
		if (IsTranslated(callsign, format))
			return callsign;

		callsign = Readable(company) + " " + Readable(platoon) + " " + Readable(squad);
		return callsign.Trim();
	}

	static bool IsTranslated(string result, string key)
	{
		return !result.IsEmpty() && !result.StartsWith("#") && "#" + result != key;
	}

	static string PrefabOf(IEntity entity)
	{
		if (!entity)
			return "";

		EntityPrefabData prefab = entity.GetPrefabData();
		if (!prefab)
			return "";

		return prefab.GetPrefabName();
	}

	static string OfPrefab(IEntity entity)
	{
		return OfPath(PrefabOf(entity));
	}

	static string OfPath(string prefab)
	{
		string name = FilePath.StripExtension(FilePath.StripPath(prefab));
		name.Replace("_", " ");
		return name;
	}
}
