package org.hotwash.mission;

import com.fasterxml.jackson.annotation.JsonProperty;

/** What an entity is. Units and vehicles share one range of ids. */
public enum Kind {
    @JsonProperty("unit")
    UNIT,
    @JsonProperty("vehicle")
    VEHICLE
}
