package org.hotwash.terrain.imagery;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.hotwash.fuzz.Target;
import org.hotwash.terrain.BadMapException;
import org.hotwash.terrain.ByteSource;
import org.hotwash.terrain.PmTiles;

/** An archive whose directories are not compressed, so that changes reach them. */
public final class PmTilesTarget implements Target {
    @Override
    public List<byte[]> seeds(Path scratch) {
        byte[] archive = MapSources.pmtiles(
                new byte[] {1, 0, 0, 9, 1}, new byte[] {2, 0, 1, 1, 2, 2, 2, 1, 0}, new byte[4], 0.01);
        int directoryCompression = 97;
        archive[directoryCompression] = 1;
        return List.of(archive);
    }

    @Override
    public boolean accepts(byte[] input, Path scratch) throws IOException {
        try (FileChannel channel = FileChannel.open(Files.write(scratch.resolve("input"), input))) {
            PmTiles archive = new PmTiles(ByteSource.of(channel));
            archive.metadata();
            archive.tile(1, 0, 1);
            archive.forEach((key, bytes) -> {}, share -> {});
            return true;
        } catch (BadMapException refusal) {
            return false;
        }
    }
}
