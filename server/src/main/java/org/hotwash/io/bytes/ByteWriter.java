package org.hotwash.io.bytes;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/** A growing array of bytes, with numbers in as few of them as they need. {@link ByteReader} reads them back. */
public final class ByteWriter {
    private byte[] bytes = new byte[256];
    private int size;

    public ByteWriter u8(int value) {
        reserve(1);
        bytes[size++] = (byte) value;
        return this;
    }

    /** Seven bits a byte, lowest first; a set top bit means that more follow. */
    public ByteWriter unsigned(long value) {
        reserve(10);
        long rest = value;
        while ((rest & ~0x7FL) != 0) {
            bytes[size++] = (byte) (rest | 0x80);
            rest >>>= 7;
        }
        bytes[size++] = (byte) rest;
        return this;
    }

    public ByteWriter signed(long value) {
        return unsigned(zigzag(value));
    }

    /** Maps 0, -1, 1, -2 to 0, 1, 2, 3, so that small numbers of either sign stay small. */
    public static long zigzag(long value) {
        return (value << 1) ^ (value >> 63);
    }

    public ByteWriter text(String text) {
        return sized(text.getBytes(UTF_8));
    }

    /** The length, then the bytes. */
    public ByteWriter sized(byte[] content) {
        return unsigned(content.length).raw(content);
    }

    public ByteWriter raw(byte[] content) {
        reserve(content.length);
        System.arraycopy(content, 0, bytes, size, content.length);
        size += content.length;
        return this;
    }

    public int size() {
        return size;
    }

    public byte[] toArray() {
        return Arrays.copyOf(bytes, size);
    }

    private void reserve(int more) {
        if (more > bytes.length - size) {
            bytes = Arrays.copyOf(bytes, Math.max(bytes.length * 2, size + more));
        }
    }
}
