package org.hotwash.ingest.recorder;

import static java.util.Objects.requireNonNullElse;

import java.time.Instant;
import java.util.List;
import org.hotwash.ingest.feed.BaselineReader;
import org.hotwash.ingest.feed.BatchReader;
import org.hotwash.ingest.feed.FeedBody;
import org.hotwash.ingest.feed.FeedMessage;
import org.hotwash.ingest.feed.FeedRoute;
import org.hotwash.ingest.feed.Intake;
import org.hotwash.ingest.feed.Refusal;
import org.hotwash.mission.Update;

/** Reads the feed's requests, and hands them to the recorder. */
public record RecorderIntake(Recorder recorder) implements Intake {

    @Override
    public Receipt take(FeedRoute route, String sessionId, FeedBody body, Instant arrival) throws Refusal {
        if (route == FeedRoute.START) {
            return new Receipt(recorder.start(sessionId, BaselineReader.readStart(body, arrival)), 0);
        } else if (route == FeedRoute.BATCH) {
            List<FeedMessage> messages = BatchReader.read(body, arrival);
            recorder.recordBatch(sessionId, messages);
            return Receipt.of(sessionId, messages);
        }
        // Read even for an unknown session, so that malformed JSON is reported as that.
        Update.Start start = requireNonNullElse(recorder.startOf(sessionId), Update.Start.UNKNOWN);
        recorder.record(sessionId, BaselineReader.read(route, body, start));
        return new Receipt(sessionId, 0);
    }
}
