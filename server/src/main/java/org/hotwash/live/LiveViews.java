package org.hotwash.live;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.hotwash.mission.RecordingId;
import org.hotwash.recorder.Activity;
import org.hotwash.storage.Failures;
import org.hotwash.storage.Threads;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The running missions that someone is watching. One that nobody watches costs nothing. Thread-safe. */
public final class LiveViews implements Closeable {
    private static final Logger LOG = LoggerFactory.getLogger(LiveViews.class);
    private static final int ADVANCE_EVERY_MS = 100;

    private final Function<String, Optional<Activity>> running;
    private final Path scratchFolder;
    private final Map<Vantage, LiveView> views = new ConcurrentHashMap<>();
    private final ScheduledExecutorService timer = Threads.timer("live", 2);

    /** The function gives a mission by its recording's id, until its package has taken over. */
    public LiveViews(Function<String, Optional<Activity>> running, Path scratchFolder) {
        this.running = running;
        this.scratchFolder = scratchFolder;
    }

    /** Gives what ends the watching. */
    public synchronized Runnable watch(Vantage vantage, RecordingId recording, Viewer viewer) throws IOException {
        LiveView known = views.get(vantage);
        LiveView view = known != null ? known : new LiveView(vantage, recording, scratchFolder);
        view.join(viewer);
        if (known == null) {
            views.put(vantage, view);
            timer.execute(() -> advance(vantage, view));
        }
        return () -> view.leave(viewer);
    }

    /** A block that a {@code state} named, gzipped; null if there is none. */
    public byte @Nullable [] stored(Vantage vantage, String entry) throws IOException {
        LiveView view = views.get(vantage);
        return view == null ? null : view.stored(entry);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // It handles its own failures.
    private void advance(Vantage vantage, LiveView view) {
        try {
            Optional<Activity> activity = running.apply(vantage.id());
            if (activity.isEmpty()) {
                view.announceEnd();
            } else if (!view.isDeserted()) {
                view.advance(activity.get());
                timer.schedule(() -> advance(vantage, view), ADVANCE_EVERY_MS, TimeUnit.MILLISECONDS);
                return;
            }
        } catch (IOException | RuntimeException failure) {
            if (!timer.isShutdown()) {
                LOG.warn("The live view of {} starts afresh: {}", vantage.id(), Failures.describe(failure));
            }
        }
        retire(vantage);
    }

    private void retire(Vantage vantage) {
        LiveView view;
        synchronized (this) {
            view = views.remove(vantage);
        }
        try {
            if (view != null) {
                view.close();
            }
        } catch (IOException unclosed) {
            LOG.debug("A scratch file stays until the next start", unclosed);
        }
    }

    @Override
    public void close() {
        timer.shutdownNow();
        views.keySet().forEach(this::retire);
    }
}
