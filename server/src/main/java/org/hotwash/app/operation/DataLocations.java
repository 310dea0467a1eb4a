package org.hotwash.app.operation;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.hotwash.io.file.FolderStore;
import org.hotwash.io.file.Store;

/**
 * Everything of a Hotwash's that cannot be made again.
 *
 * @param root holds the credentials
 * @param maps by the name of their folder
 */
public record DataLocations(Store archive, Store root, Map<String, Store> maps, Path temp, Path outbox, Path logger) {
    /** The folders of the maps folder that hold finished work. */
    public static final List<String> MAP_FOLDERS = List.of("terrains", "imagery", "assignments", "fetches");

    /** Laid out as a data folder is by default. */
    public static DataLocations in(Path folder) {
        return new DataLocations(
                new FolderStore(folder.resolve("archive")),
                new FolderStore(folder),
                MAP_FOLDERS.stream()
                        .collect(Collectors.toMap(
                                name -> name,
                                name -> new FolderStore(folder.resolve("maps").resolve(name)))),
                folder.resolve("temp"),
                folder.resolve("outbox"),
                folder.resolve("logger"));
    }
}
