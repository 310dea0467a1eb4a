package org.hotwash.terrain;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The surveyed terrains, one file each. A command may add to the folder while a server reads it. Thread-safe. */
public final class Terrains {
    private final Path folder;

    public Terrains(Path mapsFolder) {
        folder = mapsFolder.resolve("terrains");
    }

    /** The latest survey first. */
    public List<Terrain.About> all() {
        return List.of();
    }

    public Optional<Terrain> read(String id) throws IOException {
        return Optional.empty();
    }

    public Path fileOf(String id) {
        return folder.resolve(id + ".zip");
    }

    /** Whether this is a terrain's file, such as another Hotwash has exported. */
    public static boolean isTerrainFile(Path file) {
        return false;
    }

    /** Checks a terrain's file and copies it in, over any earlier survey of that terrain. */
    public Terrain.About add(Path file) throws IOException {
        throw new IOException("to come");
    }

    public void save(Terrain terrain) throws IOException {}

    /** The next mission on it is surveyed anew. False if there was none. */
    public boolean remove(String id) throws IOException {
        return Files.deleteIfExists(fileOf(id));
    }
}
