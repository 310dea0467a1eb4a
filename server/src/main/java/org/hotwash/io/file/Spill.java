package org.hotwash.io.file;

import static java.util.Objects.requireNonNullElse;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.TreeMap;
import org.apache.commons.io.function.IOConsumer;

/**
 * Regroups more data than fits in memory: blobs go to a scratch file under a key, and come back key by key.
 *
 * <p>Each blob points back to its key's previous one, so memory follows the number of keys. Not thread-safe.
 */
public final class Spill implements Closeable {
    private static final int HEADER_BYTES = Long.BYTES + Integer.BYTES;
    private static final long NONE = -1;

    private record Place(long offset, int length) {}

    private final FileChannel file;
    private final OutputStream out;
    private final TreeMap<Integer, Long> newest = new TreeMap<>();
    private long size;

    public Spill(Path scratchFolder) throws IOException {
        file = FileChannel.open(
                Files.createTempFile(scratchFolder, "spill-", DurableFiles.DRAFT_SUFFIX),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE);
        out = new BufferedOutputStream(Channels.newOutputStream(file), 1 << 16);
    }

    public void add(int key, byte[] blob) throws IOException {
        long previous = requireNonNullElse(newest.put(key, size), NONE);
        out.write(ByteBuffer.allocate(HEADER_BYTES)
                .putLong(previous)
                .putInt(blob.length)
                .array());
        out.write(blob);
        size += HEADER_BYTES + blob.length;
    }

    /** In rising order. */
    public List<Integer> keys() {
        return List.copyOf(newest.keySet());
    }

    /** Gives a key's blobs in the order that they were added. */
    public void forEach(int key, IOConsumer<byte[]> consumer) throws IOException {
        out.flush();
        Deque<Place> places = new ArrayDeque<>();
        long offset = newest.getOrDefault(key, NONE);
        while (offset != NONE) {
            ByteBuffer header = ByteBuffer.wrap(read(offset, HEADER_BYTES));
            places.addFirst(new Place(offset + HEADER_BYTES, header.getInt(Long.BYTES)));
            offset = header.getLong(0);
        }
        for (Place place : places) {
            consumer.accept(read(place.offset(), place.length()));
        }
    }

    private byte[] read(long offset, int length) throws IOException {
        byte[] bytes = new byte[length];
        ByteBuffer buffer = ByteBuffer.wrap(bytes);
        while (buffer.hasRemaining()) {
            if (file.read(buffer, offset + buffer.position()) < 0) {
                throw new EOFException("a scratch file was cut short while in use");
            }
        }
        return bytes;
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
