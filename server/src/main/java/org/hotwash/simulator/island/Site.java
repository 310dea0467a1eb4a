package org.hotwash.simulator.island;

import org.hotwash.simulator.math.Point;

/** Somewhere with buildings, to which a road leads. A farm's name is empty. */
record Site(String name, Kind kind, Point centre, double radius) {
    enum Kind {
        TOWN("town", 270),
        VILLAGE("village", 165),
        COMPOUND("local", 75),
        AIRFIELD("local", 90),
        MAST("hill", 25),
        FARM("local", 36);

        final String label;
        private final double radius;

        Kind(String label, double radius) {
            this.label = label;
            this.radius = radius;
        }

        double radiusAt(double scale) {
            return Math.max(Math.min(40, radius), radius * Math.min(1.25, 0.2 + 0.8 * scale));
        }
    }

    boolean hasStreets() {
        return kind == Kind.TOWN || kind == Kind.VILLAGE;
    }
}
