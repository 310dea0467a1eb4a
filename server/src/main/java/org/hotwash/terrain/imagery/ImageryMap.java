package org.hotwash.terrain.imagery;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.hotwash.terrain.BaseMap;
import org.hotwash.terrain.MapWarning;
import org.hotwash.terrain.PlaceName;
import org.hotwash.terrain.TileImages;
import org.hotwash.terrain.TileKey;

/** A map that an admin has added. Its file is open only while a tile is read, so that it can be replaced on Windows. */
public record ImageryMap(Path file, long bytes, About about) implements BaseMap {
    /**
     * What is stored beside the tiles.
     *
     * @param worlds the slugs that it is found by, the likeliest first
     * @param game empty if it suits either
     * @param format what it was made from, in words
     */
    public record About(
            Info info,
            List<String> worlds,
            String game,
            String format,
            List<MapWarning> warnings,
            List<PlaceName> places) {}

    @Override
    public Info info() {
        return about.info;
    }

    public boolean isNewerThan(Instant time) {
        return info().revision().compareTo(ImageryMaps.revisionAt(time)) > 0;
    }

    @Override
    public List<PlaceName> places() {
        return about.places;
    }

    @Override
    public Optional<Tile> tile(int zoom, int x, int y, Look look) throws IOException {
        TileKey key = new TileKey(zoom, x, y);
        if (!key.isValid() || !info().pyramid().tile(zoom, x, y).touches(info().bounds())) {
            return Optional.empty();
        }
        try (FileChannel channel = FileChannel.open(file)) {
            MapFile tiles = new MapFile(channel);
            Optional<byte[]> found = tiles.read(key);
            if (found.isEmpty()) {
                Optional<BufferedImage> enlarged =
                        tiles.picture(key, info().pyramid().tileSize());
                found = enlarged.isEmpty() ? found : Optional.of(TileImages.encode(enlarged.get()));
            }
            return found.map(content -> new Tile(TileImages.mediaType(content), content));
        } catch (NoSuchFileException justReplaced) {
            return Optional.empty();
        }
    }
}
