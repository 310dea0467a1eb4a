package org.hotwash.terrain.imagery;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.Optional;
import java.util.stream.Stream;
import org.hotwash.io.json.JsonValues;
import org.hotwash.terrain.BadMapException;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.MapLimits;
import org.hotwash.terrain.MapWarning;
import org.hotwash.terrain.TileImages;
import org.hotwash.terrain.TileKey;

/**
 * The layout of GeNeFRAG's ArmaReforger tools: zoom 0 is the coarsest, and black pads the picture to a power of two.
 * Each map has its scale and offset in {@code all_arma_maps.json}. Any other tiles that come with no figures are read in the same way.
 */
final class PaddedTiles {
    static final String LIST = "all_arma_maps.json";
    private static final int SIDE = 256;
    /** What {@code earth_correction} takes off each axis, half at either end. */
    private static final double CORRECTION_METRES = 100;

    private static final double SIZE_TOLERANCE = 0.02;
    /** Compression leaves the padding not quite black. */
    private static final int DARKEST_GROUND = 14;

    /** Metres along one axis, as {@code start + step * pixels} at zoom 0. */
    record Axis(double start, double step) {
        static Axis of(JsonNode entry, String name, double size) {
            JsonNode figures = entry.path("coordinate_transform").path(name);
            double step = JsonValues.number(figures.path("cof"));
            double start = figures.path("offset").asDouble() * step;
            double kept = 1 - CORRECTION_METRES / size;
            return JsonValues.flag(entry.path("earth_correction"))
                    ? new Axis(start * kept + CORRECTION_METRES / 2, step * kept)
                    : new Axis(start, step);
        }
    }

    private final TileTree tree;
    private final TileSource.Job job;
    private final int deepest;
    private final int columns;
    private final int rows;

    /** Whether the picture lies in the lower left corner, with its padding above it. */
    private final boolean fromSouth;

    PaddedTiles(TileTree tree, TileSource.Job job, boolean fromSouth) {
        if (fromSouth) {
            tree.flipRows();
        }
        this.fromSouth = fromSouth;
        this.tree = tree;
        this.job = job;
        deepest = tree.zooms().getMax();
        columns = tree.columns(deepest).getMax() + 1;
        rows = tree.rows(deepest).getMax() + 1;
    }

    /** Missing unless a list near the tiles has them. The maker's own lies two folders up. */
    static JsonNode entryFor(SourceFolder folder) throws IOException {
        Optional<SourceFolder.Item> list = folder.nearest(LIST, 3);
        return (list.isEmpty() ? Stream.<JsonNode>empty() : list.get().json().valueStream())
                .filter(entry -> folder.name()
                        .equalsIgnoreCase(
                                entry.path("dir").asText(entry.path("namespace").asText() + "_sat")))
                .findFirst()
                .orElse(MissingNode.getInstance());
    }

    Placement copy(JsonNode entry) throws IOException {
        double width = JsonValues.number(entry.path("size").path(0));
        double depth = JsonValues.number(entry.path("size").path(1));
        Axis east = Axis.of(entry, "lng", width);
        Axis north = Axis.of(entry, "lat", depth);
        if (!(east.step > 0 && north.step < 0 && width > 0 && depth > 0)) {
            throw new BadMapException(
                    LIST + " has no usable size and coordinate_transform for it. Give its width in metres", "size");
        }
        if (Math.abs(north.start / depth - 1) > SIZE_TOLERANCE) {
            job.warn(MapWarning.of("mapWarning.placedByTransform")
                    .with("file", LIST)
                    .with("width", width)
                    .withMetres("depth", depth)
                    .withMetres("north", north.start));
        }
        return copy(east, north, boundsOf(width, depth, north));
    }

    /** Some entries give the depth first. */
    static Bounds boundsOf(double width, double depth, Axis north) {
        boolean swapped = Math.abs(north.start - width) < Math.abs(north.start - depth);
        return new Bounds(0, 0, swapped ? depth : width, swapped ? width : depth);
    }

    /** Takes all that is not padding to cover this size. */
    Placement copy(MapOverrides.Size size) throws IOException {
        int width = reach(true);
        int height = reach(false);
        Bounds bounds = size.bounds((double) height / width);
        double across = Math.scalb(bounds.width() / width, deepest);
        double down = Math.scalb(bounds.depth() / height, deepest);
        job.warn(MapWarning.of("mapWarning.scaleMeasured")
                .with("zoom", deepest)
                .with("columns", width)
                .with("rows", height)
                .with("width", bounds.width())
                .withMetres("depth", bounds.depth()));
        double top = fromSouth ? bounds.depth() * rows * SIDE / height : bounds.north();
        return copy(new Axis(0, across), new Axis(top, -down), bounds);
    }

    /** Pixels from the picture's corner to the last that is not padding. The first half of either side is never padding. */
    private int reach(boolean across) throws IOException {
        MapLimits.check((long) columns * rows, MapLimits.TILES, "the number of tiles that it spans");
        int filledRows = fromSouth ? rows - tree.rows(deepest).getMin() : rows;
        for (int along = (across ? columns : filledRows) - 1; along >= 0; along--) {
            int pixels = 0;
            for (int eighths = 1; eighths <= 3; eighths++) {
                int aside = (across ? filledRows : columns) * eighths / 8;
                int row = across ? aside : along;
                Optional<BufferedImage> tile = tree.picture(
                        new TileKey(deepest, across ? along : aside, fromSouth ? rows - 1 - row : row), SIDE);
                pixels = Math.max(
                        pixels, tile.map(picture -> reach(picture, across)).orElse(0));
            }
            if (pixels > 0) {
                return along * SIDE + pixels;
            }
        }
        throw new BadMapException("its tiles are black or cannot be read");
    }

    /** Compression smears an edge, so it is put where the brightness has fallen by half. */
    private int reach(BufferedImage tile, boolean across) {
        double[] lines = new double[SIDE];
        for (int y = 0; y < SIDE; y++) {
            for (int x = 0; x < SIDE; x++) {
                Color colour = new Color(tile.getRGB(x, y), true);
                double light = 0.3 * colour.getRed() + 0.59 * colour.getGreen() + 0.11 * colour.getBlue();
                lines[across ? x : fromSouth ? SIDE - 1 - y : y] += light * colour.getAlpha() / 255 / SIDE;
            }
        }
        int pixels = SIDE;
        while (pixels > 0 && lines[pixels - 1] < Math.max(DARKEST_GROUND, lines[Math.max(0, pixels - 3)] / 2)) {
            pixels--;
        }
        return pixels;
    }

    private Placement copy(Axis east, Axis north, Bounds bounds) throws IOException {
        Placement placement = new Placement(bounds, east.start, north.start, SIDE * east.step);
        placement.check();
        if (Math.abs(north.step / east.step + 1) * rows * SIDE < 0.5) {
            tree.copy(job, key -> key);
            return placement;
        }
        // A pyramid's pixels are square, and these are not.
        MapLimits.check((long) Math.max(columns, rows) * SIDE, MapLimits.IMAGE_SIDE, "its side in pixels");
        double side = Math.scalb((double) SIDE, -deepest);
        Bounds ground = new Bounds(
                east.start,
                north.start + rows * side * north.step,
                east.start + columns * side * east.step,
                north.start);
        TileCutter cutter = TileCutter.whole(columns * SIDE, rows * SIDE, ground, job);
        BufferedImage strip = TileImages.blank(columns * SIDE, SIDE);
        for (int y = 0; y < rows; y++) {
            for (int x = 0; x < columns; x++) {
                BufferedImage tile =
                        tree.picture(new TileKey(deepest, x, y), SIDE).orElseGet(() -> TileImages.blank(SIDE, SIDE));
                TileImages.draw(strip, tile, x * SIDE, 0, SIDE, SIDE);
            }
            cutter.take(strip);
        }
        cutter.finish();
        return new Placement(bounds, east.start, north.start, ground.width() * cutter.rootTileShare());
    }
}
