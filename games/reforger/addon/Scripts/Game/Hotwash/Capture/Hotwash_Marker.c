//! A marker in the recording. Mission scripts fill one in and hand it to Hotwash_Api.SetMarker.
class Hotwash_Marker
{
	protected static const int MOST_POINTS = 150;

	//! icon, rectangle, ellipse or line.
	string m_sShape = "icon";
	string m_sIcon;
	string m_sText;

	//! #RRGGBB, or empty.
	string m_sColour;

	//! The key of the faction that sees it, or empty for everyone.
	string m_sFaction;

	vector m_vPosition;
	int m_iBearing;

	//! An area's half-extents in metres.
	float m_fWidth;
	float m_fHeight;

	float m_fOpacity = 1;

	//! The player who placed it, or 0.
	int m_iPlayerId;

	//! A military symbol as the feed's JSON, or empty.
	string m_sSymbol;

	protected ref array<vector> m_aPoints = {};

	//! Extends a line. Points past the 150th are left out, to keep its message small.
	void AddPoint(vector point)
	{
		if (m_aPoints.IsEmpty())
			m_vPosition = point;

		if (m_aPoints.Count() < MOST_POINTS)
			m_aPoints.Insert(point);
	}

	void WriteTo(notnull Hotwash_Json json)
	{
		json.AddText("shape", m_sShape);
		json.AddText("icon", m_sIcon);
		json.AddText("text", m_sText);
		json.AddText("colour", m_sColour);
		json.AddText("faction", m_sFaction);
		json.AddPosition("position", m_vPosition);
		json.AddInt("bearing", Hotwash_Json.Bearing(m_iBearing));
		json.AddInt("alpha", Math.Round(Math.Clamp(m_fOpacity, 0, 1) * 100));
		if (m_fWidth > 0)
		{
			json.AddInt("width", Hotwash_Json.Centimetres(m_fWidth));
			json.AddInt("height", Hotwash_Json.Centimetres(m_fHeight));
		}

		if (m_sSymbol != "")
			json.AddRaw("symbol", m_sSymbol);

		string points;
		foreach (vector point : m_aPoints)
		{
			points = Hotwash_Json.Join(points, Hotwash_Json.Position(point));
		}

		if (points != "")
			json.AddRaw("points", "[" + points + "]");
	}
}
