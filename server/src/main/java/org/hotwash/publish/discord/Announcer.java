package org.hotwash.publish.discord;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.Closeable;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.hotwash.archive.PackageReader;
import org.hotwash.debrief.Debriefs;
import org.hotwash.library.Entry;
import org.hotwash.library.Library;
import org.hotwash.recorder.Publisher;
import org.hotwash.report.ReplayLinks;
import org.hotwash.storage.Failures;
import org.hotwash.storage.Threads;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Announces each recording once, however long Discord is down and however often Hotwash restarts.
 *
 * <p>A webhook cannot be asked what it has posted. So an attempt is noted on disk before it begins, and one that got no
 * answer is repeated, but only once. One thread of its own does the posting.
 */
public final class Announcer implements Publisher, Closeable {
    private static final Logger LOG = LoggerFactory.getLogger(Announcer.class);
    private static final int MAX_DOUBLINGS = 8;
    private static final int MAX_UNANSWERED = 2;

    /** Where a recording and its debrief come from. The site's address is empty if unknown. */
    public record Sources(Library library, Debriefs debriefs, String site) {}

    private final NoticeFolder folder;
    private final Webhook webhook;
    private final Sources sources;
    private final Duration firstRetry;
    private final ScheduledThreadPoolExecutor courier = new ScheduledThreadPoolExecutor(1, Threads.named("discord"));

    // Only the courier uses these.
    private Instant quietUntil = Instant.EPOCH;
    private String refusal = "";

    /** The pause between attempts doubles from the first retry's, eight times at most. */
    public Announcer(NoticeFolder folder, Webhook webhook, Sources sources, Duration firstRetry) {
        this.folder = folder;
        this.webhook = webhook;
        this.sources = sources;
        this.firstRetry = firstRetry;
        courier.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
    }

    /** Takes up what an earlier process left, and keeps to any pause that Discord asked of it. */
    public synchronized void begin() throws IOException {
        folder.prepare();
        List<Notice> notices = folder.waiting();
        notices.stream()
                .map(Notice::notBefore)
                .filter(Objects::nonNull)
                .max(Comparator.naturalOrder())
                .ifPresent(latest -> quietUntil = latest);
        notices.forEach(notice -> schedule(notice, Duration.ZERO));
    }

    @Override
    public Prepared prepare(PackageReader source) {
        Notice notice = Notice.of(source.manifest());
        return new Prepared() {
            @Override
            public void release() throws IOException {
                enqueue(notice);
            }

            @Override
            public void discard() {}
        };
    }

    private synchronized void enqueue(Notice notice) throws IOException {
        if (!folder.knows(notice.id())) {
            folder.save(notice);
            schedule(notice, Duration.ZERO);
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored") // An attempt handles its own failures.
    private synchronized void schedule(Notice notice, Duration delay) {
        if (!courier.isShutdown()) {
            courier.schedule(() -> attempt(notice), delay.toNanos(), TimeUnit.NANOSECONDS);
        }
    }

    private void attempt(Notice notice) {
        Instant now = Instant.now();
        if (courier.isShutdown() || now.isBefore(quietUntil)) {
            schedule(notice, Duration.between(now, quietUntil));
            return;
        }
        try {
            if (sources.library().annotations(notice.id()).isWithdrawn()) {
                folder.drop(notice.id());
                LOG.info("{} was hidden or deleted while it waited, and is not announced", notice.id());
            } else if (notice.unanswered() >= MAX_UNANSWERED) {
                folder.markSent(notice.id());
                LOG.warn("{} was sent to Discord twice with no answer, and is not sent again", notice.id());
            } else if (refusal.isEmpty()) {
                post(notice);
            } else {
                setAside(notice, refusal);
            }
        } catch (IOException | RuntimeException failure) {
            retryLater(notice, Failures.describe(failure), false);
        }
    }

    private void post(Notice notice) throws IOException {
        Entry entry = sources.library()
                .catalog()
                .find(notice.id())
                .orElseThrow(() -> new IOException("the recording is not in the catalog"));
        JsonNode message =
                Announcement.of(entry, sources.debriefs().of(entry), ReplayLinks.onSite(sources.site(), entry.id()));
        folder.save(notice.after(notice.problem(), true, null));
        Webhook.Outcome outcome = webhook.post(message);
        quietUntil = Instant.now().plus(outcome.pause());
        switch (outcome.result()) {
            case POSTED -> finish(notice);
            case DELAYED -> retryLater(notice, outcome.problem(), false);
            case UNANSWERED -> retryLater(notice, outcome.problem() + ", so it may appear twice", true);
            case MESSAGE_REFUSED -> setAside(notice, outcome.problem());
            case WEBHOOK_REFUSED -> {
                refusal = outcome.problem();
                setAside(notice, refusal);
            }
        }
    }

    private void finish(Notice notice) {
        try {
            folder.markSent(notice.id());
            LOG.info("Mission announced on Discord: {}", notice.id());
        } catch (IOException unsaved) {
            LOG.error(
                    "{} was announced, and may be again after a restart: {}", notice.id(), Failures.describe(unsaved));
        }
    }

    private void setAside(Notice notice, String problem) {
        remember(notice.after(problem + ". It waits for a restart", false, quietUntil));
        LOG.error("Could not announce {}: {}. It waits in the outbox for a restart", notice.id(), problem);
    }

    private void retryLater(Notice tried, String problem, boolean mayBePosted) {
        Notice notice = tried.after(problem, mayBePosted, quietUntil);
        remember(notice);
        LOG.warn("Could not announce {}: {}. It waits in the outbox", notice.id(), problem);
        schedule(notice, firstRetry.multipliedBy(1L << Math.min(tried.attempts(), MAX_DOUBLINGS)));
    }

    private void remember(Notice notice) {
        try {
            folder.save(notice);
        } catch (IOException unsaved) {
            LOG.debug("The notice on disk is one attempt behind", unsaved);
        }
    }

    /** Lets a post that is on its way get its answer. */
    @Override
    public void close() {
        synchronized (this) {
            courier.shutdown();
        }
        Threads.finish(courier);
        courier.shutdownNow();
    }
}
