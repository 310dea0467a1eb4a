package org.hotwash.library;

import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.hotwash.io.file.Stamp;
import org.hotwash.io.file.Store;
import org.hotwash.io.log.Failures;

/** Brings the catalog into line with the archive, reading only what has changed. One thread uses it. */
public final class ArchiveScanner {
    private final Library library;
    private final Store files;
    private final Consumer<String> complaints;

    /** Files that could not be indexed, which are not read again until they change. */
    private final Map<String, Stamp> refused = new HashMap<>();

    /** Each file that cannot be indexed gives one complaint. */
    public ArchiveScanner(Library library, Consumer<String> complaints) {
        this.library = library;
        this.complaints = complaints;
        files = library.archive();
    }

    /** Gives the number of recordings in the catalog afterwards. */
    public int scan(boolean readEverything) throws IOException {
        Map<String, Stamp> present = files.list();
        Map<String, Catalog.Known> known = new HashMap<>();
        for (Catalog.Known one : library.catalog().known()) {
            if (present.containsKey(one.file())) {
                known.put(one.file(), one);
            } else if (library.forgetIfGone(one.id())) {
                // A second copy of it may now take its place.
                refused.clear();
            }
        }
        refused.keySet().retainAll(present.keySet());
        int count = 0;
        for (Map.Entry<String, Stamp> file : present.entrySet()) {
            if (!PackageStore.isPackage(file.getKey())) {
                continue;
            }
            Catalog.Known one = known.get(file.getKey());
            Stamp stamp = file.getValue();
            if (one != null
                    && one.annotated()
                            != present.getOrDefault(PackageStore.annotationsOf(one.id()), Stamp.ABSENT)
                                    .modified()) {
                library.reannotate(one.id());
            }
            // The listing may be older than the catalog, if the package has just been anonymised.
            boolean current =
                    one != null && !readEverything && (one.stamp().equals(stamp) || library.isCurrent(one.id()));
            if (current || (!stamp.equals(refused.get(file.getKey())) && index(file.getKey(), stamp))) {
                count++;
            }
        }
        return count;
    }

    private boolean index(String name, Stamp stamp) throws IOException {
        Path file;
        try {
            file = files.fileOf(name, stamp);
        } catch (NoSuchFileException gone) {
            return false;
        }
        refused.put(name, stamp);
        Reading reading;
        try {
            reading = library.read(file);
        } catch (IOException unreadable) {
            // One that is still changing is being copied in.
            if (stamp.equals(files.stampOf(name))) {
                complaints.accept(Failures.describe(unreadable).replace(file.toString(), files.placeOf(name)));
            }
            return false;
        }
        refused.remove(name);
        if (!library.index(reading, name, stamp)) {
            refused.put(name, stamp);
            complaints.accept(files.placeOf(name) + " is left out, since another file holds the recording "
                    + reading.stored().id());
            return false;
        }
        return true;
    }

    /** Whether a file that was refused has changed since, as when its copying has finished. */
    boolean hasRetries() throws IOException {
        for (Map.Entry<String, Stamp> file : refused.entrySet()) {
            if (!file.getValue().equals(files.stampOf(file.getKey()))) {
                return true;
            }
        }
        return false;
    }
}
