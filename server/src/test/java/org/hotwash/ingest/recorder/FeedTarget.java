package org.hotwash.ingest.recorder;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.hotwash.fuzz.Seeds;
import org.hotwash.fuzz.Target;
import org.hotwash.ingest.feed.BaselineReader;
import org.hotwash.ingest.feed.BatchReader;
import org.hotwash.ingest.feed.FeedBody;
import org.hotwash.ingest.feed.FeedMessage;
import org.hotwash.ingest.feed.FeedRoute;
import org.hotwash.ingest.feed.Refusal;
import org.hotwash.mission.assembly.Policy;
import org.hotwash.simulator.client.FeedEncoder;

/** A mission's requests. Whatever of them is acknowledged must come through the journal into a sound package. */
public record FeedTarget(Supplier<FeedEncoder> wire) implements Target {
    private static final List<Policy> POLICIES =
            List.of(Policy.EVERYTHING, new Policy(2000, 0, 0), new Policy(0, 1000, 0));

    @Override
    public List<byte[]> seeds(Path scratch) {
        return List.of(Seeds.requests(wire.get()));
    }

    @Override
    public boolean accepts(byte[] input, Path scratch) throws IOException {
        JournalRecord.Opened opened = JournalRecord.Opened.first(0, true, POLICIES.get(input.length % POLICIES.size()));
        JournalSummary summary = new JournalSummary(opened);
        List<byte[]> records = new ArrayList<>();
        boolean accepted = true;
        for (Map.Entry<FeedRoute, FeedBody> request : Seeds.requestsIn(input)) {
            try {
                JournalRecord record = new JournalRecord.Received(
                        0, summary.admit(read(request.getKey(), request.getValue(), summary)));
                records.add(RecordCodec.write(record));
                summary.apply(record);
            } catch (Refusal refusal) {
                accepted = false;
            }
        }
        JournalTarget.verifyPackageOf(JournalTarget.write(scratch, records), opened);
        return accepted;
    }

    private static List<FeedMessage> read(FeedRoute route, FeedBody body, JournalSummary summary) throws Refusal {
        body.sessionId();
        return switch (route) {
            case BATCH -> BatchReader.read(body, Instant.EPOCH);
            case START -> List.of(BaselineReader.readStart(body, Instant.EPOCH));
            default -> List.of(BaselineReader.read(route, body, summary.start()));
        };
    }
}
