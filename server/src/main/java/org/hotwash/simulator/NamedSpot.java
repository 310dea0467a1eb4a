package org.hotwash.simulator;

import java.util.List;
import org.hotwash.simulator.math.Point;

/** A base or an objective. */
record NamedSpot(String name, Point centre) {
    static boolean anyWithin(List<NamedSpot> places, double distance, Point point) {
        for (NamedSpot place : places) {
            if (place.centre.distanceTo(point) < distance) {
                return true;
            }
        }
        return false;
    }
}
