package org.hotwash.terrain;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;

/** Bytes that can be read from any offset: a file, or an address that serves ranges. */
public interface ByteSource {
    /** Exactly this many, or it fails. */
    byte[] read(long offset, int length) throws IOException;

    /** 0 if it is not known. */
    default long size() throws IOException {
        return 0;
    }

    /** For figures that come from the source itself, and so are not trusted. */
    default ByteBuffer part(long offset, long length) throws IOException {
        MapLimits.check(length, MapLimits.TILE_BYTES, "the number of bytes in one part of the file");
        if (offset < 0 || length < 0) {
            throw new BadMapException("the file is cut short or damaged");
        }
        return ByteBuffer.wrap(length == 0 ? new byte[0] : read(offset, (int) length));
    }

    static ByteSource of(FileChannel channel) {
        return new ByteSource() {
            @Override
            public long size() throws IOException {
                return channel.size();
            }

            @Override
            public byte[] read(long offset, int length) throws IOException {
                if (offset > channel.size() - length) {
                    throw new BadMapException("the file is cut short or damaged");
                }
                ByteBuffer bytes = ByteBuffer.allocate(length);
                while (bytes.hasRemaining()) {
                    if (channel.read(bytes, offset + bytes.position()) < 0) {
                        throw new EOFException("the file shrank while it was read");
                    }
                }
                return bytes.array();
            }
        };
    }
}
