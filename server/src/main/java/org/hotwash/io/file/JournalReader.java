package org.hotwash.io.file;

import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import org.hotwash.io.bytes.ByteReader;
import org.jspecify.annotations.Nullable;

/** Reads a {@link Journal}, which may be growing, up to a given length. It steps over records that are damaged. */
public final class JournalReader implements Closeable {
    private static final int MAX_RECORD_BYTES = 128 << 20;
    private static final int SEARCH_BYTES = 1 << 16;

    public interface RecordConsumer {
        void accept(byte[] payload, long payloadOffset) throws IOException;
    }

    public interface RecordTaker {
        boolean take(byte[] payload, long payloadOffset) throws IOException;
    }

    /**
     * What a scan found.
     *
     * @param soundLength where the last sound record ends; anything after that is a torn tail
     * @param damagedBytes how much before that point was unreadable
     */
    public record Scan(long soundLength, long damagedBytes) {}

    private final Path path;
    private final RandomAccessFile file;
    private final long length;

    public JournalReader(Path path, long length) throws IOException {
        this.path = path;
        this.length = length;
        file = new RandomAccessFile(path.toFile(), "r");
    }

    public Scan scan(RecordConsumer consumer) throws IOException {
        return scan(0, (payload, offset) -> {
            consumer.accept(payload, offset);
            return true;
        });
    }

    /** Starts at a record's offset, and stops before the first one that is declined. */
    public Scan scan(long from, RecordTaker taker) throws IOException {
        long soundLength = from;
        long damagedBytes = 0;
        long offset = from;
        while (offset + Journal.HEADER_BYTES <= length) {
            byte[] payload = payloadAt(offset);
            if (payload == null) {
                offset = nextMarkerAfter(offset);
                continue;
            }
            if (!taker.take(payload, offset + Journal.HEADER_BYTES)) {
                break;
            }
            damagedBytes += offset - soundLength;
            offset += Journal.HEADER_BYTES + payload.length;
            soundLength = offset;
        }
        return new Scan(soundLength, damagedBytes);
    }

    private byte @Nullable [] payloadAt(long offset) throws IOException {
        ByteBuffer header = ByteBuffer.wrap(read(offset, Journal.HEADER_BYTES));
        int marker = header.getInt();
        int size = header.getInt();
        if (marker >>> 8 != Journal.MARKER >>> 8
                || size <= 0
                || size > Math.min(MAX_RECORD_BYTES, length - offset - Journal.HEADER_BYTES)) {
            return null;
        }
        byte[] payload = read(offset + Journal.HEADER_BYTES, size);
        if (Journal.checksum(payload) != header.getInt()) {
            return null;
        }
        int version = marker & 0xFF;
        if (offset == 0 && version > Journal.VERSION) {
            throw new IOException("%s has journal version %d, and this release reads up to %d: upgrade Hotwash"
                    .formatted(path, version, Journal.VERSION));
        }
        return payload;
    }

    private long nextMarkerAfter(long offset) throws IOException {
        for (long from = offset + 1; from + Integer.BYTES <= length; from += SEARCH_BYTES - Integer.BYTES) {
            ByteBuffer window = ByteBuffer.wrap(read(from, (int) Math.min(SEARCH_BYTES, length - from)));
            for (int at = 0; at + Integer.BYTES <= window.limit(); at++) {
                if (window.getInt(at) == Journal.MARKER) {
                    return from + at;
                }
            }
        }
        return length;
    }

    /** Reads bytes that begin with their own length, from within a record that a scan found sound. */
    public byte[] sizedAt(long offset) throws IOException {
        ByteReader prefix = new ByteReader(read(offset, (int) Math.min(5, length - offset)));
        int size = prefix.unsignedInt();
        return read(offset + prefix.position(), size);
    }

    private byte[] read(long offset, int size) throws IOException {
        byte[] bytes = new byte[size];
        file.seek(offset);
        file.readFully(bytes);
        return bytes;
    }

    @Override
    public void close() throws IOException {
        file.close();
    }
}
