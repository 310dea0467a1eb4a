package org.hotwash.limits;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hotwash.formats.ImportLimits;
import org.hotwash.ingest.feed.FeedLimits;
import org.hotwash.io.bytes.ByteWriter;
import org.hotwash.io.bytes.Gzip;
import org.hotwash.testing.Game;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The limits that take too long to reach for every run of the suite. */
@EnabledIfSystemProperty(
        named = "hotwash.slow",
        matches = "true",
        disabledReason = "it takes minutes, so it needs -Dhotwash.slow=true")
@Tag("slow")
class DearLimitsTest {
    private static final int MEBIBYTE = 1 << 20;

    static Stream<Boundary> boundaries() {
        return FileBoundaries.dear();
    }

    static Stream<Boundary> dearest() {
        return Stream.of(
                new Boundary(
                        "feed entities",
                        FeedLimits.ENTITIES,
                        (server, size) -> server.feed(
                                "entities", "'entities':[" + Boundary.each(size, id -> "{'id':" + id + "}") + "]")),
                new Boundary(
                        "expanded mebibytes",
                        ImportLimits.EXPANDED_BYTES / MEBIBYTE,
                        (server, size) -> server.upload(expandingTo(size))),
                new Boundary(
                        "events",
                        ImportLimits.EVENTS,
                        (server, size) -> server.upload("{'entities':[{'name':'n','framesFired':["
                                + Boundary.each(size, shot -> "[" + shot / 500 + ",[0,0]]") + "]}]}")),
                new Boundary(
                        "millions of rows",
                        ImportLimits.ROWS / 1_000_000,
                        "limit of " + ImportLimits.ROWS,
                        (server, size) -> server.upload("{'entities':["
                                + Boundary.times(size, "{'positions':[[[0,0],0,1,[],[1,1000000]]]}") + "]}")));
    }

    /** Members of a gzip file read as one. */
    private static byte[] expandingTo(int mebibytes) {
        byte[] blank = Gzip.of(" ".repeat(MEBIBYTE).getBytes(UTF_8));
        ByteWriter file = new ByteWriter();
        IntStream.range(1, mebibytes).forEach(member -> file.raw(blank));
        return file.raw(Gzip.of(Game.json(RequestBoundaries.padded(FileBoundaries.EMPTY_OCAP, MEBIBYTE))
                        .getBytes(UTF_8)))
                .toArray();
    }

    @ParameterizedTest
    @MethodSource({"boundaries", "dearest"})
    void aLimitHoldsFromBothSides(Boundary boundary, @TempDir Path folder) throws IOException {
        try (CappedServer server = new CappedServer(folder, 256)) {
            boundary.assertTakenAtTheLimit(server);
            boundary.assertRefusedPastIt(server);
            server.assertStillRecords();
        }
    }
}
