package org.hotwash.export.picture;

import org.hotwash.debrief.GroundPoint;
import org.hotwash.mission.Position;
import org.hotwash.terrain.Bounds;

/** The ground that a picture shows, and the picture's size in its own units. North is up. */
public record Frame(Bounds ground, int width, int height) {
    private static final double NARROWEST_METRES = 300;

    /** Widens a box to the picture's shape, with at least this many units around it. */
    public static Frame around(Bounds box, int width, int height, int margin) {
        double metresPerUnit = Math.max(
                NARROWEST_METRES / width,
                Math.max(box.width() / (width - 2 * margin), box.depth() / (height - 2 * margin)));
        double west = box.west() - (width * metresPerUnit - box.width()) / 2;
        double south = box.south() - (height * metresPerUnit - box.depth()) / 2;
        return new Frame(
                new Bounds(west, south, west + width * metresPerUnit, south + height * metresPerUnit), width, height);
    }

    public double unitsPerMetre() {
        return width / ground.width();
    }

    public Xy at(double east, double north) {
        return new Xy((east - ground.west()) * unitsPerMetre(), (ground.north() - north) * unitsPerMetre());
    }

    public Xy at(Position position) {
        return at(position.east() / 100.0, position.north() / 100.0);
    }

    public Xy at(GroundPoint spot) {
        return at(spot.east(), spot.north());
    }

    /** Whether a point lies in the picture, or no further outside it than the margin. */
    public boolean shows(Xy point, double margin) {
        return point.x() >= -margin
                && point.x() <= width + margin
                && point.y() >= -margin
                && point.y() <= height + margin;
    }
}
