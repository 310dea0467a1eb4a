//! The world's terrain, as Hotwash tells it from others: by its bounds and a few heights.
class Hotwash_Terrain
{
	protected static const int PROBES_A_SIDE = 5;

	//! Null in a world without one. The world's own box will not do, since it grows with what a scenario places.
	static GenericTerrainEntity Find()
	{
		GenericWorldEntity world = GetGame().GetWorldEntity();
		if (!world)
			return null;

		GenericTerrainEntity terrain = world.GetTerrain(0, 0);
		if (terrain)
			return terrain;

		vector mins, maxs;
		GetGame().GetWorld().GetBoundBox(mins, maxs);
		return world.GetTerrain((mins[0] + maxs[0]) / 2, (mins[2] + maxs[2]) / 2);
	}

	//! Adds the members that a recording's start and a survey's requests share.
	static void Identify(notnull Hotwash_Json message)
	{
		message.AddText("game", "reforger");
		message.AddText("worldName", GetGame().GetWorldFile());
		GenericTerrainEntity terrain = Find();
		if (!terrain)
			return;

		vector mins, maxs;
		terrain.GetTerrainBoundBox(mins, maxs);
		Hotwash_Json fingerprint = new Hotwash_Json();
		fingerprint.AddRaw("bounds", string.Format("[%1,%2,%3,%4]", Metres(mins[0]), Metres(mins[2]), Metres(maxs[0]), Metres(maxs[2])));
		fingerprint.AddRaw("probes", "[" + Probes(mins, maxs - mins) + "]");
		message.AddRaw("terrain", fingerprint.Build());
	}

	protected static string Probes(vector corner, vector size)
	{
		BaseWorld world = GetGame().GetWorld();
		string probes;
		for (int row = 0; row < PROBES_A_SIDE; row++)
		{
			float north = corner[2] + (row + 0.5) * size[2] / PROBES_A_SIDE;
			for (int column = 0; column < PROBES_A_SIDE; column++)
			{
				int height = Metres(world.GetSurfaceY(corner[0] + (column + 0.5) * size[0] / PROBES_A_SIDE, north));
				probes = Hotwash_Json.Join(probes, height.ToString());
			}
		}

		return probes;
	}

	protected static int Metres(float metres)
	{
		return Hotwash_Json.Scaled(metres, 1);
	}
}
