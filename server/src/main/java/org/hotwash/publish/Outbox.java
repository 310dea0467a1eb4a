package org.hotwash.publish;

import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.hotwash.access.Visibility;
import org.hotwash.access.VisibleRecordings;
import org.hotwash.io.concurrent.Backoff;
import org.hotwash.io.concurrent.Scheduler;
import org.hotwash.io.json.Json;
import org.hotwash.io.log.Failures;
import org.hotwash.library.Entry;
import org.hotwash.publish.Outcome.Result;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Sends each recording to one destination once, however long that is down and however often Hotwash restarts.
 *
 * <p>Whether a recording may go is asked at the moment of sending, and what goes is made from it as it then is. Sending
 * is not idempotent, so an attempt is noted on disk before it begins. Thread-safe; a thread of its own does the sending.
 */
public final class Outbox implements Closeable {
    private static final Logger LOG = LoggerFactory.getLogger(Outbox.class);
    private static final int MAX_DOUBLINGS = 8;
    /** A server that gave no clear answer gets this much of the back-off at least, to finish storing what it got. */
    private static final int SETTLING_FAILURES = 3;

    /** What a delivery waits for. */
    public enum State {
        /** Its turn, or its destination to be turned on. */
        QUEUED,
        /** Its mission to end, since it shows where the enemy is. */
        HELD,
        RETRYING,
        /** An admin or a restart. */
        STOPPED
    }

    /** A delivery as it stands. The outbox looks at it next when {@link System#nanoTime} reaches its due time. */
    public record Waiting(Delivery delivery, State state, boolean insisting, long due) {}

    private final String verb;
    private final OutboxFolder folder;
    private final @Nullable Destination destination;
    private final Duration firstRetry;
    private final Scheduler sender;
    /** Guarded by this. */
    private final Map<String, Waiting> waiting = new LinkedHashMap<>();

    private volatile @Nullable VisibleRecordings recordings;
    private volatile Instant quietUntil = Instant.EPOCH;

    /**
     * Takes up what an earlier process left. Each gets a try soon, since the restart may have mended a setting.
     *
     * @param verb says in the log that a recording was delivered
     * @param destination null while it is turned off; what waits is then kept
     */
    Outbox(String verb, OutboxFolder folder, @Nullable Destination destination, Duration firstRetry)
            throws IOException {
        this.verb = verb;
        this.folder = folder;
        this.destination = destination;
        this.firstRetry = firstRetry;
        sender = new Scheduler("outbox-" + verb, 1);
        for (Delivery delivery : folder.recover()) {
            Instant notBefore = delivery.notBefore();
            if (notBefore != null && notBefore.isAfter(quietUntil)) {
                quietUntil = notBefore;
            }
            queue(delivery, State.QUEUED, true, delivery.unanswered() > 0 ? pause(SETTLING_FAILURES) : Duration.ZERO);
        }
    }

    /** Nothing is sent before this. */
    synchronized void begin(VisibleRecordings recordings) {
        this.recordings = recordings;
        waiting.values().forEach(this::schedule);
    }

    public boolean isOn() {
        return destination != null;
    }

    /** Once this returns, the delivery survives a crash. A recording that waits or was sent is not queued again. */
    synchronized void offer(String id) throws IOException {
        if (!isOn() || waiting.containsKey(id)) {
            return;
        } else if (folder.wasSent(id)) {
            LOG.info("{} was {} before its late data came, and is not {} again", id, verb, verb);
            return;
        }
        sendNow(id);
    }

    /** On an admin's word: whether or not the recording was sent before, and without waiting for its next retry. */
    public synchronized void sendNow(String id) throws IOException {
        Waiting earlier = waiting.get(id);
        if (earlier == null) {
            Delivery delivery =
                    Delivery.of(id, folder.wasSent(id) ? "_" + Long.toString(System.currentTimeMillis(), 36) : "");
            folder.save(delivery);
            queue(delivery, State.QUEUED, true, Duration.ZERO);
        } else {
            queue(earlier.delivery(), State.QUEUED, true, Duration.ZERO);
        }
    }

    public synchronized List<Waiting> waiting() {
        return List.copyOf(waiting.values());
    }

    /** {@code waiting}, {@code sent} or {@code none}. */
    public synchronized String stateOf(String id) {
        if (waiting.containsKey(id)) {
            return "waiting";
        }
        return folder.wasSent(id) ? "sent" : "none";
    }

    private synchronized void queue(Delivery delivery, State state, boolean insisting, Duration delay) {
        Waiting next = new Waiting(delivery, state, insisting, System.nanoTime() + delay.toNanos());
        waiting.put(delivery.id(), next);
        if (state != State.STOPPED && recordings != null) {
            schedule(next);
        }
    }

    private void schedule(Waiting next) {
        if (isOn()) {
            sender.after(Duration.ofNanos(next.due() - System.nanoTime()), () -> attempt(next));
        }
    }

    private void attempt(Waiting turn) {
        Delivery delivery = turn.delivery();
        synchronized (this) {
            if (sender.isClosed() || !turn.equals(waiting.get(delivery.id()))) {
                return;
            }
        }
        Duration quiet = Duration.between(Instant.now(), quietUntil);
        if (!quiet.isNegative()) {
            queue(delivery, turn.state(), turn.insisting(), quiet);
            return;
        }
        try {
            Visibility visibility = requireNonNull(recordings).forPublishing(delivery.id());
            if (visibility instanceof Visibility.Finished finished) {
                deliver(turn, finished.entry());
            } else if (visibility instanceof Visibility.Closed) {
                queue(delivery, State.HELD, turn.insisting(), firstRetry);
            } else {
                synchronized (this) {
                    folder.drop(delivery.id());
                    waiting.remove(delivery.id());
                }
                LOG.info(
                        "{} is hidden, deleted or shorter than HOTWASH_MIN_DURATION, and is not {}",
                        delivery.id(),
                        verb);
            }
        } catch (IOException | RuntimeException | OutOfMemoryError failure) {
            settle(delivery, new Outcome(Result.FAILED, Failures.describe(failure)));
        }
    }

    private void deliver(Waiting turn, Entry entry) throws IOException {
        Delivery delivery = turn.delivery();
        Optional<Outcome> known = requireNonNull(destination).check(delivery, turn.insisting());
        if (known.isPresent()) {
            settle(delivery, known.get());
            return;
        }
        Outcome outcome = null;
        try (Destination.Request request = destination.prepare(entry, delivery)) {
            if (!isStill(entry)) {
                queue(delivery, State.QUEUED, turn.insisting(), Duration.ZERO);
                return;
            }
            folder.save(delivery.after(delivery.problem(), true, null));
            outcome = request.send();
        } catch (IOException failure) {
            // A failure to tidy up must not hide that the recording arrived.
            if (outcome == null) {
                throw failure;
            }
        }
        settle(delivery, outcome);
    }

    /** Preparing takes seconds, in which an admin may hide, edit or anonymise. */
    private boolean isStill(Entry entry) throws IOException {
        return requireNonNull(recordings).forPublishing(entry.id()) instanceof Visibility.Finished now
                && now.entry().stamp().equals(entry.stamp())
                && Arrays.equals(Json.bytes(now.entry().annotations()), Json.bytes(entry.annotations()));
    }

    private void settle(Delivery tried, Outcome outcome) {
        if (!outcome.pause().isZero()) {
            quietUntil = Instant.now().plus(outcome.pause());
        }
        Delivery delivery = tried.after(outcome.detail(), outcome.result() == Result.UNANSWERED, quietUntil);
        switch (outcome.result()) {
            case DELIVERED -> {
                finish(tried.id());
                LOG.info("Mission {}: {} {}", verb, tried.id(), outcome.detail());
            }
            case GIVEN_UP -> {
                finish(tried.id());
                LOG.warn("{} is not sent again: {}", tried.id(), outcome.detail());
            }
            case STOPPED -> {
                folder.saveIfPossible(delivery);
                queue(delivery, State.STOPPED, false, Duration.ZERO);
                LOG.error("{} was not {}: {}", tried.id(), verb, outcome.detail());
            }
            case FAILED, UNANSWERED -> {
                Duration pause =
                        pause(Math.max(delivery.attempts(), delivery.unanswered() > 0 ? SETTLING_FAILURES : 0));
                folder.saveIfPossible(delivery);
                queue(delivery, State.RETRYING, false, pause);
                LOG.warn(
                        "{} was not {}: {}. It waits in the outbox, and the next try is in {} s",
                        tried.id(),
                        verb,
                        outcome.detail(),
                        Math.max(pause.toSeconds(), outcome.pause().toSeconds()));
            }
        }
    }

    private synchronized void finish(String id) {
        waiting.remove(id);
        try {
            folder.markSent(id);
        } catch (IOException unsaved) {
            LOG.error("{} may be {} again after a restart: {}", id, verb, Failures.describe(unsaved));
        }
    }

    private Duration pause(int failures) {
        return Backoff.after(failures, firstRetry, MAX_DOUBLINGS);
    }

    /** Gives a request that is on its way a moment to get its answer. */
    @Override
    public void close() {
        sender.close();
        sender.interrupt();
    }
}
