package org.hotwash.terrain;

import static java.util.Objects.requireNonNullElseGet;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.hotwash.io.concurrent.LruCache;
import org.hotwash.io.file.Drafts;
import org.hotwash.io.file.DurableFiles;
import org.hotwash.io.file.FolderCache;
import org.hotwash.io.file.SharedLock;
import org.hotwash.io.log.Failures;
import org.hotwash.mission.Slugs;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The surveyed and the imported terrains, one file each. A command may add to the folder while a server reads it. Thread-safe. */
public final class Terrains {
    private static final Logger LOG = LoggerFactory.getLogger(Terrains.class);
    private static final int KEPT_IN_MEMORY = 2;

    private record Version(Path file, long modified, long bytes) {}

    private final Path folder;
    private final SharedLock importing;
    private final LruCache<Terrain.About, Terrain> loaded = new LruCache<>(KEPT_IN_MEMORY, terrain -> 1);

    private final FolderCache<List<Terrain.About>> view;
    private Map<Version, Optional<Terrain.About>> described = Map.of();

    public Terrains(Path mapsFolder) {
        folder = mapsFolder.resolve("terrains");
        importing = SharedLock.ofFile(mapsFolder.resolve("terrains.lock"));
        view = new FolderCache<>(folder, "*.zip", this::list);
    }

    /** The latest first. */
    public List<Terrain.About> all() {
        return view.get();
    }

    public List<Terrain.About> surveys() {
        return all().stream().filter(Terrain.About::isSurvey).toList();
    }

    /**
     * What has been imported for a world: that for this game, or else for either. If no game is named, that for the
     * likelier comes first, since it also has all that is for either, and that for the other game comes last.
     */
    public Optional<Terrain.About> imported(String worldSlug, String game) {
        List<String> games = new ArrayList<>(WorldNames.gamesOf(worldSlug, game));
        games.add(1, "");
        return importedOf(worldSlug).stream()
                .filter(about -> games.contains(about.game()))
                .min(Comparator.comparing(about -> games.indexOf(about.game())));
    }

    private List<Terrain.About> importedOf(String worldSlug) {
        return all().stream()
                .filter(about -> !about.isSurvey() && about.world().equals(worldSlug))
                .toList();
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

    /** Checks a terrain's file and takes it in: a survey over any earlier one of that terrain, or else part by part. */
    public Terrain.About add(Path file) throws IOException {
        Terrain terrain = TerrainFile.read(file);
        Terrain.About about = terrain.about();
        if (!about.isSurvey()) {
            return add(about.world(), about.game(), GroundParts.of(terrain));
        }
        save(terrain);
        return about;
    }

    /**
     * Adds parts to a world's imported ground, each in place of the same part. Surveys are never touched.
     *
     * @param game empty for either, so that they also go into the ground that the world has for one game only
     */
    public Terrain.About add(String world, String game, GroundParts parts) throws IOException {
        if (parts.parts().isEmpty()) {
            throw new IOException("it holds no heights, roads, buildings, woods, names or grid");
        }
        String slug = Slugs.ofWorld(world);
        Files.createDirectories(folder);
        return importing.holding(() -> {
            for (Terrain.About other : game.isEmpty() ? importedOf(slug) : List.<Terrain.About>of()) {
                if (!other.game().isEmpty()) {
                    combine(slug, other.game(), parts);
                }
            }
            return combine(slug, game, parts);
        });
    }

    /** A game's own ground starts from that for either game. One that cannot be read is not written over. */
    private Terrain.About combine(String world, String game, GroundParts parts) throws IOException {
        Path own = fileOf(Terrain.importedId(world, game));
        Path earlier = Files.exists(own) ? own : fileOf(Terrain.importedId(world, ""));
        GroundParts all =
                Files.exists(earlier) ? GroundParts.of(TerrainFile.read(earlier)) : new GroundParts("", "", null);
        Terrain terrain = all.with(parts).asTerrain(world, game, Instant.now());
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

    /** After a survey, the next mission on it is surveyed anew. False if there was none. */
    public boolean remove(String id) throws IOException {
        return id.matches("[a-z0-9_-]+") && DurableFiles.delete(fileOf(id));
    }
}
