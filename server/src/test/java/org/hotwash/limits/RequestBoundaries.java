package org.hotwash.limits;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hotwash.limits.Boundary.each;
import static org.hotwash.limits.Boundary.texts;
import static org.hotwash.limits.Boundary.times;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hotwash.ingest.feed.FeedLimits;
import org.hotwash.terrain.survey.Surveyor;
import org.hotwash.testing.Game;

/** The limits on requests: the feed's, the API's and the relay's. */
final class RequestBoundaries {
    private static final int AROUND_KEYS = "{'sessionId':'00001',}".length();

    private RequestBoundaries() {}

    static Stream<Boundary> ofFeed() {
        return Stream.of(
                new Boundary(
                        "feed body",
                        FeedLimits.BODY_BYTES,
                        "8 MiB",
                        (server, size) -> server.feed("events", padded("'events':[]", size - AROUND_KEYS))),
                new Boundary(
                        "feed tokens",
                        FeedLimits.TOKENS,
                        (server, size) -> server.feed(
                                "events", "'x':[" + "0,".repeat(size % 2 + 1) + times((size - 8) / 2, "{}") + "]")),
                new Boundary(
                        "feed depth",
                        FeedLimits.DEPTH,
                        (server, size) -> server.feed("events", "'events':[[0,'x'," + nested(size - 3) + "]]")),
                new Boundary(
                        "feed text",
                        FeedLimits.TEXT_CHARACTERS,
                        (server, size) ->
                                server.feed("entities", "'entities':[{'id':1,'name':'" + "ж".repeat(size) + "'}]")),
                new Boundary(
                        "feed event",
                        FeedLimits.EVENT_CHARACTERS,
                        (server, size) -> server.feed(
                                "events",
                                texts(size - "generalEvent".length(), 60_000, "\u0001")
                                        .collect(Collectors.joining("','", "'events':[[0,'generalEvent',['", "']]]")))),
                new Boundary(
                        "sessionId",
                        FeedLimits.SESSION_ID_CHARACTERS,
                        (server, size) -> server.post("start", "{'sessionId':'" + "s".repeat(size) + "'}")),
                new Boundary(
                        "factions",
                        FeedLimits.FACTIONS,
                        (server, size) -> server.post("start", "{'factions':[" + times(size, "{}") + "]}")),
                new Boundary(
                        "feed frame",
                        FeedLimits.FRAME,
                        (server, size) ->
                                server.feed("frames", "'frameNum':" + size + ",'units':[" + Game.unit(1, 0) + "]")),
                new Boundary(
                        "feed crew",
                        FeedLimits.CREW,
                        (server, size) -> server.feed(
                                "frames",
                                "'frameNum':0,'vehicles':[[9,[0,0,0],0,1,[" + each(size, unit -> "1" + unit) + "]]]")),
                new Boundary(
                        "survey piece",
                        Surveyor.PIECE_BYTES,
                        "2 MiB",
                        (server, size) -> server.post(
                                "survey",
                                padded("{'game':'arma3','terrain':{'bounds':[0,0,5,5],'probes':[1]}}", size))));
    }

    static Stream<Boundary> ofApi() {
        return Stream.of(
                new Boundary(
                        "JSON body", 1 << 20, "1 MiB", (server, size) -> edit(server, padded("{'title':'T'}", size))),
                new Boundary("title", 500, (server, size) -> edit(server, "{'title':'" + "t".repeat(size) + "'}")),
                new Boundary(
                        "page",
                        500,
                        (server, size) -> CappedServer.replyOf(server.admin.get("/api/recordings?limit=" + size))),
                new Boundary(
                        "search",
                        200,
                        (server, size) ->
                                CappedServer.replyOf(server.admin.get("/api/recordings?player=" + "p".repeat(size)))),
                new Boundary("form parts", 32, "form", RequestBoundaries::form),
                new Boundary("join line", 16 << 10, "limit of 16384 bytes", RequestBoundaries::join));
    }

    static String nested(int depth) {
        return "[".repeat(depth) + "]".repeat(depth);
    }

    static String padded(String text, int size) {
        return text + " ".repeat(size - text.length());
    }

    private static Game.Reply edit(CappedServer server, String json) throws IOException {
        String id = server.upload(FileBoundaries.EMPTY_OCAP).json().get("id").asText();
        return CappedServer.replyOf(server.admin
                .with("Content-Type", "application/json")
                .send("PATCH", "/api/recordings/" + id, Game.json(json).getBytes(UTF_8)));
    }

    private static Game.Reply form(CappedServer server, int parts) throws IOException {
        Map<String, String> fields =
                IntStream.range(1, parts).boxed().collect(Collectors.toMap(part -> "f" + part, part -> ""));
        return CappedServer.replyOf(server.admin.postForm(
                "/api/recordings", fields, Game.json(FileBoundaries.EMPTY_OCAP).getBytes(UTF_8)));
    }

    /** The relay's answer, with the status that HTTP would give it. */
    private static Game.Reply join(CappedServer server, int size) throws IOException {
        try (Socket socket = server.connect(server.relayPort(), padded(Game.json("{'type':'join'}"), size) + "\n")) {
            BufferedReader lines = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
            assertThat(lines.readLine()).contains("hello");
            String answer = String.valueOf(lines.readLine());
            return new Game.Reply(answer.contains("welcome") ? 200 : 400, answer);
        }
    }
}
