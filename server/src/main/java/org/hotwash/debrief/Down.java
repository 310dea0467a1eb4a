package org.hotwash.debrief;

import com.fasterxml.jackson.databind.EnumNamingStrategies.LowerCamelCaseStrategy;
import com.fasterxml.jackson.databind.annotation.EnumNaming;

/** A unit's time unconscious. */
public record Down(double startSeconds, double endSeconds, Kill.Party unit, GroundPoint at, Outcome outcome) {
    /** How it ended. */
    @EnumNaming(LowerCamelCaseStrategy.class)
    public enum Outcome {
        RECOVERED,
        DIED,
        /** The unit left, or the recording ended. */
        UNRESOLVED
    }
}
