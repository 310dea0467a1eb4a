package org.hotwash.debrief;

import com.fasterxml.jackson.databind.EnumNamingStrategies.LowerCamelCaseStrategy;
import com.fasterxml.jackson.databind.annotation.EnumNaming;
import java.util.List;

/** A phase as a history book would draw it. Each list has the weightiest first. */
public record BattleMap(List<Arrow> arrows, List<Held> positions, List<Fallen> losses) {
    /**
     * Where a body of troops went.
     *
     * @param points already smooth, with the head at the last
     */
    public record Arrow(int force, Kind kind, int units, List<Integer> squads, List<GroundPoint> points) {}

    /** How they went: as in a {@link Movement}, or in the aircraft that they later left. */
    @EnumNaming(LowerCamelCaseStrategy.class)
    public enum Kind {
        PARACHUTE,
        HELICOPTER,
        BOAT,
        CONVOY,
        FOOT,
        FLIGHT
    }

    /**
     * Ground on which a body of troops stayed.
     *
     * @param fell whether the enemy killed the last of them in this phase, after most of the others
     */
    public record Held(int force, GroundPoint at, int radius, int units, List<Integer> squads, boolean fell) {}

    /** Deaths of one side that lie close together. */
    public record Fallen(int force, GroundPoint at, int deaths) {}
}
