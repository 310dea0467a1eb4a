package org.hotwash.terrain.imagery;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.util.function.DoubleConsumer;
import java.util.stream.LongStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.apache.commons.io.function.IOBiConsumer;
import org.hotwash.io.bytes.ByteReader;
import org.hotwash.io.bytes.LimitedInput;
import org.hotwash.io.json.Json;
import org.hotwash.terrain.Bounds;

/** Reads an archive of raster tiles in version 3 of the PMTiles format. */
final class PmTiles {
    /** With the version. */
    private static final String MARK = "PMTiles\3";

    private static final int HEADER_BYTES = 127;
    private static final int MAX_DEPTH = 3;
    private static final int UNCOMPRESSED = 1;
    private static final int GZIP = 2;

    private final FileChannel channel;
    private final ByteBuffer header;
    private final long allowance;
    private long expanded;
    private long visited;
    private long nextId;

    PmTiles(FileChannel channel) throws IOException {
        this.channel = channel;
        allowance = MapLimits.expandedBytes(channel.size());
        header = MapFile.read(channel, 0, HEADER_BYTES).order(ByteOrder.LITTLE_ENDIAN);
        if (!header.slice(0, MARK.length()).equals(US_ASCII.encode(MARK))) {
            throw new BadMapException("it is not an archive in version 3 of PMTiles");
        } else if (header.get(99) == 1) {
            throw new BadMapException("it holds vector tiles. Add a raster archive, such as satellite.pmtiles");
        } else if (header.get(99) > 4) {
            throw new BadMapException("its tiles are not PNG, JPEG or WebP");
        }
        MapLimits.check(header.getLong(72), MapLimits.TILES, "the number of tiles");
    }

    /** In longitude and latitude. */
    Bounds degrees() {
        return new Bounds(
                header.getInt(102) / 1e7, header.getInt(106) / 1e7, header.getInt(110) / 1e7, header.getInt(114) / 1e7);
    }

    /** Missing if there is none that can be read, since nothing depends on it. */
    JsonNode metadata() {
        try {
            return Json.MAPPER.readTree(section(header.getLong(24), header.getLong(32), header.get(97)));
        } catch (IOException unusable) {
            return MissingNode.getInstance();
        }
    }

    void forEach(IOBiConsumer<TileKey, byte[]> visitor, DoubleConsumer progress) throws IOException {
        visit(header.getLong(8), header.getLong(16), 0, (key, bytes) -> {
            visitor.accept(key, bytes);
            progress.accept((double) visited / Math.max(visited, header.getLong(72)));
        });
    }

    private void visit(long at, long bytes, int depth, IOBiConsumer<TileKey, byte[]> visitor) throws IOException {
        byte[] listed = section(at, bytes, header.get(97));
        ByteReader directory = new ByteReader(listed);
        long count = column(directory, 1)[0];
        if (count < 1 || count > Math.min(MapLimits.TILES, listed.length) || depth > MAX_DEPTH) {
            throw damaged();
        }
        long[] steps = column(directory, count);
        long[] runs = column(directory, count);
        long[] lengths = column(directory, count);
        long[] offsets = column(directory, count);
        long id = 0;
        long offset = 0;
        for (int entry = 0; entry < count; entry++) {
            id += steps[entry];
            offset = offsets[entry] == 0 && entry > 0 ? offset + lengths[entry - 1] : offsets[entry] - 1;
            // Ids only rise, so no directory can be read twice.
            if (id < nextId || runs[entry] < 0) {
                throw damaged();
            } else if (runs[entry] == 0) {
                visit(header.getLong(40) + offset, lengths[entry], depth + 1, visitor);
                continue;
            }
            MapLimits.check(Math.max(runs[entry], visited + runs[entry]), MapLimits.TILES, "the number of tiles");
            byte[] tile = section(header.getLong(56) + offset, lengths[entry], header.get(98));
            for (nextId = id; nextId - id < runs[entry]; nextId++) {
                visited++;
                visitor.accept(keyOf(nextId), tile);
            }
        }
    }

    private byte[] section(long at, long length, int compression) throws IOException {
        byte[] bytes = MapFile.read(channel, at, length).array();
        if (compression == GZIP) {
            try (InputStream in =
                    new LimitedInput(new GZIPInputStream(new ByteArrayInputStream(bytes)), MapLimits.TILE_BYTES)) {
                bytes = in.readAllBytes();
            } catch (ZipException | EOFException damage) {
                throw damaged();
            }
        } else if (compression > UNCOMPRESSED) {
            throw new BadMapException("it is compressed with Brotli or Zstandard, and only gzip can be read");
        }
        expanded += bytes.length;
        if (expanded > allowance) {
            throw new BadMapException("it expands past " + (allowance >> 20) + " MiB, the limit for its size");
        }
        return bytes;
    }

    private static long[] column(ByteReader directory, long count) throws BadMapException {
        try {
            return LongStream.range(0, count).map(entry -> directory.unsigned()).toArray();
        } catch (IllegalArgumentException cutShort) {
            throw damaged();
        }
    }

    /** Ids count along each zoom's Hilbert curve in turn. */
    static TileKey keyOf(long id) throws BadMapException {
        int zoom = 0;
        long along = id;
        for (; along >= 1L << (2 * zoom); zoom++) {
            MapLimits.check(zoom + 1L, MapLimits.ZOOM, "its deepest zoom");
            along -= 1L << (2 * zoom);
        }
        int x = 0;
        int y = 0;
        for (int side = 1; side < 1 << zoom; side *= 2, along /= 4) {
            int right = (int) (along >> 1 & 1);
            int down = (int) ((along ^ right) & 1);
            if (down == 0) {
                int oldX = x;
                x = right == 1 ? side - 1 - y : y;
                y = right == 1 ? side - 1 - oldX : oldX;
            }
            x += side * right;
            y += side * down;
        }
        return new TileKey(zoom, x, y);
    }

    private static BadMapException damaged() {
        return new BadMapException("the archive is damaged");
    }
}
