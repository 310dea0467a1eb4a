package org.hotwash.terrain.imagery;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.hotwash.io.json.JsonValues;
import org.hotwash.terrain.BadMapException;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.ByteSource;
import org.hotwash.terrain.MapWarning;
import org.hotwash.terrain.PmTiles;
import org.hotwash.terrain.Pyramid;
import org.hotwash.terrain.TileKey;

/** The pictures in one of OCAP2's {@link PmTiles}. */
final class MercatorTiles {
    static final String FORMAT = "PMTiles";
    private static final double SIZE_TOLERANCE = 0.01;

    private MercatorTiles() {}

    /** An archive that has no {@code map.json}. */
    static TileSource source(SourceFolder folder, SourceFolder.Item archive, MapOverrides overrides)
            throws IOException {
        List<String> names = new ArrayList<>(List.of(archive.stem()));
        folder.upwards(folder.name().equalsIgnoreCase("tiles") ? 2 : 1).forEach(above -> names.add(above.name()));
        try (FileChannel channel = FileChannel.open(archive.onDisk())) {
            String attribution = JsonValues.text(
                    new PmTiles(ByteSource.of(channel)).metadata().path("attribution"));
            return new TileSource(
                    MapLabel.named(names, "pmtiles", "", FORMAT).describedAs("", attribution),
                    folder.item(PlacesFile.FILE),
                    job -> copy(archive.onDisk(), Double.NaN, overrides, job));
        }
    }

    /** The world's size is NaN if nothing gives it. */
    static Placement copy(Path file, double worldSize, MapOverrides overrides, TileSource.Job job) throws IOException {
        try (FileChannel channel = FileChannel.open(file)) {
            PmTiles tiles = new PmTiles(ByteSource.of(channel));
            tiles.requirePictures();
            Bounds bounds = bounds(tiles, worldSize, overrides, job.warnings());
            MercatorGrid mercator = MercatorGrid.over(bounds);
            Placement placement = mercator.placement();
            Pyramid grid = new Pyramid(placement.west(), placement.north(), placement.tileMetres(), 1, 0);
            tiles.forEach(
                    (own, bytes) -> {
                        TileKey key = mercator.ours(own);
                        if (key.isValid()
                                && grid.tile(key.zoom(), key.x(), key.y()).touches(bounds)) {
                            job.tiles().copy(key, bytes, own.path());
                        }
                    },
                    job.progress());
            return placement;
        }
    }

    private static Bounds bounds(PmTiles tiles, double worldSize, MapOverrides overrides, List<MapWarning> warnings)
            throws BadMapException {
        boolean bounded = tiles.isBounded();
        if (overrides.size() != null || (!bounded && !(worldSize > 0))) {
            return overrides
                    .requireSize("the archive does not say how much ground it covers")
                    .bounds(1);
        } else if (bounded && Math.abs(tiles.bounds().width() / worldSize - 1) > SIZE_TOLERANCE) {
            warnings.add(MapWarning.of("mapWarning.archiveBounds")
                    .with("size", worldSize)
                    .withMetres("covered", tiles.bounds().width()));
        }
        return bounded ? tiles.bounds() : Bounds.square(worldSize);
    }
}
