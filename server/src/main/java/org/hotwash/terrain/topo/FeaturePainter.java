package org.hotwash.terrain.topo;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.Building;
import org.hotwash.terrain.Terrain;
import org.hotwash.terrain.Way;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.index.strtree.STRtree;

/** Draws rivers, roads and buildings: true to scale when close, and at a width that can be seen from afar. */
final class FeaturePainter {
    /** The games give no class that they share, so a road goes by its width. */
    private enum RoadClass {
        TRACK(0, 0.9, 9),
        LANE(4.5, 1.5, 30),
        MAIN(7, 2.2, Double.MAX_VALUE);

        final double leastMetres;
        final double leastDots;
        final double hiddenBeyondMetresPerDot;

        RoadClass(double leastMetres, double leastDots, double hiddenBeyondMetresPerDot) {
            this.leastMetres = leastMetres;
            this.leastDots = leastDots;
            this.hiddenBeyondMetresPerDot = hiddenBeyondMetresPerDot;
        }

        static RoadClass of(Way road) {
            return road.width() >= MAIN.leastMetres ? MAIN : road.width() >= LANE.leastMetres ? LANE : TRACK;
        }
    }

    private static final double WIDEST_METRES = 200;

    private final STRtree roads = new STRtree();
    private final STRtree rivers = new STRtree();
    private final STRtree buildings = new STRtree();

    FeaturePainter(Terrain.Features features) {
        features.roads().forEach(road -> roads.insert(envelope(road.extent().grown(road.width())), road));
        features.rivers().forEach(river -> rivers.insert(envelope(river.extent().grown(river.width())), river));
        for (Building house : features.buildings()) {
            double radius = Math.hypot(house.width(), house.length()) / 2;
            buildings.insert(envelope(Bounds.around(house.east(), house.north(), radius)), house);
        }
    }

    private static Envelope envelope(Bounds box) {
        return new Envelope(box.west(), box.east(), box.south(), box.north());
    }

    private static <T> List<T> on(TileCanvas canvas, STRtree index, Class<T> type) {
        List<T> found = new ArrayList<>();
        index.query(envelope(canvas.box().grown(4 * canvas.metresPerDot())), item -> found.add(type.cast(item)));
        return found;
    }

    void draw(Graphics2D pen, TileCanvas canvas, Palette palette) {
        pen.setColor(new Color(palette.shore()));
        List<Way> streams = on(canvas, rivers, Way.class);
        streams.forEach(river -> stroke(pen, canvas, river, pixels(canvas, river, 1.1)));
        pen.setColor(new Color(palette.shallows()));
        for (Way river : streams) {
            double betweenBanks = pixels(canvas, river, 0) - 2 * canvas.scale();
            if (betweenBanks > 0) {
                stroke(pen, canvas, river, betweenBanks);
            }
        }
        drawRoads(pen, canvas, palette);
        pen.setColor(new Color(palette.building()));
        double least = canvas.metresPerDot() * (canvas.metresPerDot() > 12 ? 0.6 : 1.3);
        for (Building house : on(canvas, buildings, Building.class)) {
            double width = Math.max(least, house.width()) / canvas.metresPerPixel();
            double length = Math.max(least, house.length()) / canvas.metresPerPixel();
            AffineTransform onto =
                    AffineTransform.getTranslateInstance(canvas.x(house.east()), canvas.y(house.north()));
            onto.rotate(Math.toRadians(house.bearing()));
            pen.fill(onto.createTransformedShape(new Rectangle2D.Double(-width / 2, -length / 2, width, length)));
        }
    }

    /** Every casing goes under every surface, so that junctions are open. */
    private void drawRoads(Graphics2D pen, TileCanvas canvas, Palette palette) {
        List<Way> cased = new ArrayList<>();
        for (Way road : on(canvas, roads, Way.class)) {
            RoadClass kind = RoadClass.of(road);
            if (canvas.metresPerDot() > kind.hiddenBeyondMetresPerDot) {
                continue;
            }
            if (kind == RoadClass.TRACK && road.width() < 3 * canvas.metresPerDot()) {
                float dot = canvas.scale();
                pen.setColor(new Color(palette.track()));
                pen.setStroke(new BasicStroke(
                        (float) kind.leastDots * dot,
                        BasicStroke.CAP_BUTT,
                        BasicStroke.JOIN_ROUND,
                        1,
                        new float[] {5 * dot, 2.5f * dot},
                        0));
                pen.draw(path(canvas, road));
            } else {
                cased.add(road);
            }
        }
        cased.sort(Comparator.comparingDouble(Way::width));
        pen.setColor(new Color(palette.casing()));
        cased.forEach(road ->
                stroke(pen, canvas, road, pixels(canvas, road, RoadClass.of(road).leastDots) + 1.3 * canvas.scale()));
        for (Way road : cased) {
            pen.setColor(new Color(RoadClass.of(road) == RoadClass.MAIN ? palette.mainRoad() : palette.lane()));
            stroke(pen, canvas, road, pixels(canvas, road, RoadClass.of(road).leastDots));
        }
    }

    private static double pixels(TileCanvas canvas, Way way, double leastDots) {
        return Math.max(leastDots * canvas.scale(), Math.min(WIDEST_METRES, way.width()) / canvas.metresPerPixel());
    }

    private static void stroke(Graphics2D pen, TileCanvas canvas, Way way, double width) {
        pen.setStroke(new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        pen.draw(path(canvas, way));
    }

    private static Path2D path(TileCanvas canvas, Way way) {
        Path2D path = new Path2D.Double(Path2D.WIND_NON_ZERO, way.size());
        path.moveTo(canvas.x(way.east(0)), canvas.y(way.north(0)));
        for (int index = 1; index < way.size(); index++) {
            path.lineTo(canvas.x(way.east(index)), canvas.y(way.north(index)));
        }
        return path;
    }
}
