package org.hotwash.terrain.atlas;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.hotwash.io.file.DurableFiles;
import org.hotwash.io.file.FolderCache;
import org.hotwash.io.json.Json;
import org.hotwash.io.log.Failures;
import org.hotwash.mission.Slugs;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The maps that admins have chosen for worlds. Each choice is a file, so that writers need no lock. Thread-safe. */
public final class Assignments {
    public static final List<String> GAMES = List.of("reforger", "arma3");
    private static final Logger LOG = LoggerFactory.getLogger(Assignments.class);
    private static final int VERSION = 1;

    /**
     * One choice.
     *
     * @param world a slug
     * @param game empty for either
     */
    public record Assignment(String world, String game, String map) {}

    private record Stored(int version, Assignment assignment) {}

    private final Path folder;
    private final FolderCache<List<Assignment>> view;

    Assignments(Path mapsFolder) {
        folder = mapsFolder.resolve("assignments");
        view = new FolderCache<>(
                folder,
                "*.json",
                files -> files.stream().flatMap(Assignments::read).toList());
    }

    private static Stream<Assignment> read(Path file) {
        try {
            Stored stored = Json.MAPPER.readValue(Files.readAllBytes(file), Stored.class);
            if (stored.version != VERSION) {
                throw new IOException("its version is " + stored.version);
            }
            return Stream.ofNullable(stored.assignment);
        } catch (NoSuchFileException justRemoved) {
            return Stream.empty();
        } catch (IOException unreadable) {
            LOG.warn("Left out the assignment {}: {}", file, Failures.describe(unreadable));
            return Stream.empty();
        }
    }

    public List<Assignment> all() {
        return view.get();
    }

    /** Over any earlier choice for that world and game. */
    public synchronized void assign(Assignment assignment) throws IOException {
        Files.createDirectories(folder);
        DurableFiles.write(fileOf(assignment.world, assignment.game), Json.bytes(new Stored(VERSION, assignment)));
    }

    /** False if there was none. */
    public boolean remove(String world, String game) throws IOException {
        return DurableFiles.delete(fileOf(world, game));
    }

    private Path fileOf(String world, String game) {
        return folder.resolve(Slugs.of(game, "any") + "-" + Slugs.ofWorld(world) + ".json");
    }
}
