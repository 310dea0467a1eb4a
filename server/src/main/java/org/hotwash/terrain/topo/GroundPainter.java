package org.hotwash.terrain.topo;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import org.hotwash.terrain.Raster;
import org.hotwash.terrain.Terrain;

/**
 * Paints the ground: shading, forest, water and contours. Each line is found pixel by pixel, from the distance to the
 * level that it follows, so tiles meet without a seam.
 */
final class GroundPainter {
    /** Heights are whole decimetres, so level ground often lies exactly on a contour, which would then be everywhere. */
    static final float NUDGE = 0.04f;

    static final int INDEX_EVERY = 5;

    private static final int[] INTERVALS = {2, 5, 10, 20, 50, 100, 200, 500};
    private static final double DOTS_BETWEEN_CONTOURS = 7;
    /** The most tint for trees that are too few to be a wood, which on a dry terrain is most of them. */
    private static final float SCATTERED = 0.45f;

    private static final float FULL_DEPTH = 40;
    private static final float NO_SEA = -1e9f;
    private static final Raster UNKNOWN = new Raster(Raster.NOTHING.lattice(), new float[] {Float.NaN});

    /** With points further apart than this, smoothing moves the ground by several metres. */
    private static final double COARSE_METRES = 25;
    /** Between points 100 m apart, real hills stray by about 5 m, so contours closer than 10 m would be invented. */
    private static final double LEAST_INTERVAL_A_STEP = 0.08;

    private final double step;
    private final RasterPyramid heights;
    private final RasterPyramid water;
    private final RasterPyramid trees;
    private final float forestCount;
    private final float seaLevel;
    private final float lowest;
    private final float highest;
    private final double usualSlope;

    GroundPainter(Terrain terrain) {
        Raster ground = Objects.requireNonNullElse(terrain.heights(), UNKNOWN);
        step = ground.lattice().step();
        heights = new RasterPyramid(step > COARSE_METRES ? RasterPyramid.interpolating(ground) : ground, Float.NaN);
        water = new RasterPyramid(terrain.water(), 0);
        Woods woods = Woods.of(terrain.trees());
        trees = new RasterPyramid(woods.counts(), 0);
        forestCount = woods.fewest();
        Double sea = terrain.about().seaLevel();
        seaLevel = sea == null ? NO_SEA : sea.floatValue() - NUDGE;
        DoubleSummaryStatistics land = new DoubleSummaryStatistics();
        DoubleStream.Builder slopes = DoubleStream.builder();
        for (int row = 0; row < ground.lattice().rows(); row += 4) {
            for (int column = 0; column < ground.lattice().columns(); column += 4) {
                float height = ground.get(column, row);
                double rise = Math.hypot(ground.get(column + 2, row) - height, ground.get(column, row + 2) - height);
                if (height > seaLevel && !Double.isNaN(rise)) {
                    land.accept(height);
                    slopes.add(rise / (2 * step));
                }
            }
        }
        lowest = land.getCount() == 0 ? 0 : (float) land.getMin();
        highest = (float) Math.max(lowest + 100, land.getMax());
        usualSlope = slopes.build()
                .sorted()
                .skip(land.getCount() * 2 / 3)
                .findFirst()
                .orElse(0);
    }

    /** Metres from one contour to the next: as few as this terrain's slopes leave room for. */
    int interval(double metresPerDot) {
        double least = Math.max(
                Math.max(usualSlope, 0.02) * metresPerDot * DOTS_BETWEEN_CONTOURS, step * LEAST_INTERVAL_A_STEP);
        return Arrays.stream(INTERVALS)
                .filter(metres -> metres >= least)
                .findFirst()
                .orElse(INTERVALS[INTERVALS.length - 1]);
    }

    /** Gives the contours' labels, for which it has left gaps. */
    List<ContourLabel> paint(TileCanvas canvas, Palette palette, int[] pixels, Predicate<ContourLabel> isClear) {
        PixelField ground = heights.on(canvas, 0.75);
        PixelField contours = heights.on(canvas, 2);
        PixelField lakes = water.on(canvas, 0.75);
        PixelField forest = trees.on(canvas, 2);
        int interval = interval(canvas.metresPerDot());
        List<ContourLabel> labels = ContourLabel.place(
                contours,
                canvas,
                interval * INDEX_EVERY,
                label -> label.metres() > seaLevel + 1 && lakes.at(label.x(), label.y()) < 0.1f && isClear.test(label));
        // From afar slopes are averaged away, and need help to show.
        float exaggeration = (float) (Math.max(1, Math.pow(canvas.metresPerDot() / 2, 0.25)) / canvas.metresPerPixel());
        float line = canvas.scale();
        for (int y = 0; y < canvas.side(); y++) {
            for (int x = 0; x < canvas.side(); x++) {
                // Where the height is unknown there is plain land: no sea, tint, shade or contour.
                boolean known = !Float.isNaN(ground.at(x, y));
                float height = known ? ground.at(x, y) : lowest;
                float inland = Math.min(
                        known ? ground.pixelsAbove(seaLevel, x, y) : Float.MAX_VALUE, -lakes.pixelsAbove(0.45f, x, y));
                int colour = Palette.mix(palette.shallows(), palette.depths(), (float)
                        Math.sqrt(Math.max(0, seaLevel - height) / FULL_DEPTH));
                if (inland > -1) {
                    int land =
                            Palette.mix(palette.lowland(), palette.highland(), (height - lowest) / (highest - lowest));
                    float wooded = forest.pixelsAbove(forestCount, x, y);
                    land = Palette.mix(
                            land, palette.forest(), Math.max(wooded + 0.5f, SCATTERED * forest.at(x, y) / forestCount));
                    land = Palette.mix(land, palette.forestEdge(), 0.6f * covered(wooded, line));
                    land = shaded(
                            land, palette, ground.eastward(x, y) * exaggeration, ground.northward(x, y) * exaggeration);
                    float ink = contourInk(contours, x, y, interval, line);
                    if (known && ink > 0 && inland > 2 * line && !ContourLabel.anyCovers(labels, x, y)) {
                        land = Palette.mix(land, palette.contour(), ink);
                    }
                    colour = Palette.mix(colour, land, inland + 0.5f);
                }
                pixels[y * canvas.side() + x] = Palette.mix(colour, palette.shore(), covered(inland, 1.1f * line));
            }
        }
        return labels;
    }

    /** How much of a pixel a line of this width covers, from this far away. */
    private static float covered(float away, float width) {
        return Math.max(0, Math.min(1, width / 2 + 0.5f - Math.abs(away)));
    }

    /** Lit from the north-west, as maps are, or hills read as hollows. */
    private static int shaded(int colour, Palette palette, float eastward, float northward) {
        float lit = (1 + 0.85f * (eastward - northward))
                        / (float) Math.sqrt(1 + eastward * eastward + northward * northward)
                - 1;
        return lit < 0
                ? Palette.mix(colour, palette.shadow(), Math.min(0.55f, -0.62f * lit))
                : Palette.mix(colour, palette.light(), 0.75f * lit);
    }

    private static float contourInk(PixelField ground, int x, int y, int interval, float line) {
        int nearest = Math.round((ground.at(x, y) - NUDGE) / interval);
        float away = ground.pixelsAbove(nearest * interval + NUDGE, x, y);
        float dotsApart = interval / ground.steepness(x, y) / line;
        // On a cliff they would run together, so the lesser ones fade.
        return nearest % INDEX_EVERY == 0
                ? 0.8f * covered(away, 1.2f * line) * Math.min(1, dotsApart)
                : 0.45f * covered(away, 0.8f * line) * Math.min(1, dotsApart / 2 - 1);
    }
}
