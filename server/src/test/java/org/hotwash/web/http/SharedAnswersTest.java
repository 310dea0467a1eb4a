package org.hotwash.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.javalin.http.Context;
import java.io.EOFException;
import java.io.IOException;
import java.net.SocketException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.hotwash.settings.ListenAddress;
import org.hotwash.testing.Api;
import org.hotwash.testing.Eventually;
import org.hotwash.testing.LogLines;
import org.hotwash.testing.PlainConnection;
import org.hotwash.web.http.SharedAnswers.Kind;
import org.hotwash.web.routes.RecordingLookup;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A real server, whose one costly answer is finished only when the test says so. */
class SharedAnswersTest {
    /** More than Jetty has threads. */
    private static final int CROWD = 300;

    private final CompletableFuture<Void> mayFinish = new CompletableFuture<>();
    private final AtomicInteger asked = new AtomicInteger();
    private final AtomicInteger made = new AtomicInteger();
    private final List<PlainConnection> crowd = new ArrayList<>();
    private volatile boolean hidden;
    private volatile int edition;
    private volatile int bytes = 100;
    private volatile Kind kind = Kind.REPORT;
    private SharedAnswers answers;
    private WebServer server;
    private Api site;

    @BeforeEach
    void start(@TempDir Path scratch) throws IOException {
        answers = new SharedAnswers(scratch);
        Routes.Group group = routes -> {
            routes.get("/costly", Rule.VIEWER, this::costly);
            routes.get("/stuck", Rule.VIEWER, context -> mayFinish.join());
            routes.get("/cheap", Rule.ANYONE, context -> Replies.json(context, "cheap"));
            routes.post("/feed", Rule.INGEST, context -> Replies.json(context, "taken"));
        };
        Routes.Guard guard = (context, rule) -> {
            if (hidden) {
                throw RecordingLookup.noSuchRecording();
            }
        };
        server = WebServer.start(
                new ListenAddress("127.0.0.1", 0), "", guard, (route, context) -> Optional.empty(), List.of(group), "");
        site = new Api("http://127.0.0.1:" + server.port());
    }

    @AfterEach
    void stop() throws IOException {
        mayFinish.complete(null);
        for (PlainConnection visitor : crowd) {
            visitor.close();
        }
        server.close();
        answers.close();
    }

    private void costly(Context context) throws IOException {
        int wanted = edition;
        try {
            Replies.shared(context, answers.get(context, kind, List.of(wanted), out -> {
                made.incrementAndGet();
                mayFinish.join();
                out.write(String.valueOf(wanted).repeat(bytes).getBytes(UTF_8));
                return "text/plain";
            }));
        } finally {
            asked.incrementAndGet();
        }
    }

    private void gather(int people) throws IOException {
        int before = asked.get();
        for (int person = 0; person < people; person++) {
            crowd.add(new PlainConnection(server.port()).ask("/costly"));
        }
        Eventually.until("all to wait", () -> asked.get() == before + people && made.get() > 0);
    }

    private void expectAll(int status) throws IOException {
        for (PlainConnection visitor : crowd) {
            assertThat(visitor.take()).isEqualTo(status);
        }
    }

    @Test
    void picturesPastTheirRationAreRefusedAtOnce() throws IOException {
        kind = Kind.PICTURE;
        for (int picture = 0; picture < 40; picture++) {
            edition = picture;
            gather(1);
        }
        edition = 40;
        assertThat(site.get("/costly").problem(503)).contains("pictures under way are at the limit of 40");
        site.send("POST", "/feed").expect(200);
        mayFinish.complete(null);
        Eventually.until("there to be room", () -> site.get("/costly").status() == 200);
    }

    @Test
    void aCrowdSharesOneAnswerAndHoldsNobodyUpMeanwhile() throws IOException {
        gather(CROWD);
        site.send("POST", "/feed").expect(200);
        site.get("/cheap").expect(200);
        mayFinish.complete(null);
        expectAll(200);
        site.get("/costly").expect(200);
        assertThat(made).hasValue(1);
    }

    @Test
    void theFeedIsAnsweredWhileEveryVisitorIsStuck() throws IOException {
        for (int person = 0; person < CROWD; person++) {
            crowd.add(new PlainConnection(server.port()).ask("/stuck"));
        }
        site.send("POST", "/feed").expect(200);
        mayFinish.complete(null);
        expectAll(200);
    }

    @Test
    void clientsThatTakeNothingHoldNoThreadAndALargeAnswerLastsOnlyWhileItIsFetched() throws IOException {
        bytes = 12 << 20;
        gather(20);
        mayFinish.complete(null);
        Eventually.until("all to be answered", () -> asked.get() == 40);
        assertThat(site.get("/costly").expect(200).body()).hasSize(bytes);
        assertThat(made).hasValue(1);
        try (LogLines log = new LogLines()) {
            for (PlainConnection visitor : crowd) {
                visitor.close();
            }
            Eventually.until("it to be made anew", () -> site.get("/costly").status() == 200 && made.get() > 1);
            assertThat(log.text()).isEmpty();
        }
    }

    @Test
    void whatIsHiddenWhileARequestWaitsIsNotSent() throws IOException {
        gather(3);
        hidden = true;
        mayFinish.complete(null);
        expectAll(404);
    }

    @Test
    void whatIsEditedWhileARequestWaitsIsMadeAgain() throws Exception {
        CompletableFuture<Api.Reply> reply = new CompletableFuture<>();
        new Thread(() -> {
                    try {
                        reply.complete(site.get("/costly"));
                    } catch (IOException failure) {
                        reply.completeExceptionally(failure);
                    }
                })
                .start();
        Eventually.until("the making to begin", () -> made.get() == 1);
        edition = 7;
        mayFinish.complete(null);
        assertThat(reply.get().text()).startsWith("777");
    }

    @Test
    void aQueryIsSharedOnlyByThoseWhoAskedBeforeItBegan() throws IOException {
        kind = Kind.QUERY;
        gather(1);
        gather(40);
        mayFinish.complete(null);
        expectAll(200);
        assertThat(made).hasValue(2);
    }

    @Test
    void aConnectionPastTheLimitTakesThePlaceOfTheLongestSilent() throws IOException {
        gather(1);
        for (int connection = 0; connection < ConnectionLimit.MOST + 50; connection++) {
            crowd.add(new PlainConnection(server.port()));
        }
        site.send("POST", "/feed").expect(200);
        assertThatThrownBy(crowd.get(0)::take).isInstanceOfAny(EOFException.class, SocketException.class);
        assertThat(crowd.get(crowd.size() - 1).ask("/cheap").take()).isEqualTo(200);
    }
}
