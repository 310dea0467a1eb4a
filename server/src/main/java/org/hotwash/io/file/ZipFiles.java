package org.hotwash.io.file;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** Opens zips that others made. Java reads a zip's whole directory into memory, and believes the size that it states. */
public final class ZipFiles {
    private static final int DIRECTORY_BYTES = 8 << 20;

    private static final int END_MARK = 0x06054b50;
    private static final int END_BYTES = 22;
    private static final int LOCATOR_MARK = 0x07064b50;
    private static final int LOCATOR_BYTES = 20;
    private static final int END64_BYTES = 56;
    private static final int SMALLEST_ENTRY_BYTES = 46;

    private ZipFiles() {}

    /** Names that are not marked as UTF-8 are read in a charset in which any bytes are valid. */
    public static ZipFile open(Path file) throws IOException {
        if (directoryBytes(file) > DIRECTORY_BYTES) {
            throw new ZipException("its list of files is past the limit of " + (DIRECTORY_BYTES >> 20) + " MiB");
        }
        return new ZipFile(file.toFile(), ISO_8859_1);
    }

    /** The most that any of its end records asks to be read. */
    public static long directoryBytes(Path file) throws IOException {
        try (RandomAccessFile zip = new RandomAccessFile(file.toFile(), "r")) {
            long size = zip.length();
            int length = (int) Math.min(size, 0xffff + END_BYTES + LOCATOR_BYTES);
            ByteBuffer tail = read(zip, size - length, length);
            long most = 0;
            for (int at = length - END_BYTES; at >= 0; at--) {
                if (tail.getInt(at) != END_MARK) {
                    continue;
                }
                most = Math.max(most, ifWithin(Integer.toUnsignedLong(tail.getInt(at + 12)), size));
                boolean located = at >= LOCATOR_BYTES && tail.getInt(at - LOCATOR_BYTES) == LOCATOR_MARK;
                long end64 = located ? tail.getLong(at - 12) : -1;
                if (end64 >= 0 && end64 <= size - END64_BYTES) {
                    ByteBuffer end = read(zip, end64, END64_BYTES);
                    long entries = Integer.toUnsignedLong(end.getInt(32));
                    most = Math.max(most, Math.max(ifWithin(end.getLong(40), size), entries * SMALLEST_ENTRY_BYTES));
                }
                if (at + END_BYTES + Short.toUnsignedInt(tail.getShort(at + 20)) == length) {
                    break;
                }
            }
            return most;
        }
    }

    /** Java itself refuses a directory that is larger than its file. */
    private static long ifWithin(long bytes, long size) {
        return bytes <= size ? bytes : 0;
    }

    private static ByteBuffer read(RandomAccessFile file, long offset, int length) throws IOException {
        byte[] bytes = new byte[length];
        file.seek(offset);
        file.readFully(bytes);
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}
