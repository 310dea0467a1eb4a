package org.hotwash.export.picture;

import static org.hotwash.export.picture.Palette.faded;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.hotwash.debrief.BattleMap.Kind;

/** On the ground it is solid, and for vehicles has a road's line. Through the air it is hollow, and a flight is a line. */
record Arrow(Curve curve, Kind kind, double width) {
    /** Any shorter, and it would be all head. */
    private static final double SHORTEST = 16;

    private static final double STEP = 5;
    private static final int MOST_STEPS = 400;
    private static final double CARRIER_RADIUS = 12;

    /** The right half of each symbol's outline, from its nose, as x and y in turn. */
    private static final Map<Kind, List<Double>> CARRIERS = Map.of(
            Kind.FLIGHT, List.of(0., -9., 1.4, -7., 1.4, -3., 9., 1., 9., 3., 1.4, 1.5, 1., 6., 3.5, 8., 0., 8.),
            Kind.HELICOPTER,
                    List.of(
                            0., -7.5, 2.2, -6., 2.5, -4.8, 6., -8., 7., -7., 2.8, -2.5, 7., 2., 6., 3., 2.2, -.3, .8,
                            2.5, .8, 7., 3., 7., 3., 8.5, 0., 8.5),
            Kind.PARACHUTE,
                    List.of(0., -8., 3.5, -7.3, 6.3, -5., 7.5, -1.5, 1., 8., 0., 8., 0., 7., 5., -1.5, 0., -1.5),
            Kind.BOAT, List.of(0., -9., 2.8, -5.5, 4., -1., 3.6, 8., 0., 8.));

    void draw(Sheet sheet, Color colour) {
        if (curve.length() < SHORTEST) {
            return;
        }
        double shaft = Math.min(kind == Kind.FLIGHT ? 5 : width, curve.length() / 3.5);
        double neck = curve.length() - (1.15 * shaft + 7);
        List<Xy> outline = new ArrayList<>();
        if (kind == Kind.FLIGHT) {
            sheet.cased(spine(0, neck), colour, 2, 7, 8);
            outline.add(curve.at(neck));
        } else {
            outline.addAll(edge(-shaft / 2, neck));
            Collections.reverse(outline);
            outline.addAll(edge(shaft / 2, neck));
        }
        Xy aim = curve.heading(neck, curve.length());
        Xy barbs = curve.at(neck).moved(-aim.x() * (shaft / 4 + 1), -aim.y() * (shaft / 4 + 1));
        double reach = 0.95 * shaft + 3;
        outline.addAll(List.of(beside(barbs, aim, reach), curve.at(curve.length()), beside(barbs, aim, -reach)));
        Shape body = Xy.polygon(outline);
        if (kind == Kind.HELICOPTER || kind == Kind.PARACHUTE) {
            sheet.canvas().fill(body, faded(colour, 0.35));
            sheet.cased(body, colour, 2);
            return;
        }
        sheet.canvas().stroke(body, faded(sheet.palette().outline(), 0.85), 3);
        sheet.canvas().fill(body, faded(colour, 0.94));
        if (kind == Kind.CONVOY || kind == Kind.BOAT) {
            float[] dashes = kind == Kind.CONVOY ? new float[] {6, 7} : new float[] {0.1f, 6};
            sheet.canvas().stroke(spine(0.15 * neck, neck), faded(Color.WHITE, 0.85), Math.min(2, shaft / 5), dashes);
        }
    }

    /** Puts the symbol of what carried them on it, and returns the room that this takes. */
    Optional<Circle> drawCarrier(Sheet sheet, double distance, Color colour) {
        List<Double> half = CARRIERS.get(kind);
        if (half == null) {
            return Optional.empty();
        }
        Circle badge = new Circle(curve.at(distance), CARRIER_RADIUS);
        sheet.canvas().fill(badge.shape(), sheet.palette().ground());
        sheet.canvas().stroke(badge.shape(), colour, 1.5);
        List<Xy> corners = new ArrayList<>();
        for (int index = 0; index < half.size(); index += 2) {
            corners.add(new Xy(half.get(index), half.get(index + 1)));
            corners.add(0, new Xy(-half.get(index), half.get(index + 1)));
        }
        AffineTransform onto =
                AffineTransform.getTranslateInstance(badge.at().x(), badge.at().y());
        if (kind != Kind.PARACHUTE) {
            Xy along = curve.heading(distance - 10, distance + 10);
            onto.rotate(-along.y(), along.x());
        }
        sheet.canvas().fill(onto.createTransformedShape(Xy.polygon(corners)), colour);
        return Optional.of(badge);
    }

    /** Its heading is taken over a head's length, so that the edge does not fold in a bend. */
    private List<Xy> edge(double across, double neck) {
        double head = curve.length() - neck;
        return steps(0, neck).stream()
                .map(distance -> beside(
                        curve.at(distance),
                        curve.heading(distance - head * (1 - Math.pow(distance / neck, 4)), distance + head),
                        across * (0.1 + 0.9 * Math.pow(distance / neck, 0.65))))
                .toList();
    }

    private Shape spine(double from, double to) {
        return Xy.line(steps(from, to).stream().map(curve::at).toList());
    }

    private static List<Double> steps(double from, double to) {
        int count = (int) Math.min(MOST_STEPS, Math.ceil((to - from) / STEP));
        return IntStream.rangeClosed(0, count)
                .mapToObj(step -> from + (to - from) * step / count)
                .toList();
    }

    private static Xy beside(Xy point, Xy along, double across) {
        return point.moved(-along.y() * across, along.x() * across);
    }
}
