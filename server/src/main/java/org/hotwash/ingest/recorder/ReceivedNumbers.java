package org.hotwash.ingest.recorder;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.hotwash.ingest.feed.FeedMessage;
import org.hotwash.mission.Remarks;
import org.hotwash.mission.Update;

/** The message numbers that a session has received, as unbroken runs, so that memory follows the holes. */
final class ReceivedNumbers {
    private static final long NO_TIME = -1;
    private static final int RUNS_HANDED_ON = 1_000;

    /** The numbers from first to last, and the earliest and latest times that their messages gave, or -1. */
    record Run(int first, int last, long fromMs, long toMs) {

        Run joined(Run next) {
            return new Run(first, next.last, fromMs == NO_TIME ? next.fromMs : fromMs, Math.max(toMs, next.toMs));
        }
    }

    private final TreeMap<Integer, Run> runs = new TreeMap<>();

    ReceivedNumbers(List<Run> known) {
        known.forEach(run -> runs.put(run.first(), run));
    }

    boolean contains(int sequence) {
        Map.Entry<Integer, Run> before = runs.floorEntry(sequence);
        return before != null && before.getValue().last() >= sequence;
    }

    void add(FeedMessage message) {
        int sequence = message.sequence();
        if (contains(sequence)) {
            return;
        }
        long ms = timeOf(message);
        Run run = new Run(sequence, sequence, ms, ms);
        Map.Entry<Integer, Run> before = runs.floorEntry(sequence);
        if (before != null && before.getValue().last() == sequence - 1) {
            run = before.getValue().joined(run);
        }
        Run after = runs.remove(sequence + 1);
        runs.put(run.first(), after == null ? run : run.joined(after));
    }

    private static long timeOf(FeedMessage message) {
        for (Update update : message.updates()) {
            if (update instanceof Update.Frame frame) {
                return frame.ms();
            } else if (update instanceof Update.Events events) {
                return events.events().get(0).ms();
            }
        }
        return NO_TIME;
    }

    /** Whether every number from 1 to this one has come, and none beyond a hole. */
    boolean isWholeUpTo(int sequence) {
        return runs.size() == 1 && contains(1) && contains(sequence);
    }

    /** The newest runs, which a next part needs to recognise retries. All of them could leave it no room. */
    List<Run> newestRuns() {
        return runs.values().stream()
                .skip(Math.max(0, runs.size() - RUNS_HANDED_ON))
                .toList();
    }

    int runCount() {
        return runs.size();
    }

    /** The holes, apart from those that an earlier part has already reported. */
    List<Remarks.Gap> gapsSince(ReceivedNumbers earlier) {
        List<Remarks.Gap> gaps = new ArrayList<>();
        int reportedTo =
                earlier.runs.isEmpty() ? 0 : earlier.runs.lastEntry().getValue().last();
        int previous = 0;
        long previousMs = 0;
        for (Run run : runs.values()) {
            if (run.first() > previous + 1 && run.first() > reportedTo) {
                gaps.add(new Remarks.Gap(previousMs, Math.max(previousMs, run.fromMs()), run.first() - previous - 1L));
            }
            previous = run.last();
            previousMs = Math.max(previousMs, run.toMs());
        }
        return gaps;
    }
}
