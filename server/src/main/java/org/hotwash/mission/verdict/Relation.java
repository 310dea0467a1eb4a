package org.hotwash.mission.verdict;

import com.fasterxml.jackson.databind.EnumNamingStrategies.LowerCamelCaseStrategy;
import com.fasterxml.jackson.databind.annotation.EnumNaming;

/** How two factions stand to each other, from a moment until the next such entry. */
public record Relation(String faction, String other, long fromMs, boolean allied, Source source) {
    /** Who says so. */
    @EnumNaming(LowerCamelCaseStrategy.class)
    public enum Source {
        GAME,
        /** Worked out from their sides, and from who stood with whom and who fought whom. */
        INFERRED,
        ADMIN
    }
}
