//! A random id that tells this server from another of the same name.
//! It has a file of its own, since admins copy the settings from one server to the next.
class Hotwash_Installation
{
	protected static const string PATH = "$profile:Hotwash/installation.txt";

	//! If it cannot be stored, each mission has another, and one that a crash cuts short waits for Hotwash's timeout.
	static string ReadOrCreateId()
	{
		string id;
		FileHandle file = FileIO.OpenFile(PATH, FileMode.READ);
		if (file)
		{
			file.ReadLine(id);
			file.Close();
			id = id.Trim();
		}

		if (!id.IsEmpty())
			return id;

		id = UUID.GenV4();
		file = FileIO.OpenFile(PATH, FileMode.WRITE);
		if (file)
		{
			file.WriteLine(id);
			file.Close();
		}

		return id;
	}
}
