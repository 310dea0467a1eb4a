package org.hotwash.terrain;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.stream.LongStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.apache.commons.io.function.IOBiConsumer;
import org.hotwash.io.bytes.ByteReader;
import org.hotwash.io.bytes.LimitedInput;
import org.hotwash.io.concurrent.LruCache;
import org.hotwash.io.json.Json;
import org.jspecify.annotations.Nullable;

/**
 * Reads an archive in version 3 of the PMTiles format. OCAP2's lay a terrain on a Web Mercator globe with its origin at
 * latitude and longitude 0. So near the equator the projection is taken as flat, which is out by 0.1 m at 30 km north and
 * by 0.9 m at 60 km. Not thread-safe.
 */
public final class PmTiles {
    private static final double METRES_A_DEGREE = 111_320;
    public static final double GLOBE_METRES = 360 * METRES_A_DEGREE;
    private static final double FARTHEST_DEGREES = 2;

    /** With the version. */
    private static final String MARK = "PMTiles\3";

    private static final int HEADER_BYTES = 127;
    private static final int MAX_DEPTH = 3;
    private static final int UNCOMPRESSED = 1;
    private static final int GZIP = 2;

    private static final int DIRECTORIES_KEPT = 8;

    /** An entry with a run of 0 is a further directory. Ids rise. */
    private record Directory(long[] ids, long[] runs, long[] lengths, long[] offsets) {}

    private final ByteSource source;
    private final ByteBuffer header;
    private final LruCache<Long, Directory> directories = new LruCache<>(DIRECTORIES_KEPT, directory -> 1);
    private final long allowance;
    private long expanded;
    private long visited;
    private long nextId;

    public PmTiles(ByteSource source) throws IOException {
        this.source = source;
        header = source.part(0, HEADER_BYTES).order(ByteOrder.LITTLE_ENDIAN);
        allowance = MapLimits.expandedBytes(source.size());
        if (!header.slice(0, MARK.length()).equals(US_ASCII.encode(MARK))) {
            throw new BadMapException("it is not an archive in version 3 of PMTiles");
        }
    }

    /** Where every archive's tiles lie, in the game's metres. */
    public static Pyramid globe(int tileSize) {
        return new Pyramid(-GLOBE_METRES / 2, GLOBE_METRES / 2, GLOBE_METRES / tileSize, tileSize, MapLimits.ZOOM);
    }

    public boolean isVector() {
        return header.get(99) == 1;
    }

    public void requirePictures() throws BadMapException {
        if (isVector() || header.get(99) > 4) {
            throw new BadMapException("its tiles are not PNG, JPEG or WebP");
        }
    }

    public int minZoom() {
        return Math.min(MapLimits.ZOOM, header.get(100) & 0xff);
    }

    public int maxZoom() {
        return Math.min(MapLimits.ZOOM, header.get(101) & 0xff);
    }

    /** Whether it says how much ground it covers. It is refused if it lies far from the origin. */
    public boolean isBounded() throws BadMapException {
        Bounds degrees = degrees();
        if (!degrees.grown(FARTHEST_DEGREES).contains(0, 0)) {
            throw new BadMapException("it lies at longitude " + NumberText.of(degrees.west()) + ", latitude "
                    + NumberText.of(degrees.south()) + ", but OCAP2's terrains start at 0, 0");
        }
        return Math.min(degrees.width(), degrees.depth()) > 0
                && Math.max(degrees.width(), degrees.depth()) <= FARTHEST_DEGREES;
    }

    /** Its own, if it has any. */
    public Bounds boundsOr(@Nullable Bounds otherwise) throws BadMapException {
        return otherwise == null || isBounded() ? bounds() : otherwise;
    }

    /** In the game's metres. */
    public Bounds bounds() throws BadMapException {
        if (!isBounded()) {
            throw new BadMapException(
                    "the archive does not say how much ground it covers. Give its width in metres", "size");
        }
        Bounds degrees = degrees();
        return new Bounds(
                degrees.west() * METRES_A_DEGREE,
                degrees.south() * METRES_A_DEGREE,
                degrees.east() * METRES_A_DEGREE,
                degrees.north() * METRES_A_DEGREE);
    }

    /** In longitude and latitude. */
    private Bounds degrees() {
        return new Bounds(
                header.getInt(102) / 1e7, header.getInt(106) / 1e7, header.getInt(110) / 1e7, header.getInt(114) / 1e7);
    }

    /** Missing if there is none that can be read, since nothing depends on it. */
    public JsonNode metadata() {
        try {
            return Json.MAPPER.readTree(section(header.getLong(24), header.getLong(32), header.get(97)));
        } catch (IOException unusable) {
            return MissingNode.getInstance();
        }
    }

    /** Its rows count from the north. */
    public Optional<byte[]> tile(int zoom, int x, int y) throws IOException {
        long id = idOf(zoom, x, y);
        long at = header.getLong(8);
        long bytes = header.getLong(16);
        for (int depth = 0; depth <= MAX_DEPTH; depth++) {
            Directory directory = directory(at, bytes);
            int found = Arrays.binarySearch(directory.ids, id);
            int entry = found < 0 ? -found - 2 : found;
            if (entry < 0) {
                return Optional.empty();
            } else if (directory.runs[entry] > 0) {
                return id - directory.ids[entry] < directory.runs[entry]
                        ? Optional.of(tile(directory, entry))
                        : Optional.empty();
            }
            at = header.getLong(40) + directory.offsets[entry];
            bytes = directory.lengths[entry];
        }
        throw damaged();
    }

    private byte[] tile(Directory directory, int entry) throws IOException {
        return section(header.getLong(56) + directory.offsets[entry], directory.lengths[entry], header.get(98));
    }

    public void forEach(IOBiConsumer<TileKey, byte[]> visitor, DoubleConsumer progress) throws IOException {
        MapLimits.check(header.getLong(72), MapLimits.TILES, "the number of tiles");
        visit(directory(header.getLong(8), header.getLong(16)), 0, (key, bytes) -> {
            visitor.accept(key, bytes);
            progress.accept((double) visited / Math.max(visited, header.getLong(72)));
        });
    }

    private void visit(Directory directory, int depth, IOBiConsumer<TileKey, byte[]> visitor) throws IOException {
        for (int entry = 0; entry < directory.ids.length; entry++) {
            long id = directory.ids[entry];
            long run = directory.runs[entry];
            // Ids only rise, so no directory can be read twice.
            if (id < nextId || run < 0 || depth > MAX_DEPTH) {
                throw damaged();
            } else if (run == 0) {
                visit(
                        directory(header.getLong(40) + directory.offsets[entry], directory.lengths[entry]),
                        depth + 1,
                        visitor);
                continue;
            }
            MapLimits.check(Math.max(run, visited + run), MapLimits.TILES, "the number of tiles");
            byte[] tile = tile(directory, entry);
            for (nextId = id; nextId - id < run; nextId++) {
                visited++;
                visitor.accept(keyOf(nextId), tile);
            }
        }
    }

    private Directory directory(long at, long bytes) throws IOException {
        return directories.get(at, () -> {
            byte[] listed = section(at, bytes, header.get(97));
            ByteReader numbers = new ByteReader(listed);
            long count = column(numbers, 1)[0];
            if (count < 1 || count > Math.min(MapLimits.TILES, listed.length)) {
                throw damaged();
            }
            Directory read = new Directory(
                    column(numbers, count), column(numbers, count), column(numbers, count), column(numbers, count));
            for (int entry = 0; entry < count; entry++) {
                read.ids[entry] += entry == 0 ? 0 : read.ids[entry - 1];
                read.offsets[entry] = read.offsets[entry] == 0 && entry > 0
                        ? read.offsets[entry - 1] + read.lengths[entry - 1]
                        : read.offsets[entry] - 1;
            }
            return read;
        });
    }

    private byte[] section(long at, long length, int compression) throws IOException {
        byte[] bytes = source.part(at, length).array();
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
    public static TileKey keyOf(long id) throws BadMapException {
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

    public static long idOf(int zoom, int column, int row) {
        long id = ((1L << (2 * zoom)) - 1) / 3;
        int x = column;
        int y = row;
        for (int side = 1 << zoom >> 1; side > 0; side /= 2) {
            boolean right = (x & side) != 0;
            boolean down = (y & side) != 0;
            id += (long) side * side * ((right ? 3 : 0) ^ (down ? 1 : 0));
            if (!down) {
                int oldX = x;
                x = right ? ~y : y;
                y = right ? ~oldX : oldX;
            }
        }
        return id;
    }

    private static BadMapException damaged() {
        return new BadMapException("the archive is damaged");
    }
}
