package org.hotwash.ingest.recorder;

import static java.util.Objects.requireNonNullElse;

import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.hotwash.ingest.feed.FeedLimits;
import org.hotwash.ingest.feed.FeedMessage;
import org.hotwash.ingest.feed.Refusal;
import org.hotwash.mission.Axes;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.Remarks;
import org.hotwash.mission.Update;
import org.hotwash.mission.Warnings;
import org.jspecify.annotations.Nullable;

/**
 * What a journal amounts to, short of its rows: whether the mission has begun, has ended and is packaged, and which
 * messages have come.
 *
 * <p>It changes only by {@link #apply}, so reading a journal again after a restart rebuilds it exactly.
 */
final class JournalSummary {
    private static final String SUPERSEDED = "superseded";

    /** The recorder's own note that the mission seems over. Unlike a game's end, any later request takes it back. */
    static final FeedMessage SUPERSESSION = FeedMessage.unnumbered(0, List.of(new Update.End(SUPERSEDED)));

    /** Older retries reach the journal, and are recognised when it is packaged. */
    private static final int REMEMBERED_REQUESTS = 64;

    private final PartSize size = new PartSize();
    private final Deque<Long> fingerprints = new ArrayDeque<>();
    private final Warnings warnings = new Warnings();
    private JournalRecord.Opened opened;
    private ReceivedNumbers sequences = new ReceivedNumbers(List.of());
    private Update.@Nullable Start start;
    private @Nullable String endReason;
    private int startSequence;
    private int endSequence;
    private long lastReceivedAt;
    private long revision;
    private long publishedRevision;
    private boolean hasData;
    private boolean superseded;
    private FrameCoverage coverage;

    /** The opening stands in only if the journal's own is unreadable. */
    JournalSummary(JournalRecord.Opened fallback) {
        opened = fallback;
        coverage = new FrameCoverage(fallback.settings());
        apply(fallback);
    }

    void apply(JournalRecord record) {
        if (record instanceof JournalRecord.Opened opening) {
            opened = opening;
            start = opening.start();
            coverage = new FrameCoverage(opening.settings());
            sequences = new ReceivedNumbers(opening.sequences());
            fingerprints.addAll(opening.fingerprints());
            lastReceivedAt = opening.at();
        } else if (record instanceof JournalRecord.Received received) {
            superseded = received.messages().equals(List.of(SUPERSESSION));
            if (!superseded) {
                received.messages().forEach(this::apply);
                lastReceivedAt = received.at();
                revision++;
            }
        } else if (record instanceof JournalRecord.Carried carried) {
            // Those that are only declared are not listed unless they appear.
            carried.state().stream().filter(Update.Frame.class::isInstance).forEach(size::add);
        } else if (record instanceof JournalRecord.Published) {
            publishedRevision = revision;
        }
    }

    private void apply(FeedMessage message) {
        if (message.isNumbered()) {
            sequences.add(message);
        } else {
            fingerprints.add(message.fingerprint());
            if (fingerprints.size() > REMEMBERED_REQUESTS) {
                fingerprints.remove();
            }
        }
        for (Update update : message.updates()) {
            if (update instanceof Update.Start given) {
                takeStart(given, message.sequence());
            } else if (update instanceof Update.End end && endReason == null) {
                endReason = end.reason();
                endSequence = message.sequence();
            } else if (update instanceof Update.Frame frame) {
                coverage.note(frame);
            } else if (update instanceof Update.Control control) {
                coverage.note(control);
            } else if (update instanceof Update.Warning warning) {
                warnings.add(warning.warning());
            }
            hasData |= update instanceof Update.Frame
                    || update instanceof Update.Events
                    || update instanceof Update.Declare;
            size.add(update);
        }
    }

    /** A start with a higher number changes the tag, and nothing else. */
    private void takeStart(Update.Start given, int sequence) {
        if (start == null) {
            start = given;
        } else if (sequence > startSequence) {
            MissionInfo info = start.info();
            start = new Update.Start(
                    info.retitled(info.title(), given.info().tag(), info.startedAt()),
                    start.axes(),
                    start.installation());
        }
        startSequence = Math.max(startSequence, sequence);
    }

    /** Those of a request's messages that are no retries. It refuses them all if one would fit in no part. */
    List<FeedMessage> admit(List<FeedMessage> messages) throws Refusal {
        Set<Integer> numbers = new HashSet<>();
        List<FeedMessage> fresh = new ArrayList<>();
        for (FeedMessage message : messages) {
            int sequence = message.sequence();
            if (message.isNumbered() ? sequences.contains(sequence) || !numbers.add(sequence) : isRepeat(message)) {
                continue;
            } else if (PartSize.isTooLarge(message)) {
                throw Refusal.pastLimit("the number of entities in one message", FeedLimits.ENTITIES);
            }
            fresh.add(message);
        }
        return fresh;
    }

    private boolean isRepeat(FeedMessage message) {
        Update first = message.updates().isEmpty() ? null : message.updates().get(0);
        return first == null
                || fingerprints.contains(message.fingerprint())
                || (first instanceof Update.Start && start != null)
                || (first instanceof Update.End && hasEnded());
    }

    /** Opens the journal that follows this one: at a frame if this one is full, and otherwise at 0. */
    JournalRecord.Opened successor(long at, int firstFrame) {
        return new JournalRecord.Opened(
                isWorthPackaging() ? opened.recording().next() : opened.recording(),
                at,
                opened.resumable(),
                isMissionOver(),
                start,
                sequences.newestRuns(),
                List.copyOf(fingerprints),
                coverage.successor(firstFrame));
    }

    /** A retried {@code start} leaves behind a session with nothing in it, which is no mission. */
    boolean isWorthPackaging() {
        return !coverage.isEmpty()
                && (hasData || (hasEnded() && opened.recording().part() == 1));
    }

    boolean awaitsPublishing() {
        return revision > publishedRevision && isWorthPackaging();
    }

    /** Whether the numbers prove that nothing more is on its way. */
    boolean isWhole() {
        return endSequence > 0 && sequences.isWholeUpTo(endSequence);
    }

    FrameCoverage coverage() {
        return coverage;
    }

    PartSize size() {
        return size;
    }

    int holes() {
        return sequences.runCount();
    }

    List<Remarks.Warning> warnings() {
        return warnings.toList();
    }

    boolean hasStarted() {
        return start != null;
    }

    boolean hasEnded() {
        return endReason != null;
    }

    /** Whether the game has sent its end, in this part or an earlier one. */
    boolean isMissionOver() {
        return opened.missionOver() || hasEnded();
    }

    boolean isSuperseded() {
        return superseded;
    }

    String endReason() {
        return requireNonNullElse(endReason, superseded ? SUPERSEDED : "timeout");
    }

    Update.Start start() {
        return start != null
                ? start
                : new Update.Start(MissionInfo.unknown(Instant.ofEpochMilli(opened.at())), Axes.EAST_NORTH_UP);
    }

    JournalRecord.Opened opened() {
        return opened;
    }

    List<Remarks.Gap> gaps() {
        return sequences.gapsSince(new ReceivedNumbers(opened.sequences()));
    }

    /** Rises with each request that brought something new. */
    long revision() {
        return revision;
    }

    long lastReceivedAt() {
        return lastReceivedAt;
    }
}
