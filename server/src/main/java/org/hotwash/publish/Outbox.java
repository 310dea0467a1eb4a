package org.hotwash.publish;

import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.hotwash.archive.PackageReader;
import org.hotwash.formats.ocap.OcapExport;
import org.hotwash.recorder.Publisher;
import org.hotwash.storage.DurableFiles;
import org.hotwash.storage.Failures;
import org.hotwash.storage.Threads;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Uploads each recording to an OCAP2 web server once, however long that is down and however often Hotwash restarts.
 *
 * <p>Uploads are not idempotent. So an attempt is noted on disk before it begins, and after any result short of a clear
 * yes or no, the server's list decides. One thread of its own does the uploading.
 */
public final class Outbox implements Publisher, Closeable {
    private static final Logger LOG = LoggerFactory.getLogger(Outbox.class);
    private static final int MAX_DOUBLINGS = 8;
    /** After an unclear result, gives the server time to finish storing what it got. */
    private static final int SETTLING_DOUBLINGS = 2;

    private final OutboxFolder folder;
    private final OcapWeb web;
    private final Duration firstRetry;
    private final ScheduledExecutorService courier =
            Executors.newSingleThreadScheduledExecutor(Threads.named("outbox"));
    /** Guarded by this. */
    private final Map<String, Parcel> waiting = new HashMap<>();

    /** The pause between attempts doubles from the first retry's, eight times at most. */
    public Outbox(OutboxFolder folder, OcapWeb web, Duration firstRetry) {
        this.folder = folder;
        this.web = web;
        this.firstRetry = firstRetry;
    }

    /** Takes up what an earlier process left. Each gets a try soon, since the restart may have mended a setting. */
    public synchronized void begin() throws IOException {
        folder.prepare();
        for (Parcel parcel : folder.waiting()) {
            waiting.put(parcel.id(), parcel);
            schedule(parcel.id(), parcel.mayHaveArrived() ? pause(SETTLING_DOUBLINGS) : Duration.ZERO);
        }
    }

    @Override
    public Prepared prepare(PackageReader source) throws IOException {
        Parcel parcel = Parcel.of(source.manifest(), "");
        if (folder.wasSent(parcel.id())) {
            LOG.info("{} was uploaded before its late data came, and is not uploaded again", parcel.filename());
            return Prepared.NOTHING;
        }
        return export(source, parcel, false);
    }

    /** Uploads a recording on an admin's word, whether or not it has been uploaded before. */
    public void sendAgain(PackageReader source) throws IOException {
        String suffix =
                folder.wasSent(source.manifest().id()) ? "_" + Long.toString(System.currentTimeMillis(), 36) : "";
        export(source, Parcel.of(source.manifest(), suffix), true).release();
    }

    private Export export(PackageReader source, Parcel parcel, boolean again) throws IOException {
        Export export = new Export(parcel, folder.newDraft(), again);
        try (OutputStream out = Files.newOutputStream(export.draft)) {
            OcapExport.write(source, out, folder.path());
        } catch (IOException | RuntimeException failure) {
            export.discard();
            throw failure;
        }
        return export;
    }

    /** A parcel that still waits keeps its name and its place, and takes the newer file. */
    private synchronized void post(Parcel parcel, Path draft, boolean again) throws IOException {
        Parcel earlier = waiting.get(parcel.id());
        if (earlier != null) {
            DurableFiles.commit(draft, folder.fileOf(earlier));
        } else if (again || !folder.wasSent(parcel.id())) {
            DurableFiles.commit(draft, folder.fileOf(parcel));
            folder.save(parcel);
            waiting.put(parcel.id(), parcel);
            schedule(parcel.id(), Duration.ZERO);
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // An attempt handles its own failures.
    private synchronized void schedule(String id, Duration delay) {
        if (!courier.isShutdown()) {
            courier.schedule(() -> attempt(id), delay.toMillis(), TimeUnit.MILLISECONDS);
        }
    }

    private void attempt(String id) {
        Parcel parcel;
        synchronized (this) {
            parcel = requireNonNull(waiting.get(id));
        }
        boolean unsettled = parcel.mayHaveArrived();
        try {
            if (!unsettled || !web.holds(parcel)) {
                unsettled = false;
                folder.save(parcel.with(parcel.attempts() + 1, true, parcel.problem()));
                web.upload(parcel, folder.fileOf(parcel));
            }
            unsettled = true;
            synchronized (this) {
                folder.markSent(parcel);
                waiting.remove(id);
            }
            LOG.info("Mission uploaded: {} to {}", parcel.filename(), web.address());
        } catch (UploadFailure failure) {
            retryLater(parcel, unsettled || !failure.leftNothing(), failure);
        } catch (IOException | RuntimeException failure) {
            retryLater(parcel, unsettled, failure);
        }
    }

    private void retryLater(Parcel tried, boolean mayHaveArrived, Exception failure) {
        Parcel parcel = tried.with(tried.attempts() + 1, mayHaveArrived, Failures.describe(failure));
        Duration pause = pause(Math.max(tried.attempts(), mayHaveArrived ? SETTLING_DOUBLINGS : 0));
        LOG.warn(
                "Could not upload {} to {}: {}. It waits in the outbox, and the next try is in {} s",
                parcel.filename(),
                web.address(),
                parcel.problem(),
                pause.toSeconds());
        try {
            folder.save(parcel);
        } catch (IOException unsaved) {
            LOG.debug("The parcel on disk is one attempt behind, which costs a look at the list", unsaved);
        }
        synchronized (this) {
            waiting.put(parcel.id(), parcel);
            schedule(parcel.id(), pause);
        }
    }

    private Duration pause(int doublings) {
        return firstRetry.multipliedBy(1L << Math.min(doublings, MAX_DOUBLINGS));
    }

    @Override
    public void close() {
        synchronized (this) {
            courier.shutdownNow();
        }
        Threads.finish(courier);
    }

    private final class Export implements Prepared {
        private final Parcel parcel;
        private final Path draft;
        private final boolean again;

        Export(Parcel parcel, Path draft, boolean again) {
            this.again = again;
            this.parcel = parcel;
            this.draft = draft;
        }

        @Override
        public void release() throws IOException {
            try {
                post(parcel, draft, again);
            } finally {
                discard();
            }
        }

        @Override
        public void discard() {
            try {
                Files.deleteIfExists(draft);
            } catch (IOException stuck) {
                LOG.debug("{} stays until the next start", draft, stuck);
            }
        }
    }
}
