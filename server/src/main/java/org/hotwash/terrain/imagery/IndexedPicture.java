package org.hotwash.terrain.imagery;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import org.apache.commons.io.function.IOConsumer;
import org.hotwash.io.json.JsonValues;
import org.hotwash.terrain.BadMapException;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.imagery.PaddedTiles.Axis;

/** The one picture that {@link PaddedTiles} are cut from, placed by its entry in the same list. */
public record IndexedPicture(Bounds bounds, double west, double north, double across, double down) {
    public static IndexedPicture of(JsonNode entry) throws BadMapException {
        double width = JsonValues.number(entry.path("size").path(0));
        double depth = JsonValues.number(entry.path("size").path(1));
        Axis east = Axis.of(entry, "lng", width);
        Axis north = Axis.of(entry, "lat", depth);
        Bounds bounds = TileGrid.checked(PaddedTiles.boundsOf(width, depth, north));
        return east.step() > 0 && north.step() < 0
                ? new IndexedPicture(bounds, east.start(), north.start(), east.step(), -north.step())
                : new IndexedPicture(bounds, 0, bounds.north(), bounds.width() / 256, bounds.width() / 256);
    }

    /** The progress may throw to give up. */
    public void add(ImageryMaps store, GrowingMap.Label label, Path file, IOConsumer<Double> progress)
            throws IOException {
        List<IOException> givenUp = new ArrayList<>();
        DoubleConsumer report = share -> {
            try {
                progress.accept(share);
            } catch (IOException reason) {
                givenUp.add(reason);
                throw new UncheckedIOException(reason);
            }
        };
        try {
            label.commit(store, tiles -> {
                TileSource.Job job = new TileSource.Job(tiles, new ArrayList<>(), share -> report.accept(0.75 * share));
                List<Bounds> ground = new ArrayList<>();
                TileCutter cutter = SingleImage.cut(file, MapImporter.SERVER_WHOLE_SIDE, (width, height) -> {
                    ground.add(groundOf(width, height));
                    return TileCutter.whole(width, height, ground.get(0), job);
                });
                tiles.addCoarseZooms(share -> report.accept(0.75 + share / 4));
                return new Placement(bounds, west, north, ground.get(0).width() * cutter.rootTileShare());
            });
        } catch (IOException | UncheckedIOException failure) {
            if (givenUp.isEmpty()) {
                throw failure;
            }
            throw givenUp.get(0);
        }
    }

    /** The steps are those of zoom 0. The picture is of the zoom at which it comes closest to spanning the terrain. */
    private Bounds groundOf(int width, int height) {
        double span = Math.max(width * across, height * down) / Math.max(bounds.width(), bounds.depth());
        double pixel = Math.scalb(1.0, -(int) Math.round(Math.log(span) / Math.log(2)));
        return new Bounds(west, north - height * down * pixel, west + width * across * pixel, north);
    }
}
