package org.hotwash.simulator;

import java.util.List;
import org.hotwash.mission.Position;

/**
 * Shooting in one place, which is over once it has been quiet for 40 seconds.
 *
 * @param startMs the time of its first shot
 * @param endMs the time of its last shot
 * @param centre the mean of its shots' midpoints
 * @param squads the callsigns of the squads and crews that fired or were fired at, sorted
 * @param kills the soldiers who died there from its first shot to its last; vehicles do not count
 */
public record Firefight(long startMs, long endMs, Position centre, List<String> squads, int kills) {}
