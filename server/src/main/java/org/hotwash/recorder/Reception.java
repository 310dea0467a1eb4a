package org.hotwash.recorder;

import static java.util.Objects.requireNonNullElse;

import java.time.Instant;
import java.util.List;
import org.hotwash.feed.BaselineReader;
import org.hotwash.feed.BatchReader;
import org.hotwash.feed.FeedBody;
import org.hotwash.feed.Intake;
import org.hotwash.feed.Message;
import org.hotwash.feed.Refusal;
import org.hotwash.feed.Route;
import org.hotwash.mission.Update;

/** Reads the feed's requests, and hands them to the recorder. */
public final class Reception implements Intake {
    private final Recorder recorder;

    public Reception(Recorder recorder) {
        this.recorder = recorder;
    }

    @Override
    public Receipt take(Route route, String sessionId, FeedBody body, Instant arrival) throws Refusal {
        if (route == Route.START) {
            return new Receipt(recorder.start(sessionId, BaselineReader.readStart(body, arrival)), 0);
        } else if (route == Route.BATCH) {
            List<Message> messages = BatchReader.read(body, arrival);
            recorder.recordBatch(sessionId, messages);
            return Receipt.of(sessionId, messages);
        }
        // Read even for an unknown session, so that malformed JSON is reported as that.
        Update.Start start = requireNonNullElse(recorder.startOf(sessionId), Update.Start.UNKNOWN);
        recorder.record(sessionId, BaselineReader.read(route, body, start));
        return new Receipt(sessionId, 0);
    }
}
