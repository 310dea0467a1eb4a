package org.hotwash.debrief;

import com.fasterxml.jackson.databind.EnumNamingStrategies.LowerCamelCaseStrategy;
import com.fasterxml.jackson.databind.annotation.EnumNaming;
import org.hotwash.mission.Side;
import org.jspecify.annotations.Nullable;

/**
 * A unit's death, or a vehicle's destruction.
 *
 * @param attacker null if nobody is known, or it was the victim
 * @param weapon null if unknown
 * @param at where the victim was
 * @param from where the attacker was
 * @param engagement null if it was part of none
 */
public record Kill(
        double seconds,
        Cause cause,
        Party victim,
        @Nullable Party attacker,
        @Nullable String weapon,
        @Nullable Integer range,
        @Nullable GroundPoint at,
        @Nullable GroundPoint from,
        @Nullable Integer engagement) {

    /** Who is to blame. Only the first two count towards anyone's kills. */
    @EnumNaming(LowerCamelCaseStrategy.class)
    public enum Cause {
        /** A unit of another side, or any unit if the victim is a vehicle of no side. */
        ENEMY,
        /** Another unit of the same side. */
        FRIENDLY,
        /** A vehicle, with no word of who worked it. */
        VEHICLE,
        /** The victim itself, which is also how games report falls, bleeding and respawning. */
        SELF,
        UNKNOWN
    }

    /**
     * A unit or vehicle as it was at that moment. While kill counts are hidden, an attacker has only its side and
     * squad.
     *
     * @param side for a vehicle, that of its last crew
     * @param player null for the AI
     */
    public record Party(
            @Nullable Integer entity,
            @Nullable String name,
            boolean vehicle,
            @Nullable Side side,
            @Nullable Integer squad,
            @Nullable Integer player) {}
}
