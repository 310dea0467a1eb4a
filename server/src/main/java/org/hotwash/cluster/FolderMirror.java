package org.hotwash.cluster;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.hotwash.io.crypto.Secrets;
import org.hotwash.io.file.FolderStore;
import org.hotwash.io.file.SharedLock;
import org.hotwash.io.file.Stamp;
import org.hotwash.io.file.Store;
import org.hotwash.io.json.Json;

/**
 * Keeps a local folder and a shared store alike, whichever of them changes. It notes how each file last stood on both
 * sides, and so can tell a new file from one that the other side has deleted. Where both changed, the shared one wins.
 */
public final class FolderMirror {
    private static final String STATE = ".mirrored";

    private static final String IDENTITY = ".identity";

    private record Pair(Stamp here, Stamp there) {}

    private record State(String store, Map<String, Pair> files) {}

    private final FolderStore local;
    private final Store shared;
    private List<Object> marks = List.of();

    public FolderMirror(Path folder, Store shared) {
        local = new FolderStore(folder);
        this.shared = shared;
    }

    /** Cheap when neither side shows a change. */
    public synchronized void syncIfChanged() throws IOException {
        List<Object> now = List.of(local.list(), shared.changeMark());
        if (!now.equals(marks)) {
            sync();
            marks = now;
        }
    }

    public void sync() throws IOException {
        SharedLock.ofFile(local.draftFolder().resolve(STATE + ".lock")).holding(() -> {
            String identity = identityOfShared();
            Map<String, Pair> state = readState(identity);
            Map<String, Pair> before = Map.copyOf(state);
            Map<String, Stamp> here = local.list();
            Map<String, Stamp> there = shared.list();
            if (!there.containsKey(IDENTITY)) {
                throw new IOException(shared.placeOf("") + " has just been emptied");
            }
            try {
                for (String name : Stream.of(here, there, before)
                        .flatMap(files -> files.keySet().stream())
                        .distinct()
                        .toList()) {
                    // A name from a bucket could be anything, such as a path on Windows.
                    if (name.matches("\\w[\\w@.-]*")) {
                        sync(
                                name,
                                new Pair(here.getOrDefault(name, Stamp.ABSENT), there.getOrDefault(name, Stamp.ABSENT)),
                                state);
                    }
                }
            } finally {
                if (!state.equals(before)) {
                    local.write(STATE, Json.bytes(new State(identity, state)));
                }
            }
            return state;
        });
    }

    private void sync(String name, Pair now, Map<String, Pair> state) throws IOException {
        Pair was = state.getOrDefault(name, new Pair(Stamp.ABSENT, Stamp.ABSENT));
        boolean changedHere = !now.here().equals(was.here());
        boolean changedThere = !now.there().equals(was.there());
        boolean isHere = !now.here().equals(Stamp.ABSENT);
        if (changedThere && !now.there().equals(Stamp.ABSENT)) {
            state.put(name, new Pair(fetch(name), now.there()));
        } else if (changedHere && isHere) {
            state.put(name, new Pair(now.here(), shared.copyIn(local.fileOf(name, now.here()), name)));
        } else if (changedHere || changedThere) {
            (isHere ? local : shared).delete(name);
            state.remove(name);
        }
    }

    private Stamp fetch(String name) throws IOException {
        return local.withDraft("mirror", draft -> {
            shared.copyOut(name, draft);
            return local.commit(draft, name);
        });
    }

    /** A store that was lost and made again has another, so its emptiness does not count as deletions. */
    private String identityOfShared() throws IOException {
        Optional<byte[]> stored = shared.read(IDENTITY);
        if (stored.isEmpty()) {
            stored = Optional.of(Secrets.random(16).getBytes(US_ASCII));
            shared.write(IDENTITY, stored.get());
        }
        return new String(stored.get(), US_ASCII);
    }

    /** With no state, or another store's, nothing counts as deleted. */
    private Map<String, Pair> readState(String identity) throws IOException {
        try {
            Optional<byte[]> stored = local.read(STATE);
            State state = stored.isEmpty() ? null : Json.MAPPER.readValue(stored.get(), State.class);
            return new HashMap<>(state == null || !state.store().equals(identity) ? Map.of() : state.files());
        } catch (JsonProcessingException damaged) {
            return new HashMap<>();
        }
    }
}
