package org.hotwash.terrain.imagery;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.hotwash.io.json.JsonValues;
import org.hotwash.terrain.BadMapException;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.MapLimits;
import org.hotwash.terrain.MapWarning;
import org.hotwash.terrain.NumberText;
import org.hotwash.terrain.PlaceName;

/**
 * Places raster tiles as OCAP's player does. At {@code maxZoom}, a pixel's column is {@code east * multiplier} and its row
 * is {@code imageSize - north * multiplier}. {@code worldSize} plays no part there, and so can disagree unnoticed.
 */
final class OcapTiles {
    private static final int TILE_PIXELS = 256;
    private static final double TOLERANCE_METRES = 2;

    private final double imageSize;
    private final double multiplier;
    private final double worldSize;
    private final int maxZoom;

    /** The keys are in lower case, and the defaults are OCAP's. */
    OcapTiles(JsonNode figures, MapOverrides overrides) throws BadMapException {
        imageSize = figure(figures, "imageSize", 16_384, 1, 1 << 24);
        maxZoom = (int) figure(figures, "maxZoom", 6, 0, MapLimits.ZOOM);
        MapOverrides.Size size = overrides.size();
        multiplier = size == null ? figure(figures, "multiplier", 1, 0.001, 1_000) : imageSize / size.width();
        worldSize =
                size == null ? figure(figures, "worldSize", imageSize / multiplier, 1, MapLimits.METRES) : size.width();
    }

    private static double figure(JsonNode figures, String key, double usual, double least, double most)
            throws BadMapException {
        JsonNode given = figures.path(key.toLowerCase(Locale.ROOT));
        double value = JsonValues.number(given);
        if (given.isMissingNode() || given.isNull()) {
            return usual;
        } else if (value >= least && value <= most) {
            return value;
        }
        throw new BadMapException("map.json gives " + key + " as " + PlaceName.tidy(given.toString())
                + ", which is not a number from " + NumberText.of(least) + " to " + NumberText.of(most));
    }

    int maxZoom() {
        return maxZoom;
    }

    Placement placement() throws BadMapException {
        double covered = imageSize / multiplier;
        Placement placement =
                new Placement(Bounds.square(covered), 0, covered, Math.scalb(TILE_PIXELS / multiplier, maxZoom));
        placement.check();
        return placement;
    }

    Placement copy(TileTree tree, TileSource.Job job) throws IOException {
        Placement placement = placement();
        double covered = placement.north();
        if (Math.abs(covered - worldSize) > TOLERANCE_METRES) {
            job.warn(MapWarning.of("mapWarning.placedByMultiplier")
                    .with("size", worldSize)
                    .with("pixels", imageSize)
                    .with("multiplier", multiplier)
                    .withMetres("covered", covered));
        }
        checkZoom(tree, job.warnings());
        tree.copy(job, key -> key);
        return placement;
    }

    private void checkZoom(TileTree tree, List<MapWarning> warnings) {
        int fitting = Math.max(0, (int) Math.ceil(Math.log(imageSize / TILE_PIXELS) / Math.log(2) - 1e-9));
        if (fitting != maxZoom) {
            warnings.add(MapWarning.of("mapWarning.placedByMaxZoom")
                    .with("maxZoom", maxZoom)
                    .with("pixels", imageSize)
                    .with("zoom", fitting));
        }
        int deepest = tree.zooms().getMax();
        long expected = (long) Math.ceil(Math.scalb(imageSize / TILE_PIXELS, deepest - maxZoom));
        int found = tree.columns(deepest).getMax() + 1;
        // Some tools pad to a power of two, or add a last empty column.
        if (found > Math.max(expected + 1, Long.highestOneBit(2 * expected - 1))) {
            warnings.add(MapWarning.of("mapWarning.columns")
                    .with("zoom", deepest)
                    .with("found", found)
                    .with("pixels", imageSize)
                    .with("maxZoom", maxZoom)
                    .with("expected", (double) expected));
        }
    }
}
