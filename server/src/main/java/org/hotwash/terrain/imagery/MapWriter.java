package org.hotwash.terrain.imagery;

import java.awt.Dimension;
import java.awt.image.BufferedImage;
import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import org.hotwash.io.json.Json;
import org.hotwash.terrain.BadMapException;
import org.hotwash.terrain.MapLimits;
import org.hotwash.terrain.MapWarning;
import org.hotwash.terrain.Pyramid;
import org.hotwash.terrain.TileImages;
import org.hotwash.terrain.TileKey;

/** Writes a {@link MapFile} from tiles in any order. Its memory is their index. */
final class MapWriter implements TileReader, Closeable {
    private record Span(long offset, int length) {}

    private final FileChannel channel;
    private final TreeMap<TileKey, Span> index = new TreeMap<>();
    private long end = MapFile.HEADER_BYTES;
    private byte[] lastBytes = {};
    private Span last = new Span(0, 0);
    private int tileSize;
    private int damaged;
    private String firstDamage = "";

    MapWriter(Path draft) throws IOException {
        channel = FileChannel.open(
                draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.READ, StandardOpenOption.WRITE);
    }

    /** Keeps a source's tile as it is. The first one sets the size of them all, and a damaged one is left out. */
    void copy(TileKey key, byte[] bytes, String name) throws IOException {
        byte[] kept = bytes;
        try {
            if (bytes.length == 0 || !Arrays.equals(bytes, lastBytes)) {
                kept = fitted(bytes);
            }
        } catch (BadMapException damage) {
            if (damaged++ == 0) {
                firstDamage = name + ": " + damage.getMessage();
            }
            return;
        }
        append(key, kept);
    }

    private byte[] fitted(byte[] bytes) throws IOException {
        if (tileSize == 0) {
            tileSize = TileImages.decode(bytes).getWidth();
        }
        if (TileImages.measure(bytes).equals(new Dimension(tileSize, tileSize))) {
            return bytes;
        }
        BufferedImage tile = TileImages.blank(tileSize, tileSize);
        TileImages.draw(tile, TileImages.decode(bytes), 0, 0, tileSize, tileSize);
        return TileImages.encode(tile);
    }

    void put(TileKey key, BufferedImage tile) throws IOException {
        tileSize = tile.getWidth();
        append(key, TileImages.encode(tile));
    }

    private void append(TileKey key, byte[] bytes) throws IOException {
        MapLimits.check(index.size() + 1L, MapLimits.TILES, "the number of tiles");
        // Open sea is one picture, many times in a row.
        if (!Arrays.equals(bytes, lastBytes)) {
            last = new Span(end, bytes.length);
            lastBytes = bytes;
            end += write(ByteBuffer.wrap(bytes), end);
        }
        index.put(key, last);
    }

    private int write(ByteBuffer bytes, long offset) throws IOException {
        while (bytes.hasRemaining()) {
            channel.write(bytes, offset + bytes.position());
        }
        return bytes.limit();
    }

    @Override
    public Optional<byte[]> read(TileKey key) throws IOException {
        Span span = index.get(key);
        return span == null
                ? Optional.empty()
                : Optional.of(MapFile.read(channel, span.offset, span.length).array());
    }

    /** Makes the coarse tiles that the source lacks, each from the four below it. */
    void addCoarseZooms(DoubleConsumer progress) throws IOException {
        if (index.isEmpty()) {
            throw new BadMapException(
                    damaged == 0 ? "it has no tiles" : "none of its tiles can be read. " + firstDamage);
        }
        int deepest = index.lastKey().zoom();
        for (int zoom = deepest; zoom > 0; zoom--) {
            List<TileKey> wanted = index.subMap(new TileKey(zoom, 0, 0), new TileKey(zoom + 1, 0, 0)).keySet().stream()
                    .map(key -> key.ancestor(1))
                    .distinct()
                    .filter(key -> IntStream.rangeClosed(0, key.zoom())
                            .noneMatch(levels -> index.containsKey(key.ancestor(levels))))
                    .toList();
            // Each zoom is three quarters of the work that remains.
            double remaining = Math.pow(0.25, deepest - zoom);
            for (int done = 0; done < wanted.size(); done++) {
                put(wanted.get(done), shrunk(wanted.get(done)));
                progress.accept(1 - remaining * (1 - 0.75 * done / wanted.size()));
            }
        }
    }

    private BufferedImage shrunk(TileKey key) throws IOException {
        BufferedImage four = TileImages.blank(2 * tileSize, 2 * tileSize);
        for (int quarter = 0; quarter < 4; quarter++) {
            int across = quarter % 2;
            int down = quarter / 2;
            decoded(new TileKey(key.zoom() + 1, 2 * key.x() + across, 2 * key.y() + down))
                    .ifPresent(child ->
                            TileImages.draw(four, child, across * tileSize, down * tileSize, tileSize, tileSize));
        }
        BufferedImage tile = TileImages.blank(tileSize, tileSize);
        TileImages.draw(tile, four, 0, 0, tileSize, tileSize);
        return tile;
    }

    Pyramid pyramid(Placement placement) {
        return new Pyramid(
                placement.west(),
                placement.north(),
                placement.tileMetres() / tileSize,
                tileSize,
                index.lastKey().zoom());
    }

    Optional<MapWarning> damage() {
        return damaged == 0
                ? Optional.empty()
                : Optional.of(MapWarning.of("mapWarning.damagedTiles")
                        .with("count", damaged)
                        .with("first", firstDamage));
    }

    void finish(ImageryMap.About about) throws IOException {
        ByteBuffer entries = ByteBuffer.allocate(index.size() * MapFile.ENTRY_BYTES);
        index.forEach((key, span) ->
                entries.putLong(key.packed()).putLong(span.offset).putInt(span.length));
        int indexBytes = write(entries.flip(), end);
        write(ByteBuffer.wrap(Json.bytes(about)), end + indexBytes);
        ByteBuffer header = ByteBuffer.allocate(MapFile.HEADER_BYTES);
        write(header.putInt(MapFile.MARK).putLong(end).putInt(index.size()).flip(), 0);
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
