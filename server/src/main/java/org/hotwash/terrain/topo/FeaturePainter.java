package org.hotwash.terrain.topo;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.Building;
import org.hotwash.terrain.Terrain;
import org.hotwash.terrain.Way;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.index.strtree.STRtree;

/** Draws rivers, roads and buildings: true to scale when close, and at a width that can be seen from afar. */
final class FeaturePainter {
    /** In the order in which they are drawn. */
    private enum RoadClass {
        TRAIL(0.7, 5, 2),
        TRACK(0.9, 9, 5),
        RUNWAY(2, Double.MAX_VALUE, 0),
        LANE(1.4, 33, 0),
        MAIN(2.2, Double.MAX_VALUE, 0);

        final double leastDots;
        final double hiddenBeyondMetresPerDot;
        /** 0 if it is never dashed. */
        final float dashDots;

        RoadClass(double leastDots, double hiddenBeyondMetresPerDot, float dashDots) {
            this.leastDots = leastDots;
            this.hiddenBeyondMetresPerDot = hiddenBeyondMetresPerDot;
            this.dashDots = dashDots;
        }

        /** A survey gives only the width, which misleads where the kind is known: Arma's tracks are often 10 m wide. */
        static RoadClass of(Way road) {
            return switch (road.kind()) {
                case "main" -> MAIN;
                case "road" -> LANE;
                case "track" -> TRACK;
                case "trail" -> TRAIL;
                case "runway" -> RUNWAY;
                default -> road.width() >= 7 ? MAIN : road.width() >= 4.5 ? LANE : TRACK;
            };
        }

        int surface(Palette palette) {
            return switch (this) {
                case MAIN -> palette.mainRoad();
                case LANE -> palette.lane();
                case RUNWAY -> palette.runway();
                case TRACK, TRAIL -> palette.dirt();
            };
        }
    }

    /** In metres a dot. Closer than this, roads have about their true width, and houses their own outlines. */
    private static final double CLOSE = 3;

    private static final double WIDEST_METRES = 200;
    private static final double SHED_METRES = 6;
    private static final double WALL_METRES = 2;

    private final STRtree roads = new STRtree();
    private final STRtree rivers = new STRtree();
    private final STRtree buildings = new STRtree();

    /** On Stratis nearly every road is a track, and a map without them would have no roads. */
    private final boolean tracksAreTheRoads;

    FeaturePainter(Terrain.Features features) {
        tracksAreTheRoads = metresOf(features.roads(), RoadClass.TRACK)
                > 4 * (metresOf(features.roads(), RoadClass.LANE) + metresOf(features.roads(), RoadClass.MAIN));
        features.roads().forEach(road -> roads.insert(envelope(road.extent().grown(road.width())), road));
        features.rivers().forEach(river -> rivers.insert(envelope(river.extent().grown(river.width())), river));
        for (Building house : features.buildings()) {
            double radius = Math.hypot(house.width(), house.length()) / 2;
            buildings.insert(envelope(Bounds.around(house.east(), house.north(), radius)), house);
        }
    }

    private static double metresOf(List<Way> roads, RoadClass kind) {
        return roads.stream()
                .filter(road -> RoadClass.of(road) == kind)
                .flatMapToDouble(road -> IntStream.range(1, road.size())
                        .mapToDouble(at ->
                                Math.hypot(road.east(at) - road.east(at - 1), road.north(at) - road.north(at - 1))))
                .sum();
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
        // A footprint is a box around the whole model, and often reaches over the street. From afar roads are widened
        // instead.
        if (canvas.metresPerDot() < CLOSE) {
            drawBuildings(pen, canvas, palette);
            drawRoads(pen, canvas, palette);
        } else {
            drawRoads(pen, canvas, palette);
            drawBuildings(pen, canvas, palette);
        }
    }

    /** The largest first, and from close by outlined, so that those that overlap can be told apart and soldiers inside show. */
    private void drawBuildings(Graphics2D pen, TileCanvas canvas, Palette palette) {
        boolean close = canvas.metresPerDot() < CLOSE;
        Color wall = new Color(palette.wall());
        Color fill = close ? new Color(palette.building()) : wall;
        pen.setStroke(new BasicStroke(1.6f * canvas.scale(), BasicStroke.CAP_BUTT, BasicStroke.JOIN_MITER));
        double least = canvas.metresPerDot() * (close || canvas.metresPerDot() > 12 ? 0.6 : 1.3);
        List<Building> houses = on(canvas, buildings, Building.class);
        houses.sort(Comparator.comparingDouble(house -> -house.width() * house.length()));
        for (Building house : houses) {
            boolean isWall = Math.min(house.width(), house.length()) < WALL_METRES;
            boolean isSpeck = Math.max(house.width(), house.length()) < Math.min(SHED_METRES, canvas.metresPerDot());
            // From afar, sheds and walls drawn as large as houses would turn a village into a blot.
            if (isSpeck || (isWall && !close)) {
                continue;
            }
            double width = Math.max(least, house.width()) / canvas.metresPerPixel();
            double length = Math.max(least, house.length()) / canvas.metresPerPixel();
            AffineTransform onto =
                    AffineTransform.getTranslateInstance(canvas.x(house.east()), canvas.y(house.north()));
            onto.rotate(Math.toRadians(house.bearing()));
            Shape footprint =
                    onto.createTransformedShape(new Rectangle2D.Double(-width / 2, -length / 2, width, length));
            if (close && !isWall) {
                pen.setColor(wall);
                pen.draw(footprint);
            }
            pen.setColor(isWall ? wall : fill);
            pen.fill(footprint);
        }
    }

    /** Every casing goes under every surface, so that junctions are open. */
    private void drawRoads(Graphics2D pen, TileCanvas canvas, Palette palette) {
        List<Way> cased = new ArrayList<>();
        for (Way road : on(canvas, roads, Way.class)) {
            RoadClass kind = RoadClass.of(road);
            RoadClass rank = kind == RoadClass.TRACK && tracksAreTheRoads ? RoadClass.LANE : kind;
            if (canvas.metresPerDot() > rank.hiddenBeyondMetresPerDot) {
                continue;
            }
            if (kind == RoadClass.TRAIL || (kind == RoadClass.TRACK && road.width() < 3 * canvas.metresPerDot())) {
                float dot = canvas.scale();
                pen.setColor(new Color(palette.track()));
                pen.setStroke(new BasicStroke(
                        (float) kind.leastDots * dot,
                        BasicStroke.CAP_BUTT,
                        BasicStroke.JOIN_ROUND,
                        1,
                        new float[] {kind.dashDots * dot, 2 * dot},
                        0));
                pen.draw(path(canvas, road));
            } else {
                cased.add(road);
            }
        }
        cased.sort(Comparator.comparing(RoadClass::of));
        pen.setColor(new Color(palette.casing()));
        double casing = 1.3 * canvas.scale();
        cased.forEach(road -> stroke(pen, canvas, road, pixels(canvas, road, RoadClass.of(road).leastDots) + casing));
        for (Way road : cased) {
            pen.setColor(new Color(RoadClass.of(road).surface(palette)));
            stroke(pen, canvas, road, pixels(canvas, road, RoadClass.of(road).leastDots));
        }
    }

    private static double pixels(TileCanvas canvas, Way way, double leastDots) {
        return Math.max(leastDots * canvas.scale(), Math.min(WIDEST_METRES, way.width()) / canvas.metresPerPixel());
    }

    private static void stroke(Graphics2D pen, TileCanvas canvas, Way way, double width) {
        int ends = way.kind().equals("runway") ? BasicStroke.CAP_BUTT : BasicStroke.CAP_ROUND;
        pen.setStroke(new BasicStroke((float) width, ends, BasicStroke.JOIN_ROUND));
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
