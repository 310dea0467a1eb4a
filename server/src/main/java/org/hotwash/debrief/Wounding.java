package org.hotwash.debrief;

import org.jspecify.annotations.Nullable;

/**
 * One hit on a player.
 *
 * @param attacker null if nobody is known, or it was the victim
 */
record Wounding(
        double seconds,
        Assignment victim,
        @Nullable Assignment attacker,
        String weapon,
        @Nullable Integer range,
        @Nullable GroundPoint at,
        @Nullable GroundPoint from) {}
