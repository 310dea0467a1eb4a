package org.hotwash.terrain.imagery;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.hotwash.io.bytes.Gzip;
import org.hotwash.terrain.Images;
import org.hotwash.terrain.PmTiles;
import org.hotwash.terrain.TileKey;

/** Writes maps in other tools' formats. */
public final class MapSources {
    private MapSources() {}

    public static Path write(Path file, byte[] content) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.write(file, content);
    }

    /** With single quotes for double ones. */
    public static Path json(Path file, String text) throws IOException {
        return write(file, text.replace('\'', '"').getBytes(UTF_8));
    }

    /** In the format that its name says. */
    public static Path image(Path file, BufferedImage picture) throws IOException {
        String name = file.getFileName().toString();
        return write(
                file,
                name.endsWith(".webp")
                        ? webp(picture)
                        : (name.endsWith(".png") ? Images.png(picture) : Images.jpeg(picture)).bytes());
    }

    public static BufferedImage plain(int width, int height) {
        BufferedImage picture = Images.blank(width, height, false);
        Arrays.fill(Images.pixels(picture), Marks.GROUND.getRGB());
        return picture;
    }

    /** An OCAP map of one tile. */
    public static Path ocapMap(Path folder) throws IOException {
        json(folder.resolve("map.json"), "{'worldSize':1024,'imageSize':256,'multiplier':0.25,'maxZoom':0}");
        image(folder.resolve("0/0/0.png"), plain(256, 256));
        return folder;
    }

    public static Path zip(Path file, Map<String, byte[]> entries) throws IOException {
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue());
            }
        }
        return file;
    }

    /** Java cannot write WebP. This is the lossless kind at its simplest: each channel is 0 or the mark's, in one bit. */
    private static byte[] webp(BufferedImage picture) {
        BitSet bits = new BitSet();
        int[] count = {0};
        BiConsumer<Integer, Integer> put = (value, width) -> {
            for (int bit = 0; bit < width; bit++) {
                bits.set(count[0]++, (value >> bit & 1) == 1);
            }
        };
        put.accept(0x2f, 8);
        put.accept(picture.getWidth() - 1, 14);
        put.accept(picture.getHeight() - 1, 14);
        put.accept(0, 7);
        int[] greenRedBlue = {8, 16, 0};
        for (int shift : greenRedBlue) {
            put.accept(0b0011, 4);
            put.accept(Marks.MARK.getRGB() >> shift, 8);
        }
        // Alpha and distance have one symbol each, which takes no bits.
        put.accept(0b101 | 0xff << 3, 11);
        put.accept(0b0001, 4);
        for (int pixel : Images.pixels(picture)) {
            for (int shift : greenRedBlue) {
                bits.set(count[0]++, (pixel >> shift & 0xff) >= 0x80);
            }
        }
        byte[] stream = Arrays.copyOf(bits.toByteArray(), count[0] / 16 * 2 + 16);
        return ByteBuffer.allocate(20 + stream.length)
                .order(ByteOrder.LITTLE_ENDIAN)
                .put("RIFF".getBytes(UTF_8))
                .putInt(12 + stream.length)
                .put("WEBPVP8L".getBytes(UTF_8))
                .putInt(stream.length)
                .put(stream)
                .array();
    }

    /** An archive of PNG tiles, whose root directory points to one leaf. Its bounds run from 0, 0. */
    public static byte[] pmtiles(Map<TileKey, byte[]> tiles, double degrees) throws IOException {
        SortedMap<Long, byte[]> byId = new TreeMap<>();
        tiles.forEach((key, bytes) -> byId.put(PmTiles.idOf(key.zoom(), key.x(), key.y()), bytes));
        List<Long> numbers = new ArrayList<>(List.of((long) byId.size()));
        long previous = 0;
        for (long id : byId.keySet()) {
            numbers.add(id - previous);
            previous = id;
        }
        numbers.addAll(Collections.nCopies(byId.size(), 1L));
        byId.values().forEach(bytes -> numbers.add((long) bytes.length));
        numbers.add(1L);
        numbers.addAll(Collections.nCopies(byId.size() - 1, 0L));
        byte[] leaf = directory(numbers);
        ByteArrayOutputStream data = new ByteArrayOutputStream();
        byId.values().forEach(data::writeBytes);
        byte[] archive = pmtiles(
                directory(List.of(1L, byId.firstKey(), 0L, (long) leaf.length, 1L)), leaf, data.toByteArray(), degrees);
        archive[100] = (byte) Collections.min(tiles.keySet()).zoom();
        archive[101] = (byte) Collections.max(tiles.keySet()).zoom();
        return archive;
    }

    static byte[] pmtiles(byte[] root, byte[] leaves, byte[] data, double degrees) {
        ByteBuffer file = ByteBuffer.allocate(127 + root.length + leaves.length + data.length)
                .order(ByteOrder.LITTLE_ENDIAN);
        file.put("PMTiles\3".getBytes(UTF_8))
                .putLong(127)
                .putLong(root.length)
                .putLong(0)
                .putLong(0);
        file.putLong(127L + root.length)
                .putLong(leaves.length)
                .putLong(127L + root.length + leaves.length)
                .putLong(data.length);
        file.position(97).put((byte) 2).put((byte) 1).put((byte) 2);
        file.putInt(110, (int) Math.round(degrees * 1e7)).putInt(114, (int) Math.round(degrees * 1e7));
        return file.position(127).put(root).put(leaves).put(data).array();
    }

    static byte[] directory(List<Long> numbers) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (long number : numbers) {
            for (; number > 0x7f; number >>= 7) {
                bytes.write((int) ((number & 0x7f) | 0x80));
            }
            bytes.write((int) number);
        }
        return Gzip.of(bytes.toByteArray());
    }
}
