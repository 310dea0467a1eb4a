package org.hotwash.terrain.fetch;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOFunction;
import org.hotwash.terrain.TileKey;
import org.hotwash.terrain.imagery.GrowingMap;
import org.hotwash.terrain.imagery.TileGrid;

/** Fetches the tiles of one map that it lacks: coarse ones everywhere, and fine ones where people went. */
final class TileFetch {
    /** A tile of this zoom is an eighth of the terrain across. */
    private static final int EVERYWHERE = 3;

    private static final int FIRST_LOOK_TILES = 16;
    private static final int TILES_A_ZOOM = 128;
    private static final double FINEST_METRES = 1;
    private static final long MOST_BYTES = 512 << 20;
    private static final Duration BETWEEN_REVISIONS = Duration.ofSeconds(10);

    private final GrowingMap map;
    private final TileGrid grid;
    private final Coverage coverage;
    private final IOFunction<TileKey, Optional<byte[]>> source;
    private long bytes;

    TileFetch(GrowingMap map, Coverage coverage, IOFunction<TileKey, Optional<byte[]>> source) {
        this.map = map;
        this.coverage = coverage;
        this.source = source;
        grid = map.grid();
    }

    private Stream<TileKey> everywhere(int zoom) {
        return grid.pyramid().over(grid.bounds(), grid.bounds(), zoom).stream()
                .map(cell -> new TileKey(zoom, cell.x(), cell.y()));
    }

    private Stream<TileKey> underTracks(int zoom) {
        return coverage.tiles(grid.pyramid(), grid.bounds(), zoom).stream()
                .map(cell -> new TileKey(zoom, cell.x(), cell.y()));
    }

    private IntStream zoomsUpTo(int deepest) {
        int finest = Math.max(grid.minZoom(), grid.pyramid().zoomFor(FINEST_METRES));
        return IntStream.rangeClosed(grid.minZoom(), Math.max(grid.minZoom(), Math.min(deepest, finest)));
    }

    /** The few tiles that make a map worth showing. False if the source has none of them. */
    boolean firstLook() throws IOException {
        List<TileKey> wanted = new ArrayList<>(
                everywhere(grid.minZoom()).limit(2 * TILES_A_ZOOM).toList());
        for (int zoom : zoomsUpTo(Integer.MAX_VALUE).toArray()) {
            List<TileKey> tiles = (coverage.isEmpty() || zoom <= 1 ? everywhere(zoom) : underTracks(zoom)).toList();
            wanted.addAll(tiles.subList(0, Math.min(tiles.size(), FIRST_LOOK_TILES)));
            if (tiles.size() >= FIRST_LOOK_TILES) {
                break;
            }
        }
        fetch(wanted, share -> {});
        return map.exists();
    }

    /** With no tracks to go by, the whole terrain gets one zoom more. */
    void rest(DoubleConsumer progress) throws IOException {
        Stream<TileKey> fine = zoomsUpTo(Integer.MAX_VALUE)
                .boxed()
                .flatMap(zoom -> underTracks(zoom).limit(TILES_A_ZOOM));
        Stream<TileKey> coarse = zoomsUpTo(coverage.isEmpty() ? EVERYWHERE + 1 : EVERYWHERE)
                .boxed()
                .flatMap(zoom -> everywhere(zoom).limit(2 * TILES_A_ZOOM));
        try {
            fetch(
                    Stream.concat(fine, coarse)
                            .distinct()
                            .sorted(Comparator.comparing(key -> key.zoom()))
                            .toList(),
                    progress);
        } catch (SourceException stopped) {
            // The next try may be hours away.
            map.publish();
            throw stopped;
        }
    }

    /** Each new revision makes viewers load the map again, so there are few. What has come is kept whatever happens. */
    private void fetch(List<TileKey> wanted, DoubleConsumer progress) throws IOException {
        long published = System.nanoTime();
        for (int index = 0; index < wanted.size(); index++) {
            TileKey tile = wanted.get(index);
            if (index > 0
                    && tile.zoom() != wanted.get(index - 1).zoom()
                    && System.nanoTime() - published > BETWEEN_REVISIONS.toNanos()) {
                map.publish();
                published = System.nanoTime();
            }
            for (TileKey key : map.lacking(tile)) {
                Downloads.requireRoom(map.folder(), 0);
                Optional<byte[]> content = source.apply(key);
                bytes += content.map(picture -> picture.length).orElse(0);
                if (bytes > MOST_BYTES) {
                    throw new IOException(
                            "its tiles are past the limit of " + (MOST_BYTES >> 20) + " MiB for one fetch");
                }
                map.keep(key, content);
            }
            progress.accept((index + 1.0) / wanted.size());
        }
        map.publish();
    }
}
