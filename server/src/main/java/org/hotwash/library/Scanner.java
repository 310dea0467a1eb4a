package org.hotwash.library;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.hotwash.storage.Failures;

/** Brings the catalog into line with the archive folder, reading only what has changed. One thread uses it. */
public final class Scanner {
    private final Library library;
    private final Consumer<String> complaints;
    /** Files that could not be indexed, which are not read again until they change. */
    private final Map<Path, Stamp> refused = new HashMap<>();

    /** Each file that cannot be indexed gives one complaint. */
    public Scanner(Library library, Consumer<String> complaints) {
        this.library = library;
        this.complaints = complaints;
    }

    /** Gives the number of recordings in the catalog afterwards. */
    public int scan(boolean readEverything) throws IOException {
        PackageStore store = library.store();
        List<Path> files = store.packages();
        Set<Path> present = new HashSet<>(files);
        Map<Path, Catalog.Known> known = new HashMap<>();
        for (Catalog.Known one : library.catalog().known()) {
            Path file = store.folder().resolve(one.file());
            if (present.contains(file)) {
                known.put(file, one);
            } else if (library.forgetIfGone(one.id())) {
                // A second copy of it may now take its place.
                refused.clear();
            }
        }
        refused.keySet().retainAll(present);
        int count = 0;
        for (Path file : files) {
            Catalog.Known one = known.get(file);
            Stamp stamp = Stamp.of(file);
            if (one != null
                    && one.annotated()
                            != Stamp.of(store.annotationsFile(one.id())).modified()) {
                library.reannotate(one.id());
            }
            boolean current = one != null && one.stamp().equals(stamp) && !readEverything;
            if (current || (!stamp.equals(refused.get(file)) && index(file, stamp))) {
                count++;
            }
        }
        return count;
    }

    private boolean index(Path file, Stamp stamp) throws IOException {
        refused.put(file, stamp);
        Summary.Digest digest;
        try {
            digest = Library.digest(file);
        } catch (IOException unreadable) {
            // One that is still changing is being copied in.
            if (stamp.equals(Stamp.of(file))) {
                complaints.accept(Failures.describe(unreadable));
            }
            return false;
        }
        refused.remove(file);
        if (!library.index(digest, file, stamp)) {
            refused.put(file, stamp);
            complaints.accept(file + " is left out, since another file holds the recording "
                    + digest.summary().recording().id());
            return false;
        }
        return true;
    }

    /** Whether a file that was refused has changed since, as when its copying has finished. */
    boolean hasRetries() throws IOException {
        for (Map.Entry<Path, Stamp> file : refused.entrySet()) {
            if (!file.getValue().equals(Stamp.of(file.getKey()))) {
                return true;
            }
        }
        return false;
    }
}
