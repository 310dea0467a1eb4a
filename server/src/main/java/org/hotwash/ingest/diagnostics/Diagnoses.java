package org.hotwash.ingest.diagnostics;

import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.hotwash.io.concurrent.Scheduler;
import org.hotwash.io.file.Stamp;
import org.hotwash.io.file.Store;
import org.hotwash.io.json.Json;
import org.hotwash.io.log.Failures;
import org.hotwash.io.log.LogThrottle;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The latest diagnosis of each game server, and the latest that had players, since a server that restarts after its mission
 * has heard nothing. They are kept in a store that nodes may share. Taking one never waits for that. Thread-safe.
 */
public final class Diagnoses implements Closeable {
    public static final String FOLDER = "diagnostics";

    static final int MOST_SERVERS = 200;

    private static final Logger LOG = LoggerFactory.getLogger(Diagnoses.class);
    private static final Duration KEPT_FOR = Duration.ofDays(30);
    private static final int SAVE_EVERY_MS = 1_000;
    private static final int TIDY_EVERY_MS = 60_000;
    private static final String LATEST = ".json";
    private static final String PLAYED = ".played.json";

    /** What is known of one game server. The one that had players is null if there is none, or it is the latest. */
    public record OfServer(Diagnosis latest, @Nullable Diagnosis played) {}

    private final Store store;

    private final Scheduler timer = new Scheduler("diagnostics", 1);
    private final LogThrottle throttle = new LogThrottle();

    // By the name of the file.
    private final Map<String, Diagnosis> known = new HashMap<>();
    private final Set<String> unsaved = ConcurrentHashMap.newKeySet();
    private final Map<String, Stamp> loaded = new ConcurrentHashMap<>();

    private volatile Set<Diagnosis> held = Set.of();

    public Diagnoses(Store store) {
        this.store = store;

        timer.every(TIDY_EVERY_MS, "read the game servers' diagnostics", this::load);
        timer.every(SAVE_EVERY_MS, "save the game servers' diagnostics", this::save);
    }

    public void take(Diagnosis diagnosis) {
        for (String suffix : diagnosis.hadPlayers() ? List.of(LATEST, PLAYED) : List.of(LATEST)) {
            if (keepIfNewer(diagnosis.id() + suffix, diagnosis)) {
                unsaved.add(diagnosis.id() + suffix);
            }
        }
        forgetOldest();
    }

    private synchronized boolean keepIfNewer(String file, Diagnosis diagnosis) {
        Diagnosis old = known.get(file);
        boolean isNewer = old == null || (!old.equals(diagnosis) && !old.at().isAfter(diagnosis.at()));
        if (isNewer) {
            known.put(file, diagnosis);
        }
        return isNewer;
    }

    private synchronized void forgetOldest() {
        Instant oldest = Instant.now().minus(KEPT_FOR);
        Set<String> staying = known.values().stream()
                .sorted(Comparator.comparing(Diagnosis::at).reversed())
                .filter(diagnosis -> diagnosis.at().isAfter(oldest))
                .map(Diagnosis::id)
                .distinct()
                .limit(MOST_SERVERS)
                .collect(Collectors.toSet());
        known.values().removeIf(diagnosis -> !staying.contains(diagnosis.id()));
        unsaved.retainAll(known.keySet());
        held = Set.copyOf(known.values());
    }

    /** What this process holds, without a look at the store. */
    public Set<Diagnosis> held() {
        return held;
    }

    /** With what other nodes have heard, in order of name. */
    public List<OfServer> servers() {
        load();
        synchronized (this) {
            return known.keySet().stream()
                    .filter(file -> !file.endsWith(PLAYED))
                    .map(this::ofServer)
                    .sorted(Comparator.comparing((OfServer one) -> one.latest().server())
                            .thenComparing(one -> one.latest().id()))
                    .toList();
        }
    }

    private OfServer ofServer(String file) {
        Diagnosis latest = requireNonNull(known.get(file));
        return new OfServer(latest, latest.hadPlayers() ? null : known.get(latest.id() + PLAYED));
    }

    /** Diagnostics are most needed when something is down, and that may be the store. */
    private void load() {
        try {
            Map<String, Stamp> files = store.list();
            loaded.keySet().retainAll(files.keySet());
            for (Map.Entry<String, Stamp> file : files.entrySet()) {
                if (file.getKey().endsWith(LATEST) && !file.getValue().equals(loaded.get(file.getKey()))) {
                    store.read(file.getKey())
                            .flatMap(Diagnoses::parse)
                            .ifPresent(diagnosis -> keepIfNewer(file.getKey(), diagnosis));
                    loaded.put(file.getKey(), file.getValue());
                }
            }
            forgetOldest();
            for (String file : loaded.keySet()) {
                if (get(file) == null) {
                    store.delete(file);
                }
            }
        } catch (IOException failure) {
            if (throttle.allows("load")) {
                LOG.warn("Cannot read the game servers' diagnostics: {}", Failures.describe(failure));
            }
        }
    }

    /** Nothing is lost with a damaged file, since its server sends the next within a minute. */
    private static Optional<Diagnosis> parse(byte[] content) {
        try {
            return Diagnosis.read(Json.limitedTo(Diagnosis.MESSAGE_BYTES).readTree(content));
        } catch (IOException damaged) {
            return Optional.empty();
        }
    }

    private synchronized @Nullable Diagnosis get(String file) {
        return known.get(file);
    }

    private void save() throws IOException {
        for (String file : List.copyOf(unsaved)) {
            unsaved.remove(file);
            Diagnosis diagnosis = get(file);
            try {
                if (diagnosis != null) {
                    store.write(file, Json.bytes(diagnosis));
                }
            } catch (IOException failure) {
                unsaved.add(file);
                throw failure;
            }
        }
    }

    @Override
    public void close() throws IOException {
        timer.close();
        save();
    }
}
