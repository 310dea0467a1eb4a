package org.hotwash.ingest.live;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import org.hotwash.ingest.feed.FeedMessage;
import org.hotwash.ingest.feed.Refusal;
import org.hotwash.ingest.recorder.PartStatus;
import org.hotwash.ingest.recorder.Recorder;
import org.hotwash.ingest.recorder.Timing;
import org.hotwash.mission.Update;
import org.hotwash.simulator.Battle;
import org.hotwash.simulator.BattleOptions;
import org.hotwash.testing.Eventually;
import org.hotwash.testing.LogLines;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Views of a real journal, with faults put in their way. */
class LiveViewsTest {
    private static final class Listener implements Viewer {
        final List<LiveMessage> messages = new CopyOnWriteArrayList<>();
        volatile boolean dropped;

        @Override
        public void send(LiveMessage message) {
            messages.add(message);
        }

        @Override
        public void finish() {}

        @Override
        public void drop() {
            dropped = true;
        }

        LiveMessage awaitState() {
            Eventually.until("a state", () -> messages.stream().anyMatch(LiveMessage::isState));
            return messages.get(0);
        }
    }

    private final Battle battle = new Battle(BattleOptions.ofSeed(1));
    private volatile Runnable fault = () -> {};
    private volatile boolean shown = true;
    private Recorder recorder;
    private LiveViews views;
    private String session;

    @BeforeEach
    void start(@TempDir Path temp) throws IOException, Refusal {
        // It is never begun, so it packages and publishes nothing.
        recorder = Recorder.open(temp, Timing.of(Duration.ofHours(1)), null, null);
        List<Update> first = battle.next();
        session = recorder.start("", FeedMessage.unnumbered(0, first.subList(0, 1)));
        recorder.record(session, FeedMessage.unnumbered(1, first.subList(1, first.size())));
        views = new LiveViews(
                id -> {
                    fault.run();
                    return Optional.of(mission());
                },
                temp);
    }

    @AfterEach
    void stop() {
        views.close();
        recorder.close();
    }

    private PartStatus mission() {
        return recorder.partStatuses(any -> true).get(0);
    }

    private Listener watch(String id) throws IOException {
        Listener viewer = new Listener();
        views.watch(new LiveScope(id, Duration.ZERO, false), mission().recording(), () -> shown, viewer);
        return viewer;
    }

    @Test
    void aViewThatRunsOutOfMemoryIsLoggedAndComesBack() throws IOException {
        try (LogLines log = new LogLines()) {
            fault = () -> {
                throw new OutOfMemoryError("staged");
            };
            Listener first = watch("a");
            Eventually.until("the viewer to be dropped", () -> first.dropped);
            assertThat(log.text()).contains("The live view of a starts afresh");
        }
        fault = () -> {};
        assertThat(watch("a").awaitState().isState()).isTrue();
    }

    @Test
    void viewsThatAreStuckHoldUpNoOther() throws IOException {
        CompletableFuture<Void> freed = new CompletableFuture<>();
        AtomicInteger stuck = new AtomicInteger();
        fault = () -> {
            if (stuck.incrementAndGet() <= 3) {
                freed.join();
            }
        };
        List<Listener> waiting = List.of(watch("a"), watch("a"), watch("b"), watch("c"));
        Eventually.until("three views to be stuck", () -> stuck.get() == 3);
        watch("d").awaitState();
        assertThat(waiting).allMatch(viewer -> viewer.messages.isEmpty());
        freed.complete(null);
        waiting.forEach(Listener::awaitState);
    }

    @Test
    void viewersShareOneState() throws IOException {
        assertThat(watch("a").awaitState()).isSameAs(watch("a").awaitState());
    }

    @Test
    void nothingIsSentOnceTheMissionIsHidden() throws IOException, Refusal {
        Listener viewer = watch("a");
        viewer.awaitState();
        shown = false;
        recorder.record(session, FeedMessage.unnumbered(2, battle.next()));
        Eventually.until("the viewer to be dropped", () -> viewer.dropped);
        assertThat(viewer.messages).hasSize(1);
    }
}
