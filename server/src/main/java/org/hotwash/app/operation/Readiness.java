package org.hotwash.app.operation;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import org.apache.commons.io.function.IORunnable;
import org.hotwash.io.file.DurableFiles;
import org.hotwash.io.log.Failures;
import org.jdbi.v3.core.JdbiException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Whether this Hotwash can record and serve now. Anyone may ask, so an answer is good for a second. Thread-safe. */
public final class Readiness {
    private static final Logger LOG = LoggerFactory.getLogger(Readiness.class);
    private static final long LEAST_FREE_BYTES = 16 << 20;
    private static final long FRESH_NANOS = TimeUnit.SECONDS.toNanos(1);

    private final Map<String, IORunnable> probes;
    private final ReentrantLock probing = new ReentrantLock();
    private volatile @Nullable List<String> failing;
    private long probedAt;

    public Readiness(Map<String, IORunnable> probes) {
        this.probes = new TreeMap<>(probes);
    }

    public static IORunnable canWrite(Path folder) {
        return () -> {
            Path file = DurableFiles.draftOf(folder.resolve("probe-" + UUID.randomUUID()));
            try {
                Files.write(file, new byte[1]);
            } finally {
                Files.deleteIfExists(file);
            }
            hasRoom(folder).run();
        };
    }

    /** It writes nothing, since each change to the archive folder has that looked through. */
    public static IORunnable hasRoom(Path folder) {
        return () -> {
            if (!Files.isWritable(folder) || folder.toFile().getUsableSpace() < LEAST_FREE_BYTES) {
                throw new IOException(folder + " is missing or read-only, or its disk is full");
            }
        };
    }

    /** The names of the parts that fail. While one caller waits for a probe, the others get the answer before. */
    public List<String> failing() {
        List<String> known = failing;
        if (known == null) {
            probing.lock();
        } else if (!probing.tryLock()) {
            return known;
        }
        try {
            if (known == null || System.nanoTime() - probedAt > FRESH_NANOS) {
                List<String> before = requireNonNullElse(known, List.of());
                known = probes.keySet().stream()
                        .filter(name -> fails(name, !before.contains(name)))
                        .toList();
                failing = known;
                probedAt = System.nanoTime();
            }
            return known;
        } finally {
            probing.unlock();
        }
    }

    private boolean fails(String name, boolean isNews) {
        try {
            requireNonNull(probes.get(name)).run();
            return false;
        } catch (IOException | JdbiException failure) {
            if (isNews) {
                LOG.error("Not ready, because of the {}: {}", name, Failures.describe(failure));
            }
            return true;
        }
    }
}
