package org.hotwash.debrief;

import com.fasterxml.jackson.databind.EnumNamingStrategies.LowerCamelCaseStrategy;
import com.fasterxml.jackson.databind.annotation.EnumNaming;
import java.util.List;
import org.hotwash.messages.Message;
import org.hotwash.mission.Side;
import org.hotwash.terrain.Bounds;
import org.jspecify.annotations.Nullable;

/**
 * Something that a review should ask about. It states what was measured, and no cause.
 *
 * @param side the side that it is about
 * @param kills its evidence, as are the downs and the marks
 */
public record Finding(
        String id,
        Kind kind,
        Side side,
        int force,
        Message title,
        Message summary,
        double startSeconds,
        double endSeconds,
        double peakSeconds,
        @Nullable Place place,
        @Nullable Bounds box,
        List<Integer> squads,
        List<Integer> kills,
        List<Integer> downs,
        List<Mark> marks) {
    /** What sort of thing it is. */
    @EnumNaming(LowerCamelCaseStrategy.class)
    public enum Kind {
        FRIENDLY_FIRE,
        ISOLATED_SQUAD,
        FLANK_FIRE,
        CROSSED_IN_VIEW,
        BUNCHING,
        LEADERS_LOST,
        WOUNDED_WAITING,
        TOP_KILLERS,
        TURNING_POINT
    }

    /** Something to draw on the map: a measured line, or a ring around a point. */
    public record Mark(
            GroundPoint from,
            @Nullable GroundPoint to,
            @Nullable Integer radius,
            @Nullable Message label) {}
}
