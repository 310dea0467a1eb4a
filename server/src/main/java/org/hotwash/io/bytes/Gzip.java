package org.hotwash.io.bytes;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;

/** Gzips bytes, whole or as pieces that were deflated apart. Any gzip reader sees one ordinary stream. */
public final class Gzip {
    private static final int WINDOW = 32 * 1024;

    private Gzip() {}

    /** Gives each section a Huffman code of its own, and string matching only where that helps. */
    public static byte[] ofSections(List<byte[]> sections) {
        ByteWriter out = new ByteWriter().raw(header());
        CRC32 crc = new CRC32();
        long size = 0;
        for (byte[] section : sections) {
            byte[] matched = deflate(section, new byte[0], 6, Deflater.FILTERED);
            byte[] unmatched = deflate(section, new byte[0], 6, Deflater.HUFFMAN_ONLY);
            out.raw(matched.length < unmatched.length ? matched : unmatched);
            crc.update(section);
            size += section.length;
        }
        return out.raw(trailer(crc, size)).toArray();
    }

    public static byte[] of(byte[] content) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (GZIPOutputStream gzip = new GZIPOutputStream(out, 1 << 15)) {
            gzip.write(content);
        } catch (IOException impossibleInMemory) {
            throw new UncheckedIOException(impossibleInMemory);
        }
        return out.toByteArray();
    }

    static byte[] header() {
        return new byte[] {0x1F, (byte) 0x8B, Deflater.DEFLATED, 0, 0, 0, 0, 0, 0, (byte) 0xFF};
    }

    /** With no header, and ending in a flush. */
    public static byte[] deflate(byte[] content) {
        return deflate(content, new byte[0], 6, Deflater.DEFAULT_STRATEGY);
    }

    /** Deflates a piece so that it ends on a byte and another can follow. It may refer to the piece before it. */
    static byte[] deflate(byte[] piece, byte[] before, int level, int strategy) {
        Deflater deflater = new Deflater(level, true);
        try {
            byte[] buffer = new byte[1 << 15];
            ByteArrayOutputStream out = new ByteArrayOutputStream(piece.length / 4 + 64);
            deflater.setStrategy(strategy);
            // The strategy takes effect in a call of its own.
            out.write(buffer, 0, deflater.deflate(buffer));
            if (before.length > 0) {
                int length = Math.min(before.length, WINDOW);
                deflater.setDictionary(before, before.length - length, length);
            }
            deflater.setInput(piece);
            int written;
            do {
                written = deflater.deflate(buffer, 0, buffer.length, Deflater.SYNC_FLUSH);
                out.write(buffer, 0, written);
            } while (written == buffer.length);
            return out.toByteArray();
        } finally {
            deflater.end();
        }
    }

    /** An empty final block, the checksum and the size. */
    static byte[] trailer(CRC32 crc, long size) {
        return ByteBuffer.allocate(10)
                .order(ByteOrder.LITTLE_ENDIAN)
                .putShort((short) 3)
                .putInt((int) crc.getValue())
                .putInt((int) size)
                .array();
    }
}
