package org.hotwash.simulator;

import org.hotwash.simulator.math.Point;

/** Hears what the updates do not tell, such as whom a miss was meant for. Tests judge the debrief by it. */
public interface CombatListener {
    default void stepBegins(long ms) {}

    /** The shooter and the target are given by their groups' callsigns. */
    default void shot(long ms, String shooter, String target, Point midpoint) {}

    default void killed(long ms, Point where) {}
}
