package org.hotwash.export.picture;

import static org.hotwash.export.picture.Palette.faded;

import java.awt.Color;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hotwash.debrief.BattleMap;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;

/** One or more of a side's positions. It is hatched if it was held to the end, and has a broken line if it fell. */
record HeldGround(int force, boolean fell, int units, List<Integer> squads, List<Circle> circles) {
    private static final int CORNERS = 28;
    private static final double HATCH = 6;

    /** From afar, a side's positions that would overlap become one ground, if they had the same fate. */
    static List<HeldGround> of(List<BattleMap.Held> positions, Frame frame, double scale) {
        List<HeldGround> grounds = new ArrayList<>();
        for (BattleMap.Held held : positions) {
            Circle circle = new Circle(
                    frame.at(held.at()),
                    Math.max((9 + 2 * Math.sqrt(held.units())) * scale, held.radius() * frame.unitsPerMetre()));
            if (frame.shows(circle.at(), circle.radius())) {
                HeldGround ground =
                        new HeldGround(held.force(), held.fell(), held.units(), held.squads(), List.of(circle));
                List<HeldGround> near = grounds.stream().filter(ground::joins).toList();
                grounds.removeAll(near);
                grounds.add(near.stream().reduce(ground, HeldGround::with));
            }
        }
        grounds.sort(Comparator.comparingInt(ground -> -ground.units));
        return grounds;
    }

    private boolean joins(HeldGround other) {
        return other.force == force
                && other.fell == fell
                && circles.stream()
                        .anyMatch(own -> other.circles.stream()
                                .anyMatch(its -> own.at().distanceTo(its.at()) < own.radius() + its.radius() + 3));
    }

    private HeldGround with(HeldGround other) {
        return new HeldGround(
                force,
                fell,
                units + other.units,
                Stream.concat(squads.stream(), other.squads.stream()).distinct().toList(),
                Stream.concat(circles.stream(), other.circles.stream()).toList());
    }

    void draw(Sheet sheet, Color colour) {
        List<Xy> corners = IntStream.range(0, CORNERS)
                .mapToObj(corner -> furthest(2 * Math.PI * corner / CORNERS))
                .toList();
        Path2D outline = Xy.polygon(corners);
        sheet.canvas().fill(outline, faded(colour, 0.16));
        if (fell) {
            sheet.cased(outline, colour, 2, 3, 5);
        } else {
            sheet.canvas().stroke(hatching(corners, sheet.frame()), faded(colour, 0.6), 1.2);
            sheet.cased(outline, colour, 2);
        }
    }

    /** The point of the circles that lies furthest in a direction. */
    private Xy furthest(double angle) {
        double across = Math.cos(angle);
        double down = Math.sin(angle);
        return Collections.max(
                circles.stream()
                        .map(circle -> circle.at().moved(circle.radius() * across, circle.radius() * down))
                        .toList(),
                Comparator.comparingDouble(point -> point.x() * across + point.y() * down));
    }

    private static Path2D hatching(List<Xy> corners, Frame frame) {
        GeometryFactory shapes = new GeometryFactory();
        Geometry area = shapes.createMultiPointFromCoords(corners.stream()
                        .map(corner -> new Coordinate(corner.x(), corner.y()))
                        .toArray(Coordinate[]::new))
                .convexHull();
        Envelope box = area.getEnvelopeInternal();
        Path2D lines = new Path2D.Double();
        double last = Math.min(box.getMaxX() + box.getMaxY(), frame.width() + frame.height());
        for (double sum = Math.max(0, box.getMinX() + box.getMinY()); sum < last; sum += HATCH) {
            Coordinate[] across = {new Coordinate(sum, 0), new Coordinate(sum - frame.height(), frame.height())};
            List<Xy> inside = Arrays.stream(
                            area.intersection(shapes.createLineString(across)).getCoordinates())
                    .map(end -> new Xy(end.x, end.y))
                    .toList();
            if (inside.size() > 1) {
                lines.append(Xy.line(inside), false);
            }
        }
        return lines;
    }
}
