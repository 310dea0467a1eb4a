package org.hotwash.debrief;

import com.fasterxml.jackson.annotation.JsonProperty;

/** A unit's time unconscious. */
public record Down(double startSeconds, double endSeconds, Kill.Party unit, GroundPoint at, Outcome outcome) {
    /** How it ended. */
    public enum Outcome {
        @JsonProperty("recovered")
        RECOVERED,
        @JsonProperty("died")
        DIED,
        /** The unit left, or the recording ended. */
        @JsonProperty("unresolved")
        UNRESOLVED
    }
}
