package org.hotwash.io.file;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.function.Function;
import org.hotwash.io.log.Failures;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What a folder's files say, read again only when any process has added, replaced or removed one. Thread-safe. */
public final class FolderCache<T> {
    /** Some file systems stamp a change to the nearest two seconds, so a fresh stamp may hide a second change. */
    private static final long COARSEST_STAMP_MS = 2_500;

    private static final Logger LOG = LoggerFactory.getLogger(FolderCache.class);

    private final Path folder;
    private final String glob;
    private final Function<List<Path>, T> reader;
    private T content;
    private @Nullable FileTime settled;

    /** The reader gets the files in order of name, and is never called by two threads at once. */
    public FolderCache(Path folder, String glob, Function<List<Path>, T> reader) {
        this.folder = folder;
        this.glob = glob;
        this.reader = reader;
        content = reader.apply(List.of());
    }

    public synchronized T get() {
        try {
            if (!folder.toFile().exists()) {
                return reader.apply(List.of());
            }
            FileTime stamp = Files.getLastModifiedTime(folder);
            if (!stamp.equals(settled)) {
                settled = Math.abs(System.currentTimeMillis() - stamp.toMillis()) > COARSEST_STAMP_MS ? stamp : null;
                content = reader.apply(DurableFiles.list(folder, glob));
            }
        } catch (IOException failure) {
            LOG.warn("Cannot list {}: {}", folder, Failures.describe(failure));
        }
        return content;
    }
}
