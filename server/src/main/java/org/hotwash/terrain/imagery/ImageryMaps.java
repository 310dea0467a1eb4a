package org.hotwash.terrain.imagery;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.hotwash.io.file.Drafts;
import org.hotwash.io.file.DurableFiles;
import org.hotwash.io.file.FolderCache;
import org.hotwash.io.log.Failures;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The added maps, one file each. A file's name holds its revision, so it never changes and nothing is renamed over it.
 * A command may add to the folder while a server reads it. Thread-safe.
 */
public final class ImageryMaps {
    private static final Logger LOG = LoggerFactory.getLogger(ImageryMaps.class);
    private static final String SUFFIX = ".map";

    private final Path folder;
    private final Map<Path, Optional<ImageryMap>> known = new HashMap<>();
    private final FolderCache<SortedMap<String, ImageryMap>> view;

    public ImageryMaps(Path mapsFolder) {
        folder = mapsFolder.resolve("imagery");
        view = new FolderCache<>(folder, "*" + SUFFIX, this::list);
    }

    private SortedMap<String, ImageryMap> list(List<Path> files) {
        known.keySet().retainAll(new HashSet<>(files));
        SortedMap<String, ImageryMap> byId = new TreeMap<>();
        // Revisions sort by age, so the newest wins where a crash has left two.
        files.forEach(file -> known.computeIfAbsent(file, ImageryMaps::read)
                .ifPresent(map -> byId.put(map.info().id(), map)));
        return byId;
    }

    private static Optional<ImageryMap> read(Path file) {
        try (FileChannel channel = FileChannel.open(file)) {
            return Optional.of(new ImageryMap(file, Files.size(file), new MapFile(channel).about()));
        } catch (NoSuchFileException justRemoved) {
            return Optional.empty();
        } catch (IOException unreadable) {
            LOG.warn("Left out the map {}: {}", file, Failures.describe(unreadable));
            return Optional.empty();
        }
    }

    /** In order of id. */
    public List<ImageryMap> all() {
        return List.copyOf(view.get().values());
    }

    public Optional<ImageryMap> find(String id) {
        return Optional.ofNullable(view.get().get(id));
    }

    /** The likeliest first. */
    public List<ImageryMap> of(String worldSlug) {
        return view.get().values().stream()
                .filter(map -> map.about().worlds().contains(worldSlug))
                .sorted(Comparator.comparingInt(map -> map.about().worlds().indexOf(worldSlug)))
                .toList();
    }

    /** False if there was none. */
    public boolean remove(String id) throws IOException {
        List<Path> files = find(id).isPresent() ? filesOf(id) : List.of();
        for (Path file : files) {
            DurableFiles.delete(file);
        }
        return !files.isEmpty();
    }

    private List<Path> filesOf(String id) throws IOException {
        return DurableFiles.list(folder, id + "@*" + SUFFIX);
    }

    /** A name for a file that is not yet there. Also clears away what a killed import has left. */
    Path newDraft() throws IOException {
        return Drafts.newIn(Files.createDirectories(folder), "map");
    }

    static String newRevision() {
        return revisionAt(Instant.now());
    }

    static String revisionAt(Instant time) {
        return Long.toString(time.toEpochMilli(), Character.MAX_RADIX);
    }

    ImageryMap commit(Path draft, ImageryMap.About about) throws IOException {
        List<Path> earlier = filesOf(about.info().id());
        Path file = folder.resolve(about.info().id() + "@" + about.info().revision() + SUFFIX);
        DurableFiles.commit(draft, file);
        for (Path old : earlier) {
            if (!old.equals(file)) {
                DurableFiles.delete(old);
            }
        }
        return new ImageryMap(file, Files.size(file), about);
    }
}
