package org.hotwash.terrain.imagery;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.hotwash.io.json.Json;
import org.hotwash.terrain.ByteSource;
import org.hotwash.terrain.TileKey;

/**
 * Reads a stored map. The file has a header (the mark {@code HWM}, a version byte, the index's offset and its number of
 * entries), the tiles as they are served, the index in order of key, and then {@link ImageryMap.About} as JSON.
 */
final class MapFile implements TileReader {
    static final int MARK = 0x48574d01;
    static final int HEADER_BYTES = 16;
    /** A key, an offset and a length. */
    static final int ENTRY_BYTES = 20;

    private final FileChannel channel;
    private final long indexAt;
    private final int entries;

    MapFile(FileChannel channel) throws IOException {
        this.channel = channel;
        ByteBuffer header = read(channel, 0, HEADER_BYTES);
        if (header.getInt() != MARK) {
            throw new IOException("it is not a map that this version of Hotwash can read");
        }
        indexAt = header.getLong();
        entries = header.getInt();
    }

    ImageryMap.About about() throws IOException {
        long at = indexAt + (long) entries * ENTRY_BYTES;
        return Json.MAPPER.readValue(read(channel, at, channel.size() - at).array(), ImageryMap.About.class);
    }

    List<TileKey> keys() throws IOException {
        List<TileKey> keys = new ArrayList<>();
        DataInputStream index =
                new DataInputStream(new BufferedInputStream(Channels.newInputStream(channel.position(indexAt))));
        for (int entry = 0; entry < entries; entry++) {
            keys.add(TileKey.unpacked(index.readLong()));
            index.skipNBytes(ENTRY_BYTES - Long.BYTES);
        }
        return keys;
    }

    @Override
    public Optional<byte[]> read(TileKey key) throws IOException {
        int low = 0;
        int high = entries - 1;
        while (low <= high) {
            int middle = (low + high) >>> 1;
            ByteBuffer entry = read(channel, indexAt + (long) middle * ENTRY_BYTES, ENTRY_BYTES);
            long found = entry.getLong();
            if (found == key.packed()) {
                return Optional.of(
                        read(channel, entry.getLong(), entry.getInt()).array());
            } else if (found < key.packed()) {
                low = middle + 1;
            } else {
                high = middle - 1;
            }
        }
        return Optional.empty();
    }

    static ByteBuffer read(FileChannel channel, long offset, long length) throws IOException {
        return ByteSource.of(channel).part(offset, length);
    }
}
