//! Batches that wait on disk, one to a numbered file: the session's id, then a message on each line.
//! The engine can neither rename nor shorten a file, so each is only appended to and then deleted whole.
class Hotwash_Spool
{
	static const string FOLDER = "$profile:Hotwash/spool";

	protected static const string EXTENSION = ".batch";

	//! File numbers start past this, so that their names sort as they do.
	protected static const int FIRST_NUMBER = 100000000;

	protected string m_sFolder;

	//! Oldest first.
	protected ref array<int> m_aFiles = {};
	protected ref map<int, int> m_mSizes = new map<int, int>();
	protected int m_iBytes;
	protected int m_iLastNumber = FIRST_NUMBER;

	//! The session whose messages the newest file still takes, or empty.
	protected string m_sOpenSessionId;

	//! Takes up what an earlier run of the game left.
	void Hotwash_Spool(string folder)
	{
		m_sFolder = folder;
		FileIO.MakeDirectory(folder);
		array<string> paths = {};
		FileIO.FindFiles(paths.Insert, folder, EXTENSION);
		foreach (string path : paths)
		{
			string stem = FilePath.StripExtension(FilePath.StripPath(path));
			Adopt(stem.ToInt());
		}

		m_aFiles.Sort();
	}

	bool IsEmpty()
	{
		return m_aFiles.IsEmpty();
	}

	int Bytes()
	{
		return m_iBytes;
	}

	//! False if the disk would not take it. The file is closed each time, as the engine has no flush.
	bool Append(string sessionId, string message)
	{
		int length = message.Length();
		bool fresh = sessionId != m_sOpenSessionId || m_mSizes.Get(m_iLastNumber) + length > Hotwash_Batch.LARGEST_BYTES;
		int number = m_iLastNumber;
		FileMode mode = FileMode.APPEND;
		if (fresh)
		{
			number++;
			mode = FileMode.WRITE;
		}

		FileHandle file = FileIO.OpenFile(PathOf(number), mode);
		if (!file)
			return false;

		if (fresh)
			file.WriteLine(sessionId);

		file.WriteLine(message);
		file.Close();

		// The engine reports no failed write, so only the file's length shows that the disk is full.
		int grown = LengthOf(number) - m_mSizes.Get(number);
		if (grown <= length || (fresh && grown <= length + sessionId.Length()))
		{
			// Nothing may follow half a line.
			m_sOpenSessionId = "";
			if (fresh)
				FileIO.DeleteFile(PathOf(number));

			return false;
		}

		if (fresh)
		{
			m_aFiles.Insert(number);
			m_iLastNumber = number;
			m_sOpenSessionId = sessionId;
		}

		m_mSizes.Set(number, m_mSizes.Get(number) + grown);
		m_iBytes += grown;
		return true;
	}

	//! The batch has no messages if its file is gone or holds no whole line.
	Hotwash_Batch ReadOldest()
	{
		int number = m_aFiles[0];
		if (number == m_iLastNumber)
			m_sOpenSessionId = "";

		Hotwash_Batch batch = new Hotwash_Batch("");
		batch.m_iSpoolFile = number;
		FileHandle file = FileIO.OpenFile(PathOf(number), FileMode.READ);
		if (!file)
			return batch;

		string line;
		file.ReadLine(line);
		batch.m_sSessionId = line.Trim();

		// The engine names no limit to a line's length, but may hand a long one over in pieces.
		string message;
		while (file.ReadLine(line) >= 0)
		{
			message += line;
			if (message.EndsWith(Hotwash_Batch.MESSAGE_END) || message.EndsWith(Hotwash_Batch.MESSAGE_END + "\r"))
			{
				batch.Add(message);
				message = "";
			}
		}

		file.Close();
		return batch;
	}

	void Discard(int number)
	{
		FileIO.DeleteFile(PathOf(number));
		m_iBytes -= m_mSizes.Get(number);
		m_mSizes.Remove(number);
		m_aFiles.RemoveItemOrdered(number);
	}

	protected void Adopt(int number)
	{
		if (number <= FIRST_NUMBER || m_mSizes.Contains(number))
			return;

		if (number > m_iLastNumber)
			m_iLastNumber = number;

		int length = LengthOf(number);
		if (length < 0)
			return;

		m_aFiles.Insert(number);
		m_mSizes.Set(number, length);
		m_iBytes += length;
	}

	//! -1 if the file cannot be opened.
	protected int LengthOf(int number)
	{
		FileHandle file = FileIO.OpenFile(PathOf(number), FileMode.READ);
		if (!file)
			return -1;

		int length = file.GetLength();
		file.Close();
		return length;
	}

	protected string PathOf(int number)
	{
		return m_sFolder + "/" + number.ToString() + EXTENSION;
	}
}
