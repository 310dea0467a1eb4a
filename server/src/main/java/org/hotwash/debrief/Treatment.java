package org.hotwash.debrief;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.jspecify.annotations.Nullable;

/**
 * One act of first aid.
 *
 * @param medic null if nobody is known. It may be the patient.
 * @param kind what was done, such as {@code bandage}
 * @param item the game's name for what was used
 * @param at where the patient was
 */
public record Treatment(
        double seconds,
        Kill.@Nullable Party medic,
        Kill.Party patient,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) String kind,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) String item,
        @Nullable GroundPoint at) {}
