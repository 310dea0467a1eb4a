package org.hotwash.limits;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.hotwash.limits.Boundary.each;
import static org.hotwash.limits.Boundary.texts;
import static org.hotwash.limits.Boundary.times;
import static org.hotwash.limits.RequestBoundaries.nested;
import static org.hotwash.limits.RequestBoundaries.padded;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hotwash.formats.ImportLimits;
import org.hotwash.fuzz.Seeds;
import org.hotwash.io.bytes.Gzip;
import org.hotwash.recording.Manifest;
import org.hotwash.testing.Game;
import org.hotwash.testing.Zips;

/** The limits on imported files. */
final class FileBoundaries {
    static final String EMPTY_OCAP = "{'entities':[]}";

    private static final String NAMES = "names.json.gz";
    private static final String EVENTS = "events/00000.json.gz";

    private FileBoundaries() {}

    static Stream<Boundary> cheap() {
        return Stream.of(
                new Boundary(
                        "layers of gzip",
                        ImportLimits.GZIP_LAYERS,
                        "limit of 3",
                        (server, size) -> server.upload(Stream.iterate(bytes(EMPTY_OCAP), Gzip::of)
                                .skip(size)
                                .findFirst()
                                .orElseThrow())),
                new Boundary(
                        "OCAP depth", ImportLimits.DEPTH, (server, size) -> event(server, "0,'x'," + nested(size - 3))),
                new Boundary(
                        "OCAP text",
                        ImportLimits.TEXT_CHARACTERS,
                        (server, size) -> event(server, "0,'x','" + "t".repeat(size) + "'")),
                new Boundary("OCAP event's frame", ImportLimits.FRAME, (server, size) -> event(server, size + ",'x'")),
                new Boundary(
                        "OCAP crew",
                        ImportLimits.CREW,
                        (server, size) -> rows(server, "[[0,0],0,1,[" + each(size, unit -> "1" + unit) + "]]")),
                new Boundary(
                        "Athena depth",
                        ImportLimits.DEPTH,
                        (server, size) -> athena(server, "'x':" + nested(size - 3))),
                new Boundary(
                        "package's frame",
                        ImportLimits.FRAME,
                        (server, size) -> edited(
                                server,
                                Manifest.ENTRY,
                                json -> json.replaceFirst("(?s)(\"events\".*?\"lastFrame\" : )\\d+", "$1" + size))),
                new Boundary(
                        "block",
                        32 << 20,
                        "limit of 32 MiB",
                        (server, size) -> edited(server, EVENTS, json -> padded(json, size))));
    }

    /** These are quickly refused, and take seconds to reach. */
    static Stream<Boundary> dear() {
        return Stream.of(
                new Boundary(
                        "OCAP range",
                        ImportLimits.FRAME,
                        (server, size) -> rows(server, "[[0,0],0,1,[],[0," + size + "]]")),
                new Boundary(
                        "OCAP event's values",
                        ImportLimits.ITEM_TOKENS,
                        (server, size) ->
                                event(server, "0,'x'," + "0,".repeat(size % 2 + 1) + times((size - 4) / 2, "{}"))),
                new Boundary(
                        "OCAP names",
                        ImportLimits.NAME_CHARACTERS,
                        (server, size) -> server.upload(texts(size, 1 << 20, "n")
                                .collect(Collectors.joining("'},{'name':'", "{'entities':[{'name':'", "'}]}")))),
                new Boundary(
                        "OCAP seats",
                        ImportLimits.SEATS,
                        (server, size) -> rows(
                                server,
                                each((size + 249) / 250, row -> "[[0,0],0,1,[" + times(250, "" + row % 2) + "]]"))),
                new Boundary(
                        "OCAP entities",
                        ImportLimits.ENTITIES,
                        (server, size) -> server.upload("{'entities':[" + times(size, "{'name':'n'}") + "]}")),
                new Boundary(
                        "Athena frame",
                        ImportLimits.ENTITIES,
                        (server, size) -> athena(server, "'Units':[" + times(size, "{}") + "]")),
                new Boundary(
                        "table",
                        64 << 20,
                        "limit of 64 MiB",
                        (server, size) -> edited(server, NAMES, json -> padded(json, size))));
    }

    /** Small files that would each have taken many times the heap. */
    static Stream<Boundary> bombs() {
        return Stream.of(
                new Boundary(
                        "empty objects in an Athena frame",
                        ImportLimits.ITEM_TOKENS,
                        (server, size) -> athena(server, "'x':[" + times(2 * size, "{}") + "]")),
                new Boundary(
                        "empty objects in a block",
                        3_000_000,
                        (server, size) -> edited(server, EVENTS, json -> "[" + times(2 * size, "{}") + "]")),
                new Boundary(
                        "empty names",
                        3_000_000,
                        (server, size) -> edited(server, NAMES, json -> "[" + times(2 * size, "{}") + "]")),
                new Boundary(
                        "package's rows",
                        ImportLimits.ROWS,
                        (server, size) -> edited(
                                server,
                                Manifest.ENTRY,
                                json -> json.replaceFirst("\"count\" : \\d+", "\"count\":" + size))),
                new Boundary(
                        "OCAP rows",
                        ImportLimits.ROWS,
                        (server, size) -> server.upload("{'entities':["
                                + times(size / 1_000_000 + 1, "{'positions':[[[0,0],0,1,[],[1,1000000]]]}") + "]}")),
                new Boundary(
                        "entries that a zip claims",
                        8,
                        "limit of 8 MiB",
                        (server, size) -> server.upload(zipClaiming(500_000_000))));
    }

    /** Only the three end records of a ZIP64 file. */
    private static byte[] zipClaiming(long entries) {
        ByteBuffer zip = ByteBuffer.allocate(98).order(ByteOrder.LITTLE_ENDIAN);
        zip.putInt(0, 0x06064b50).putLong(4, 44).putLong(24, entries).putLong(32, entries);
        zip.putInt(56, 0x07064b50);
        return zip.putInt(76, 0x06054b50).putInt(84, -1).array();
    }

    static Game.Reply event(CappedServer server, String values) throws IOException {
        return server.upload("{'entities':[],'events':[[" + values + "]]}");
    }

    static Game.Reply rows(CappedServer server, String rows) throws IOException {
        return server.upload("{'entities':[{'positions':[" + rows + "]}]}");
    }

    private static Game.Reply athena(CappedServer server, String keys) throws IOException {
        return server.uploadZip(Map.of("1.json", bytes("{'Children':[{" + keys + "}]}")));
    }

    private static Game.Reply edited(CappedServer server, String entry, UnaryOperator<String> change)
            throws IOException {
        Map<String, byte[]> entries = Zips.read(Seeds.recording(server.folder));
        boolean gzipped = entry.endsWith(".gz");
        byte[] json = gzipped ? Zips.gunzip(entries.get(entry)) : entries.get(entry);
        byte[] changed = change.apply(new String(json, UTF_8)).getBytes(UTF_8);
        entries.put(entry, gzipped ? Gzip.of(changed) : changed);
        return server.uploadZip(entries);
    }

    private static byte[] bytes(String json) {
        return Game.json(json).getBytes(UTF_8);
    }
}
