package org.hotwash.debrief;

import com.fasterxml.jackson.databind.EnumNamingStrategies.LowerCamelCaseStrategy;
import com.fasterxml.jackson.databind.annotation.EnumNaming;
import java.util.List;
import org.hotwash.messages.Message;
import org.hotwash.mission.Side;
import org.hotwash.terrain.Bounds;
import org.jspecify.annotations.Nullable;

/**
 * Units of one side that went from one place to another together.
 *
 * @param manoeuvre null if it was none of these
 * @param dismounted whether most of them left their vehicles at its end
 * @param vehicles how many recorded ones carried them; for a drop, the aircraft
 * @param squads the most numerous first
 * @param from for a drop, where they boarded or, if that is not known, jumped
 * @param kills those of them who died on the way
 */
public record Movement(
        String id,
        Kind kind,
        @Nullable Manoeuvre manoeuvre,
        boolean dismounted,
        Side side,
        int force,
        int units,
        int vehicles,
        List<Integer> squads,
        List<Integer> entities,
        double startSeconds,
        double endSeconds,
        Place from,
        Place to,
        List<GroundPoint> path,
        Bounds box,
        List<Integer> kills,
        Message title,
        Message summary) {
    /** How they went. */
    @EnumNaming(LowerCamelCaseStrategy.class)
    public enum Kind {
        PARACHUTE,
        HELICOPTER,
        BOAT,
        CONVOY,
        FOOT
    }

    /** What it did in the battle. */
    @EnumNaming(LowerCamelCaseStrategy.class)
    public enum Manoeuvre {
        FLANKING,
        OBJECTIVE,
        WITHDRAWAL
    }
}
