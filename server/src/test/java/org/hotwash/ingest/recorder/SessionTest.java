package org.hotwash.ingest.recorder;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.hotwash.ingest.feed.FeedMessage;
import org.hotwash.ingest.feed.Refusal;
import org.hotwash.mission.Update;
import org.hotwash.mission.assembly.Policy;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SessionTest {
    @Test
    void aRequestOutranksAnEarlierFindingThatItsMissionIsSuperseded(@TempDir Path temp) throws IOException, Refusal {
        AtomicLong clock = new AtomicLong();
        Timing timing = new Timing(Duration.ofHours(1), Duration.ZERO, Duration.ZERO, clock::get);
        JournalRecord.Opened opened = JournalRecord.Opened.first(System.currentTimeMillis(), true, Policy.EVERYTHING);
        try (SessionFolder folder = SessionFolder.create(temp.resolve("session"), opened)) {
            Session session = new Session(folder, timing, new Packager(null, id -> {}));
            session.receive(List.of(FeedMessage.numbered(1, List.of(Update.Start.UNKNOWN))));

            session.advance(job -> {}, true, false);
            assertThat(folder.hasClosedPart()).isFalse();

            clock.addAndGet(Timing.GRACE.toMillis());
            session.advance(job -> {}, true, false);
            assertThat(folder.hasClosedPart()).isTrue();
        }
    }
}
