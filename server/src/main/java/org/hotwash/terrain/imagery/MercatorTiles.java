package org.hotwash.terrain.imagery;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.hotwash.io.json.JsonValues;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.Pyramid;

/**
 * OCAP2's PMTiles, which lay a terrain on a Web Mercator globe with its origin at latitude and longitude 0. So near the
 * equator the projection is taken as flat, which is out by 0.1 m at 30 km north and by 0.9 m at 60 km.
 */
final class MercatorTiles {
    static final String FORMAT = "PMTiles";
    private static final double METRES_A_DEGREE = 111_320;
    private static final double GLOBE_METRES = 360 * METRES_A_DEGREE;
    private static final double FARTHEST_DEGREES = 2;
    private static final double SIZE_TOLERANCE = 0.01;

    private MercatorTiles() {}

    /** An archive that has no {@code map.json}. */
    static TileSource source(SourceFolder folder, SourceFolder.Item archive, MapOverrides overrides)
            throws IOException {
        List<String> names = new ArrayList<>(List.of(archive.stem()));
        folder.upwards(folder.name().equalsIgnoreCase("tiles") ? 2 : 1).forEach(above -> names.add(above.name()));
        try (FileChannel channel = FileChannel.open(archive.onDisk())) {
            String attribution = JsonValues.text(new PmTiles(channel).metadata().path("attribution"));
            return new TileSource(
                    MapLabel.named(names, "pmtiles", "", FORMAT).describedAs("", attribution),
                    folder.item(PlacesFile.FILE),
                    job -> copy(archive.onDisk(), Double.NaN, overrides, job));
        }
    }

    /** The world's size is NaN if nothing gives it. */
    static Placement copy(Path file, double worldSize, MapOverrides overrides, TileSource.Job job) throws IOException {
        try (FileChannel channel = FileChannel.open(file)) {
            PmTiles tiles = new PmTiles(channel);
            Bounds bounds = bounds(tiles.degrees(), worldSize, overrides, job.warnings());
            // Our zoom 0 is the deepest at which one tile is as large as the terrain.
            int root = Math.getExponent(GLOBE_METRES / Math.max(1, Math.max(bounds.width(), bounds.depth())));
            double side = Math.scalb(GLOBE_METRES, -root);
            int left = (int) Math.floor((GLOBE_METRES / 2 + bounds.west()) / side);
            int top = (int) Math.floor((GLOBE_METRES / 2 - bounds.north()) / side);
            Placement placement =
                    new Placement(bounds, left * side - GLOBE_METRES / 2, GLOBE_METRES / 2 - top * side, side);
            placement.check();
            Pyramid grid = new Pyramid(placement.west(), placement.north(), side, 1, 0);
            tiles.forEach(
                    (own, bytes) -> {
                        int zoom = own.zoom() - root;
                        TileKey key = new TileKey(zoom, own.x() - (left << zoom), own.y() - (top << zoom));
                        if (key.isValid() && grid.tile(zoom, key.x(), key.y()).touches(bounds)) {
                            job.tiles().copy(key, bytes, own.path());
                        }
                    },
                    job.progress());
            return placement;
        }
    }

    private static Bounds bounds(Bounds degrees, double worldSize, MapOverrides overrides, List<MapWarning> warnings)
            throws BadMapException {
        Bounds own = new Bounds(
                degrees.west() * METRES_A_DEGREE,
                degrees.south() * METRES_A_DEGREE,
                degrees.east() * METRES_A_DEGREE,
                degrees.north() * METRES_A_DEGREE);
        if (!degrees.grown(FARTHEST_DEGREES).contains(0, 0)) {
            throw new BadMapException("it lies at longitude " + NumberText.of(degrees.west()) + ", latitude "
                    + NumberText.of(degrees.south()) + ", but OCAP2's terrains start at 0, 0");
        }
        boolean bounded = own.width() > 0 && Math.max(degrees.width(), degrees.depth()) <= FARTHEST_DEGREES;
        if (overrides.size() != null || (!bounded && !(worldSize > 0))) {
            return overrides
                    .requireSize("the archive does not say how much ground it covers")
                    .bounds(1);
        } else if (bounded && Math.abs(own.width() / worldSize - 1) > SIZE_TOLERANCE) {
            warnings.add(MapWarning.of("mapWarning.archiveBounds")
                    .with("size", worldSize)
                    .withMetres("covered", own.width()));
        }
        return bounded ? own : Bounds.square(worldSize);
    }
}
