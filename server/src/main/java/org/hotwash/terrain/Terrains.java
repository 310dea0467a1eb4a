package org.hotwash.terrain;

import static java.util.Objects.requireNonNullElseGet;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.hotwash.io.concurrent.LruCache;
import org.hotwash.io.file.Drafts;
import org.hotwash.io.file.DurableFiles;
import org.hotwash.io.file.FolderCache;
import org.hotwash.io.log.Failures;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The surveyed terrains, one file each. A command may add to the folder while a server reads it. Thread-safe. */
public final class Terrains {
    private static final Logger LOG = LoggerFactory.getLogger(Terrains.class);
    private static final int KEPT_IN_MEMORY = 2;

    private record Version(Path file, long modified, long bytes) {}

    private final Path folder;
    private final LruCache<Terrain.About, Terrain> loaded = new LruCache<>(KEPT_IN_MEMORY, terrain -> 1);

    private final FolderCache<List<Terrain.About>> view;
    private Map<Version, Optional<Terrain.About>> described = Map.of();

    public Terrains(Path mapsFolder) {
        folder = mapsFolder.resolve("terrains");
        view = new FolderCache<>(folder, "*.zip", this::list);
    }

    /** The latest survey first. */
    public List<Terrain.About> all() {
        return view.get();
    }

    private List<Terrain.About> list(List<Path> files) {
        Map<Version, Optional<Terrain.About>> found = new HashMap<>();
        for (Path file : files) {
            Version version = new Version(
                    file, file.toFile().lastModified(), file.toFile().length());
            found.put(version, requireNonNullElseGet(described.get(version), () -> describe(file)));
        }
        described = found;
        return found.values().stream()
                .flatMap(Optional::stream)
                .sorted(Comparator.comparing(Terrain.About::surveyedAt)
                        .reversed()
                        .thenComparing(Terrain.About::id))
                .toList();
    }

    private Optional<Terrain.About> describe(Path file) {
        try {
            Terrain.About about = TerrainFile.readAbout(file);
            if (file.equals(fileOf(about.id()))) {
                return Optional.of(about);
            }
            LOG.warn("{} is left out until it is added with hotwash maps add", file);
        } catch (IOException unreadable) {
            LOG.warn("{}", Failures.describe(unreadable));
        }
        return Optional.empty();
    }

    public Optional<Terrain.About> find(String id) {
        return all().stream().filter(about -> about.id().equals(id)).findFirst();
    }

    public Optional<Terrain> read(String id) throws IOException {
        Optional<Terrain.About> about = find(id);
        return about.isEmpty() ? Optional.empty() : Optional.of(read(about.get()));
    }

    public Terrain read(Terrain.About about) throws IOException {
        return loaded.get(about, () -> TerrainFile.read(fileOf(about.id())));
    }

    public Path fileOf(String id) {
        return folder.resolve(id + ".zip");
    }

    /** Checks a terrain's file and copies it in, over any earlier survey of that terrain. */
    public Terrain.About add(Path file) throws IOException {
        Terrain terrain = TerrainFile.read(file);
        save(terrain);
        return terrain.about();
    }

    public void save(Terrain terrain) throws IOException {
        Path draft = Drafts.newIn(Files.createDirectories(folder), "terrain");
        try {
            TerrainFile.write(terrain, draft);
            DurableFiles.commit(draft, fileOf(terrain.about().id()));
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** The next mission on it is surveyed anew. False if there was none. */
    public boolean remove(String id) throws IOException {
        return Fingerprint.isId(id) && DurableFiles.delete(fileOf(id));
    }
}
