package org.hotwash.limits;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.Socket;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.hotwash.ingest.feed.FeedLimits;
import org.hotwash.testing.Api;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** One server with a heap of 256 MiB meets all of this, with more slow senders at its door than it has threads. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
@Tag("slow")
class LimitsTest {
    private static final String BODY_FOLLOWS =
            " HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\nContent-Length: 9999\r\n\r\n";

    private static CappedServer server;
    private static Tricklers heads;
    private static Tricklers signIns;
    private static Tricklers frames;

    @BeforeAll
    static void start(@TempDir Path folder) throws IOException {
        server = new CappedServer(folder, 256);
        heads = new Tricklers(server, 100, "POST /api/session/frames HTTP/1.1\r\nX-Endless: ");
        signIns = new Tricklers(server, 20, "POST /signin" + BODY_FOLLOWS);
        frames = new Tricklers(server, 300, "POST /api/session/frames" + BODY_FOLLOWS);
    }

    @AfterAll
    static void stop() throws IOException {
        server.close();
        for (Tricklers tricklers : List.of(heads, signIns, frames)) {
            tricklers.close();
        }
    }

    static Stream<Boundary> boundaries() {
        return Stream.of(RequestBoundaries.ofFeed(), RequestBoundaries.ofApi(), FileBoundaries.cheap())
                .flatMap(each -> each);
    }

    static Stream<Boundary> excesses() {
        return Stream.concat(FileBoundaries.dear(), FileBoundaries.bombs());
    }

    @ParameterizedTest
    @MethodSource("boundaries")
    void aLimitHoldsFromBothSides(Boundary boundary) throws IOException {
        boundary.assertTakenAtTheLimit(server);
        boundary.assertRefusedPastIt(server);
    }

    @ParameterizedTest
    @MethodSource("excesses")
    void anExcessIsRefusedByName(Boundary boundary) throws IOException {
        boundary.assertRefusedPastIt(server);
    }

    @Test
    void aStrangersJsonIsSmallAndAnUploadIsRefusedByItsStatedLength() throws IOException {
        byte[] objects = ("[" + Boundary.times(300_000, "{}") + "]").getBytes(UTF_8);
        assertThat(server.admin
                        .with("Content-Type", "application/json")
                        .send("POST", "/signin", objects)
                        .problem(413))
                .contains("10000");

        String head =
                "POST /api/recordings HTTP/1.1\r\nHost: localhost\r\nContent-Type: multipart/form-data; boundary=b\r\n"
                        + "Authorization: " + server.admin.headers().get("Authorization")
                        + "\r\nContent-Length: 2147483649\r\n\r\n-";
        try (Socket socket = server.connect(server.port, head)) {
            assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
                    .contains(" 413 ", "limit of 2 GiB");
        }
    }

    @Test
    void largeBodiesAtOnceAreTakenOrToldToRetry() throws Exception {
        String objects = "{\"sessionId\":\"none\",\"x\":[" + Boundary.times(100_000, "{}") + "]}";
        byte[] body = RequestBoundaries.padded(objects, FeedLimits.BODY_BYTES).getBytes(UTF_8);
        ExecutorService senders = Executors.newFixedThreadPool(32);
        Callable<Api.Reply> sending = () -> server.admin.send("POST", "/api/session/batch", body);
        List<Integer> statuses = new ArrayList<>();
        try {
            for (Future<Api.Reply> sent : senders.invokeAll(Collections.nCopies(32, sending))) {
                Api.Reply reply = sent.get();
                statuses.add(reply.status());
                assertThat(reply.text())
                        .containsAnyOf("\"ack\"", "limit of 32 MiB at once. Send this again\",\"retry\":true");
            }
        } finally {
            senders.shutdownNow();
        }
        assertThat(statuses).contains(200).isSubsetOf(200, 503);
    }

    @Test
    void crewsOfStrangersCostNoMoreThanTheirSeats() throws IOException {
        String rows = Boundary.each(
                256,
                frame -> "[[0,0],0,1,[" + Boundary.each(250, seat -> "%d%03d%03d".formatted(1, frame, seat)) + "]]");
        String vehicles = Boundary.each(
                4, vehicle -> "{'positions':[" + rows.replaceAll("\\b1(?=\\d{6})", "" + (vehicle + 1)) + "]}");

        assertThat(server.upload("{'entities':[" + vehicles + "]}").status()).isEqualTo(201);
    }

    @Test
    @Order(Integer.MAX_VALUE)
    void afterwardsTheSlowSendersAreCutOffAndItStillRecords() throws IOException {
        assertThat(heads.awaitAnswers()).allSatisfy(answer -> assertThat(answer).doesNotContain(" 200 "));
        assertThat(signIns.awaitAnswers()).anyMatch(answer -> answer.contains(" 408 "));
        assertThat(frames.awaitAnswers())
                .anyMatch(answer -> answer.contains("limit of 150 unfinished bodies"))
                .anyMatch(answer -> answer.contains("limit of 4 KiB a second"));
        server.assertStillRecords();
    }
}
