package org.hotwash.cluster.s3;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.hotwash.io.crypto.Digests;
import org.hotwash.io.file.DurableFiles;
import org.hotwash.io.file.Stamp;

/** Local copies of a bucket's large files, and drafts of new ones. Past a size, those unused for longest go. */
public final class LocalCopies {
    private static final long KEPT_BYTES = 2L << 30;
    private static final String SUFFIX = ".copy";

    /** Whoever was just given a copy has this long to open it. */
    private static final long SPARED_MS = 60_000;

    private final Path folder;

    public LocalCopies(Path folder) {
        this.folder = folder;
    }

    /** It is made when it is first needed. */
    Path folder() throws IOException {
        return Files.createDirectories(folder);
    }

    private Path fileOf(String place, Stamp stamp) {
        return folder.resolve(stemOf(place) + Long.toHexString(stamp.modified()) + SUFFIX);
    }

    private static String stemOf(String place) {
        return Digests.hex(place, 16) + "-";
    }

    Optional<Path> find(String place, Stamp stamp) {
        Path file = fileOf(place, stamp);
        return file.toFile().setLastModified(System.currentTimeMillis()) || Files.exists(file)
                ? Optional.of(file)
                : Optional.empty();
    }

    /** Other versions go at once, since one may hold a name that has been anonymised. */
    synchronized Path keep(Path draft, String place, Stamp stamp) throws IOException {
        Path file = fileOf(place, stamp);
        if (Files.exists(file)) {
            Files.delete(draft);
            return file;
        }
        forget(place);
        DurableFiles.commit(draft, file);
        trim();
        return file;
    }

    /** Windows keeps a copy that is open, and it goes with a later trim. */
    void forget(String place) throws IOException {
        DurableFiles.list(folder(), stemOf(place) + "*")
                .forEach(copy -> copy.toFile().delete());
    }

    /** Drops what another node has since rewritten or deleted. */
    synchronized void keepOnly(Map<String, Stamp> byPlace) throws IOException {
        Set<Path> current = new HashSet<>();
        byPlace.forEach((place, stamp) -> current.add(fileOf(place, stamp)));
        for (Path copy : DurableFiles.list(folder(), "*" + SUFFIX)) {
            if (!current.contains(copy) && copy.toFile().lastModified() < System.currentTimeMillis() - SPARED_MS) {
                copy.toFile().delete();
            }
        }
    }

    private void trim() throws IOException {
        Map<Path, Stamp> copies = new HashMap<>();
        for (Path copy : DurableFiles.list(folder, "*" + SUFFIX)) {
            copies.put(copy, Stamp.of(copy));
        }
        long excess = copies.values().stream().mapToLong(Stamp::bytes).sum() - KEPT_BYTES;
        for (Map.Entry<Path, Stamp> copy : copies.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(Comparator.comparingLong(Stamp::modified)))
                .toList()) {
            if (excess > 0
                    && copy.getValue().modified() / 1000 < System.currentTimeMillis() - SPARED_MS
                    && copy.getKey().toFile().delete()) {
                excess -= copy.getValue().bytes();
            }
        }
    }
}
