package org.hotwash.io.bytes;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/** Reads what a {@link ByteWriter} wrote. Reading past the end is an {@link IllegalArgumentException}. */
public final class ByteReader {
    private final byte[] bytes;
    private int position;

    public ByteReader(byte[] bytes) {
        this.bytes = bytes;
    }

    public int u8() {
        require(1);
        return bytes[position++] & 0xFF;
    }

    public long unsigned() {
        long value = 0;
        for (int shift = 0; shift < Long.SIZE; shift += 7) {
            int next = u8();
            value |= (long) (next & 0x7F) << shift;
            if (next < 0x80) {
                return value;
            }
        }
        throw new IllegalArgumentException("a number runs past 64 bits");
    }

    public int unsignedInt() {
        return toUnsignedInt(unsigned());
    }

    public static int toUnsignedInt(long value) {
        if (value < 0 || value > Integer.MAX_VALUE) {
            throw new IllegalArgumentException("the number " + value + " is out of range");
        }
        return (int) value;
    }

    public long signed() {
        return unzigzag(unsigned());
    }

    public static long unzigzag(long value) {
        return (value >>> 1) ^ -(value & 1);
    }

    public String text() {
        int length = unsignedInt();
        skip(length);
        return length == 0 ? "" : new String(bytes, position - length, length, UTF_8);
    }

    public byte[] sized() {
        int length = unsignedInt();
        skip(length);
        return Arrays.copyOfRange(bytes, position - length, position);
    }

    public void skip(int length) {
        require(length);
        position += length;
    }

    public int position() {
        return position;
    }

    public boolean hasMore() {
        return position < bytes.length;
    }

    private void require(int length) {
        if (length > bytes.length - position) {
            throw new IllegalArgumentException("the data ends early, at byte " + bytes.length);
        }
    }
}
