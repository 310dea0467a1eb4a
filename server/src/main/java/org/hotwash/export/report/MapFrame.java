package org.hotwash.export.report;

import org.hotwash.debrief.GroundPoint;
import org.hotwash.export.report.Svg.Xy;
import org.hotwash.mission.Position;
import org.hotwash.terrain.Bounds;

/** The ground and the span of time that a map picture shows. North is up. */
record MapFrame(Bounds ground, double fromSeconds, double toSeconds) {
    static final int WIDTH = 900;
    static final int HEIGHT = 560;

    private static final double MARGIN = 1.08;
    private static final double NARROWEST_METRES = 400;

    /** Widens a box to the picture's shape. */
    static MapFrame around(Bounds box, double fromSeconds, double toSeconds) {
        double width = Math.max(NARROWEST_METRES, MARGIN * Math.max(box.width(), box.depth() * WIDTH / HEIGHT));
        double depth = width * HEIGHT / WIDTH;
        double west = box.west() - (width - box.width()) / 2;
        double south = box.south() - (depth - box.depth()) / 2;
        return new MapFrame(new Bounds(west, south, west + width, south + depth), fromSeconds, toSeconds);
    }

    double unitsPerMetre() {
        return WIDTH / ground.width();
    }

    Xy at(double east, double north) {
        return new Xy((east - ground.west()) * unitsPerMetre(), (ground.north() - north) * unitsPerMetre());
    }

    Xy at(Position position) {
        return at(position.east() / 100.0, position.north() / 100.0);
    }

    Xy at(GroundPoint spot) {
        return at(spot.east(), spot.north());
    }

    boolean covers(double seconds) {
        return seconds >= fromSeconds && seconds <= toSeconds;
    }

    /** Whether a point lies in the picture, or no further outside it than the margin. */
    static boolean shows(Xy point, double margin) {
        return point.x() >= -margin
                && point.x() <= WIDTH + margin
                && point.y() >= -margin
                && point.y() <= HEIGHT + margin;
    }
}
