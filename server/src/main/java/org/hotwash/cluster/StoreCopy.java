package org.hotwash.cluster;

import java.io.IOException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.hotwash.io.file.Stamp;
import org.hotwash.io.file.Store;

/** Copies files into a store that nodes share. What it has already is kept, since it may have been edited there. */
public final class StoreCopy {
    private final Consumer<String> conflicts;
    private int copied;
    private boolean hasConflicts;

    public StoreCopy(Consumer<String> conflicts) {
        this.conflicts = conflicts;
    }

    public void archive(Store from, Store to, DoubleConsumer progress) throws IOException {
        Map<String, Stamp> present = to.list();
        // What hides a recording must be there before the recording is, since other nodes may be running.
        List<String> names = from.list().keySet().stream()
                .sorted(Comparator.comparing(name -> !name.endsWith(".json")))
                .toList();
        for (int index = 0; index < names.size(); index++) {
            copy(from, to, names.get(index), present.getOrDefault(names.get(index), Stamp.ABSENT));
            progress.accept((index + 1.0) / names.size());
        }
    }

    public void file(Store from, Store to, String name) throws IOException {
        copy(from, to, name, to.stampOf(name));
    }

    private void copy(Store from, Store to, String name, Stamp present) throws IOException {
        Stamp stamp = from.stampOf(name);
        if (stamp.equals(Stamp.ABSENT)) {
            return;
        } else if (present.equals(Stamp.ABSENT)) {
            to.copyIn(from.fileOf(name, stamp), name);
            copied++;
        } else if (name.endsWith(".json")
                ? !Arrays.equals(from.read(name).orElse(null), to.read(name).orElse(null))
                : present.bytes() != stamp.bytes()) {
            hasConflicts = true;
            conflicts.accept(to.placeOf(name) + " differs from " + from.placeOf(name) + ", and is kept as it is");
        }
    }

    public int copied() {
        return copied;
    }

    public boolean hasConflicts() {
        return hasConflicts;
    }
}
