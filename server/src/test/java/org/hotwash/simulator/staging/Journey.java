package org.hotwash.simulator.staging;

import java.util.List;
import org.hotwash.debrief.Movement;
import org.hotwash.simulator.math.Point;

/** A way that some men really went together. */
record Journey(Movement.Kind kind, List<Actor> men, double start, double end, Point to) {
    /** How many seconds it shares with a movement. */
    double overlap(Movement told) {
        return Math.min(end, told.endSeconds()) - Math.max(start, told.startSeconds());
    }
}
