package org.hotwash.debrief;

import com.fasterxml.jackson.databind.EnumNamingStrategies.LowerCamelCaseStrategy;
import com.fasterxml.jackson.databind.annotation.EnumNaming;
import org.jspecify.annotations.Nullable;

/**
 * A unit's time unconscious.
 *
 * @param aid null if no treatment by anyone else was recorded
 */
public record Down(
        double startSeconds,
        double endSeconds,
        Kill.Party unit,
        GroundPoint at,
        Outcome outcome,
        @Nullable Aid aid) {
    /**
     * The first treatment that it got.
     *
     * @param treatment its index in {@link Debrief#treatments()}
     */
    public record Aid(Kill.@Nullable Party medic, double afterSeconds, int treatment) {}

    /** How it ended. */
    @EnumNaming(LowerCamelCaseStrategy.class)
    public enum Outcome {
        RECOVERED,
        DIED,
        /** The unit left, or the recording ended. */
        UNRESOLVED
    }
}
