package org.hotwash.mission.verdict;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.EnumNamingStrategies.LowerCamelCaseStrategy;
import com.fasterxml.jackson.databind.annotation.EnumNaming;
import org.jspecify.annotations.Nullable;

/**
 * Who an entity is from one frame on.
 *
 * @param profile the index of the reported profile that gives its name and role
 * @param faction a vehicle has that of its last crew, as with the group. Empty if it is nobody's.
 * @param person the same number for all of one player's lives; null for the AI and for vehicles
 * @param civilian whether it is a civilian who has not fought so far
 * @param nobody why it counts for nothing; null if it does count
 */
public record Spell(
        int frame,
        int profile,
        String faction,
        String group,
        @Nullable Integer person,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean civilian,
        @Nullable Nobody nobody) {

    boolean continues(Spell earlier) {
        return equals(new Spell(
                frame,
                earlier.profile,
                earlier.faction,
                earlier.group,
                earlier.person,
                earlier.civilian,
                earlier.nobody));
    }

    /** What the game lists as a soldier, and is none. */
    @EnumNaming(LowerCamelCaseStrategy.class)
    public enum Nobody {
        /** A spectator, a virtual Zeus, or a body that a lobby keeps out of sight. */
        SPECTATOR,
        DRONE_CREW,
        /** A slot that no player took. */
        EMPTY_SLOT,
        /** A body that its player left for another. */
        ABANDONED
    }
}
