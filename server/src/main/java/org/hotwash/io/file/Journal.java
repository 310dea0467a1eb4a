package org.hotwash.io.file;

import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * An append-only file of checksummed records.
 *
 * <p>A record is a marker, a length, a CRC-32C and the payload. Once {@link #append} returns, the record survives the
 * process; once {@link #sync} returns, a power cut. It is a RandomAccessFile because interrupting a thread closes a
 * FileChannel. The owner serialises appends; {@code sync} may run beside them.
 */
public final class Journal implements Closeable {
    static final int VERSION = 1;
    /** "HWJ" and the version. It lets a reader find the next record after a damaged one. */
    static final int MARKER = 0x48574A00 | VERSION;

    static final int HEADER_BYTES = 12;

    private final Path path;
    private final RandomAccessFile file;
    private final Object syncLock = new Object();
    private volatile long length;
    private volatile @Nullable IOException syncFailure;
    private long syncedLength;
    private boolean closed;

    /** Continues a journal whose sound records end at this length, and cuts off what follows them. */
    public Journal(Path path, long length) throws IOException {
        this.path = path;
        this.length = length;
        file = new RandomAccessFile(path.toFile(), "rw");
        try {
            if (file.length() > length) {
                file.setLength(length);
            }
        } catch (IOException failure) {
            file.close();
            throw failure;
        }
    }

    /** The file appears whole, with its first record, or not at all. */
    public static Journal create(Path path, byte[] firstRecord) throws IOException {
        byte[] record = framed(firstRecord);
        DurableFiles.write(path, record);
        return new Journal(path, record.length);
    }

    /** On failure, as when the disk is full, the journal is as it was before. */
    public void append(byte[] payload) throws IOException {
        IOException unsynced = syncFailure;
        if (unsynced != null) {
            throw new IOException("the journal cannot be synced: " + unsynced.getMessage(), unsynced);
        }
        byte[] record = framed(payload);
        long end = length;
        try {
            file.seek(end);
            file.write(record);
        } catch (IOException failure) {
            try {
                file.setLength(end);
            } catch (IOException alsoFailed) {
                // The next append overwrites the fragment, and a reader takes it for a torn tail.
                failure.addSuppressed(alsoFailed);
            }
            throw failure;
        }
        length = end + record.length;
    }

    private static byte[] framed(byte[] payload) {
        return ByteBuffer.allocate(HEADER_BYTES + payload.length)
                .putInt(MARKER)
                .putInt(payload.length)
                .putInt(checksum(payload))
                .put(payload)
                .array();
    }

    /** In a journal's bytes, puts a payload in place of one of the same length that ends at this offset. */
    public static void overwrite(byte[] journal, int end, byte[] payload) {
        byte[] record = framed(payload);
        System.arraycopy(record, 0, journal, end - record.length, record.length);
    }

    static int checksum(byte[] payload) {
        CRC32C crc = new CRC32C();
        crc.update(payload);
        return (int) crc.getValue();
    }

    /** While this fails, so do appends, so that nothing more is acknowledged. */
    public void sync() throws IOException {
        synchronized (syncLock) {
            long written = length;
            if (closed || written == syncedLength) {
                return;
            }
            try {
                file.getFD().sync();
                syncedLength = written;
                syncFailure = null;
            } catch (IOException failure) {
                syncFailure = failure;
                throw failure;
            }
        }
    }

    public Path path() {
        return path;
    }

    public long length() {
        return length;
    }

    @Override
    public void close() throws IOException {
        synchronized (syncLock) {
            try (file) {
                sync();
            } finally {
                closed = true;
            }
        }
    }
}
