package org.hotwash.terrain.imagery;

import java.io.IOException;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.hotwash.terrain.BadMapException;
import org.hotwash.terrain.MapLimits;
import org.hotwash.terrain.TileKey;

/** Tiles in folders, as {@code z/x/y.png} or {@code z/x/y/tile.jpg}, under the numbers that their maker gave them. */
final class TileTree implements TileReader {
    static final String ENDINGS = "png|jpe?g|webp";
    private static final Pattern NUMBER = Pattern.compile("-?\\d{1,8}");

    private final Map<TileKey, SourceFolder.Item> tiles = new LinkedHashMap<>();

    TileTree(SourceFolder root) throws IOException {
        for (SourceFolder level : numbered(root)) {
            int zoom = Integer.parseInt(level.name());
            if (zoom >= 0 && zoom <= MapLimits.ZOOM) {
                for (SourceFolder column : numbered(level)) {
                    int x = Integer.parseInt(column.name());
                    rowsOf(column).forEach((y, tile) -> tiles.put(new TileKey(zoom, x, y), tile));
                    MapLimits.check(tiles.size(), MapLimits.TILES, "the number of tiles");
                }
            }
        }
        if (tiles.isEmpty()) {
            throw new BadMapException("it has no tiles");
        }
    }

    /** One of the tiles, if the folder has any. */
    static Optional<SourceFolder.Item> sampleOf(SourceFolder root) throws IOException {
        for (SourceFolder level : numbered(root)) {
            for (SourceFolder column : numbered(level)) {
                Optional<SourceFolder.Item> tile =
                        rowsOf(column).values().stream().findFirst();
                if (tile.isPresent()) {
                    return tile;
                }
            }
        }
        return Optional.empty();
    }

    private static List<SourceFolder> numbered(SourceFolder folder) throws IOException {
        return folder.folders().stream()
                .filter(each -> NUMBER.matcher(each.name()).matches())
                .toList();
    }

    private static Map<Integer, SourceFolder.Item> rowsOf(SourceFolder column) throws IOException {
        Map<Integer, SourceFolder.Item> rows = new TreeMap<>();
        for (SourceFolder.Item item : column.items()) {
            if (item.hasEnding(ENDINGS) && NUMBER.matcher(item.stem()).matches()) {
                rows.put(Integer.parseInt(item.stem()), item);
            }
        }
        for (SourceFolder row : numbered(column)) {
            row.items().stream()
                    .filter(item -> item.hasEnding(ENDINGS) && item.stem().equalsIgnoreCase("tile"))
                    .forEach(item -> rows.put(Integer.parseInt(row.name()), item));
        }
        return rows;
    }

    /** Numbers the rows from the other end of the square that zoom 0 covers. */
    void flipRows() {
        Map<TileKey, SourceFolder.Item> before = new LinkedHashMap<>(tiles);
        tiles.clear();
        before.forEach((key, tile) ->
                tiles.put(new TileKey(key.zoom(), key.x(), (1 << key.zoom()) - 1 - key.y()), tile));
    }

    /** Of the tiles that are part of a coarser one that is there too. */
    List<TileKey> coarsestWithParent(int most) {
        return tiles.keySet().stream()
                .filter(key -> key.zoom() > 0 && tiles.containsKey(key.ancestor(1)))
                .sorted(Comparator.comparingInt(TileKey::zoom))
                .limit(most)
                .toList();
    }

    IntSummaryStatistics zooms() {
        return tiles.keySet().stream().mapToInt(TileKey::zoom).summaryStatistics();
    }

    IntSummaryStatistics columns(int zoom) {
        return at(zoom).mapToInt(TileKey::x).summaryStatistics();
    }

    IntSummaryStatistics rows(int zoom) {
        return at(zoom).mapToInt(TileKey::y).summaryStatistics();
    }

    private Stream<TileKey> at(int zoom) {
        return tiles.keySet().stream().filter(key -> key.zoom() == zoom);
    }

    @Override
    public Optional<byte[]> read(TileKey key) throws IOException {
        SourceFolder.Item tile = tiles.get(key);
        return tile == null ? Optional.empty() : Optional.of(tile.bytes(MapLimits.TILE_BYTES));
    }

    /** Leaves out those whose new numbers lie outside the pyramid. */
    void copy(TileSource.Job job, UnaryOperator<TileKey> renumbering) throws IOException {
        int done = 0;
        for (Map.Entry<TileKey, SourceFolder.Item> tile : tiles.entrySet()) {
            TileKey own = tile.getKey();
            TileKey key = renumbering.apply(own);
            if (key.isValid()) {
                job.tiles().copy(key, tile.getValue().bytes(MapLimits.TILE_BYTES), own.path());
            }
            job.progress().accept((double) ++done / tiles.size());
        }
    }
}
