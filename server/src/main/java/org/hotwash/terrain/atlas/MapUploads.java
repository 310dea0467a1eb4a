package org.hotwash.terrain.atlas;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.hotwash.io.concurrent.Threads;
import org.hotwash.io.log.Failures;
import org.hotwash.terrain.BadMapException;
import org.hotwash.terrain.Terrain;
import org.hotwash.terrain.imagery.ImageryMap;
import org.hotwash.terrain.imagery.MapImporter;
import org.hotwash.terrain.imagery.MapOverrides;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Adds uploaded maps in the background, since cutting one can outlast a proxy's patience. One runs at a time. Thread-safe. */
public final class MapUploads implements Closeable {
    private static final Logger LOG = LoggerFactory.getLogger(MapUploads.class);
    private static final int MAX_FAILURES = 100;

    /** What it needs is as in {@link BadMapException#needs}. */
    public record Failure(String where, String cause, String needs) {}

    /**
     * How the latest upload stands.
     *
     * @param map the id of the one that is being read
     * @param share of that map, from 0 to 1
     */
    public record Status(
            String file, boolean running, String map, double share, List<String> added, List<Failure> failures) {}

    private final ExecutorService worker = Executors.newSingleThreadExecutor(Threads.named("map-upload"));
    private final Atlas atlas;
    private @Nullable Run latest;

    public MapUploads(Atlas atlas) {
        this.atlas = atlas;
    }

    public synchronized Status status() {
        return latest == null ? new Status("", false, "", 0, List.of(), List.of()) : latest.status();
    }

    /** Deletes the file, and the overrides' list of places, once it is done with them. False if another is still running. */
    public synchronized boolean start(Path file, String name, MapOverrides overrides) throws IOException {
        if (status().running) {
            discard(file, overrides);
            return false;
        }
        Run run = new Run(name);
        latest = run;
        worker.execute(() -> {
            try {
                new MapImporter(atlas.imagery(), atlas.terrains(), overrides, MapImporter.SERVER_WHOLE_SIDE, run)
                        .addUpload(file, name);
                discard(file, overrides);
            } catch (IOException | RuntimeException | OutOfMemoryError failure) {
                LOG.error("Failed while adding a map", failure);
                run.failed(name, Failures.describe(failure), "");
            } finally {
                run.finish();
            }
        });
        return true;
    }

    private static void discard(Path file, MapOverrides overrides) throws IOException {
        Files.deleteIfExists(file);
        if (overrides.places() != null) {
            Files.deleteIfExists(overrides.places());
        }
    }

    /** An import that is interrupted leaves no map. */
    @Override
    public void close() {
        worker.shutdownNow();
        Threads.finish(worker);
    }

    private static final class Run implements MapImporter.Listener {
        private final String file;
        private final List<String> added = new ArrayList<>();
        private final List<Failure> failures = new ArrayList<>();
        private boolean running = true;
        private String map = "";
        private double share;

        Run(String file) {
            this.file = file;
        }

        synchronized Status status() {
            return new Status(file, running, map, share, List.copyOf(added), List.copyOf(failures));
        }

        synchronized void finish() {
            running = false;
        }

        @Override
        public synchronized void progress(String id, double newShare) {
            map = id;
            share = newShare;
        }

        @Override
        public synchronized void added(ImageryMap imagery, boolean replaced) {
            added.add(imagery.info().id());
        }

        @Override
        public synchronized void added(Terrain.About terrain) {
            added.add(terrain.id());
        }

        @Override
        public synchronized void failed(String where, String cause, String needs) {
            if (failures.size() < MAX_FAILURES) {
                failures.add(new Failure(where, cause, needs));
            }
        }
    }
}
