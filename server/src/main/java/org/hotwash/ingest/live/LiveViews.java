package org.hotwash.ingest.live;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.hotwash.debrief.Analysis;
import org.hotwash.debrief.Gazetteer;
import org.hotwash.ingest.recorder.PartStatus;
import org.hotwash.io.concurrent.Threads;
import org.hotwash.io.log.Failures;
import org.hotwash.mission.RecordingId;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The running missions that someone is watching. Each view has a thread, so none waits for another. A mission that
 * nobody watches costs nothing. Thread-safe.
 */
public final class LiveViews implements Closeable {
    private static final Logger LOG = LoggerFactory.getLogger(LiveViews.class);
    private static final Duration ADVANCE_EVERY = Duration.ofMillis(100);

    private final Function<String, Optional<PartStatus>> running;
    private final Path scratchFolder;
    private final Map<LiveScope, LiveView> views = new ConcurrentHashMap<>();
    private final ExecutorService threads = Executors.newCachedThreadPool(Threads.named("live"));

    /** The function gives a mission by its recording's id, until its package has taken over. */
    public LiveViews(Function<String, Optional<PartStatus>> running, Path scratchFolder) {
        this.running = running;
        this.scratchFolder = scratchFolder;
    }

    /**
     * Gives what ends the watching.
     *
     * @param isShown whether the mission may still be seen in this scope, which is asked before each message
     */
    public synchronized Runnable watch(LiveScope scope, RecordingId recording, BooleanSupplier isShown, Viewer viewer)
            throws IOException {
        Audience audience = viewOf(scope, recording, isShown).audience;
        audience.join(viewer);
        return () -> audience.leave(viewer);
    }

    /** The debrief so far. Empty if the mission ended meanwhile, or may no longer be shown. */
    public Optional<Analysis> analyse(
            LiveScope scope, RecordingId recording, BooleanSupplier isShown, Gazetteer terrain, boolean hideKills)
            throws IOException {
        return viewOf(scope, recording, isShown).analyse(terrain, hideKills);
    }

    private synchronized LiveView viewOf(LiveScope scope, RecordingId recording, BooleanSupplier isShown)
            throws IOException {
        LiveView known = views.get(scope);
        LiveView view = known != null ? known : new LiveView(scope, recording, scratchFolder);
        if (known == null) {
            threads.execute(() -> follow(scope, view, isShown));
            views.put(scope, view);
        }
        return view;
    }

    /** A block that a {@code state} named, gzipped; null if there is none. */
    public byte @Nullable [] stored(LiveScope scope, String entry) throws IOException {
        LiveView view = views.get(scope);
        return view == null ? null : view.stored(entry);
    }

    /** However it ends, the view is retired. Viewers who connect again then get a new one. */
    private void follow(LiveScope scope, LiveView view, BooleanSupplier isShown) {
        boolean missionEnded = false;
        try (view) {
            while (!view.audience.isLongGone()) {
                Optional<PartStatus> partStatus = running.apply(scope.id());
                if (partStatus.isEmpty()) {
                    missionEnded = true;
                    return;
                } else if (view.advance(partStatus.get())) {
                    if (!isShown.getAsBoolean()) {
                        return;
                    }
                    view.broadcast(partStatus.get());
                }
                Threads.sleep(ADVANCE_EVERY);
            }
        } catch (IOException | RuntimeException | Error failure) {
            if (!threads.isShutdown()) {
                LOG.warn(
                        "The live view of {} starts afresh: {}",
                        scope.id(),
                        Failures.describe(failure),
                        failure instanceof IOException ? null : failure);
            }
        } finally {
            synchronized (this) {
                views.remove(scope);
            }
            view.audience.dismiss(missionEnded);
        }
    }

    @Override
    public void close() {
        threads.shutdownNow();
        Threads.finish(threads);
    }
}
