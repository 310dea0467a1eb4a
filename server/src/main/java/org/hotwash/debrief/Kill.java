package org.hotwash.debrief;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import org.hotwash.mission.Side;
import org.hotwash.mission.verdict.Cause;
import org.hotwash.mission.verdict.Loss;
import org.jspecify.annotations.Nullable;

/**
 * A unit's death or a vehicle's destruction that counts, as the verdicts have it.
 *
 * @param attacker null if nobody is known, or it was the victim
 * @param weapon null if unknown
 * @param at where the victim was
 * @param from where the blow came from
 * @param engagement null if it was part of none
 * @param notes why the verdict differs from the game's word
 * @param loss its index in the verdicts' losses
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
        @Nullable Integer engagement,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Loss.Note> notes,
        int loss) {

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
            @Nullable Integer force,
            @Nullable Integer squad,
            @Nullable Integer player) {}
}
