//! What Hotwash was last told of a task.
class Hotwash_SentTask
{
	int m_iId;
	int m_iState;
	string m_sMembers;
}

//! The tasks of Combat Ops, Conflict and Game Master.
class Hotwash_Tasks : Hotwash_PolledPart
{
	protected static const string STATES = "CREATED=open ASSIGNED=assigned PROGRESSED=assigned COMPLETED=succeeded FAILED=failed CANCELLED=cancelled";

	//! Each task's state is read every second. Its words and place seldom change, so the tasks take turns.
	protected static const int READ_WHOLE_A_POLL = 2;

	//! Each task is at the index of what was sent of it. One that is deleted turns null.
	protected ref array<SCR_Task> m_aTasks = {};
	protected ref array<ref Hotwash_SentTask> m_aSent = {};
	protected int m_iLastId;
	protected int m_iTurn;

	void Hotwash_Tasks()
	{
		m_iOffsetMs = 700;
	}

	override void Restart()
	{
		m_aTasks.Clear();
		m_aSent.Clear();
		super.Restart();
	}

	override void Resend()
	{
		foreach (Hotwash_SentTask sent : m_aSent)
		{
			sent.m_sMembers = "";
		}
	}

	override protected void Poll(notnull Hotwash_Session session)
	{
		array<SCR_Task> tasks = {};
		SCR_TaskSystem taskSystem = SCR_TaskSystem.GetInstance();
		if (taskSystem)
			taskSystem.GetTasks(tasks);

		for (int i = m_aTasks.Count() - 1; i >= 0; i--)
		{
			if (!m_aTasks[i] || !tasks.Contains(m_aTasks[i]))
				Forget(session, i);
		}

		m_iTurn += READ_WHOLE_A_POLL;
		foreach (int index, SCR_Task task : tasks)
		{
			if (task)
				Check(session, task, (index + m_iTurn) % tasks.Count() < READ_WHOLE_A_POLL);
		}
	}

	protected void Check(notnull Hotwash_Session session, notnull SCR_Task task, bool whole)
	{
		Hotwash_SentTask sent = SentOf(task);
		int state = task.GetTaskState();
		if (!whole && state == sent.m_iState && sent.m_sMembers != "")
			return;

		Hotwash_Json json = new Hotwash_Json();
		json.AddText("id", sent.m_iId.ToString());
		json.AddText("title", TitleOf(task));
		json.AddText("state", Hotwash_Words.Of(STATES, SCR_ETaskState, state));
		array<string> factions = task.GetOwnerFactionKeys();
		if (factions)
			json.AddTexts("factions", factions);

		// A task that has no place lies at the world's origin.
		vector position = task.GetTaskPosition();
		if (position.Length() > 0)
			json.AddPosition("position", position);

		sent.m_iState = state;
		if (json.Members() == sent.m_sMembers)
			return;

		Hotwash_Json news = session.NewEvent("task");
		news.AddAll(json);
		session.AddEvent(news);
		sent.m_sMembers = json.Members();
	}

	protected Hotwash_SentTask SentOf(notnull SCR_Task task)
	{
		int index = m_aTasks.Find(task);
		if (index >= 0)
			return m_aSent[index];

		m_iLastId++;
		Hotwash_SentTask sent = new Hotwash_SentTask();
		sent.m_iId = m_iLastId;
		m_aTasks.Insert(task);
		m_aSent.Insert(sent);
		Hotwash_Counts.Add("tasks");
		return sent;
	}

	protected void Forget(notnull Hotwash_Session session, int index)
	{
		Hotwash_Json json = session.NewEvent("task");
		json.AddText("id", m_aSent[index].m_iId.ToString());
		json.AddText("state", "removed");
		session.AddEvent(json);
		m_aTasks.RemoveOrdered(index);
		m_aSent.RemoveOrdered(index);
	}

	protected static string TitleOf(notnull SCR_Task task)
	{
		SCR_TaskUIInfo info = task.GetTaskUIInfo();
		if (!info)
			return "";

		string translated = info.GetTranslatedName();
		if (Hotwash_Names.IsTranslated(translated, info.GetName()))
			return translated;

		return Hotwash_Names.Readable(info.GetName());
	}
}
