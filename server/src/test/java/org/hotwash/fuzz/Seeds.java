package org.hotwash.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.hotwash.export.athena.AthenaExport;
import org.hotwash.export.ocap.OcapExport;
import org.hotwash.ingest.feed.FeedBody;
import org.hotwash.ingest.feed.FeedRoute;
import org.hotwash.io.json.Json;
import org.hotwash.mission.Axes;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Event;
import org.hotwash.mission.Faction;
import org.hotwash.mission.Kind;
import org.hotwash.mission.Life;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.Position;
import org.hotwash.mission.ProfileChange;
import org.hotwash.mission.RecordingId;
import org.hotwash.mission.Remarks;
import org.hotwash.mission.Sample;
import org.hotwash.mission.Seat;
import org.hotwash.mission.Side;
import org.hotwash.mission.Update;
import org.hotwash.mission.assembly.Assembler;
import org.hotwash.recording.PackageReader;
import org.hotwash.recording.PackageWriter;
import org.hotwash.simulator.client.FeedEncoder;
import org.hotwash.testing.Zips;

/** One short mission with something of every kind, as Hotwash's own writers put it. */
public final class Seeds {
    static final Path TERRAIN = Path.of("src/test/resources/terrains/v1-cone.zip");

    private static final Position SPOT = new Position(1_050, 2_000, 300);
    private static final List<Detail> DETAILS = List.of(
            new Detail.Connected("Able", "uid-1"),
            new Detail.Shot(1, "M16", SPOT, Position.ORIGIN),
            new Detail.Marker("m", "line", "dot", "Go", "#FF0000", "", SPOT, List.of(SPOT, SPOT), 9, 5, 5, 50, "US", 1),
            new Detail.Killed(2, 1, "M16", 500),
            new Detail.Chat("Able", "uid-1", "side", "Жук"),
            new Detail.MarkerMoved("m", Position.ORIGIN, 90),
            new Detail.GameClock(LocalDateTime.of(1989, 5, 1, 6, 0), 2.0),
            new Detail.Objective("flag", "Hill", "US", "", false, SPOT),
            new Detail.Shot(2, "", null, SPOT),
            new Detail.MarkerRemoved("m"),
            new Detail.Other("custom", List.of(Json.MAPPER.createArrayNode().add(1))),
            new Detail.Outcome("US", "Won"));

    private Seeds() {}

    public static List<Update> updates() {
        List<Faction> factions = List.of(new Faction("US", "Army", "#0000FF", Side.WEST));
        List<Update> updates = new ArrayList<>(List.of(
                new Update.Start(
                        new MissionInfo("Seed", "", "everon", "", "reforger", "", "", 1, Instant.EPOCH, factions),
                        Axes.EAST_NORTH_UP),
                new Update.Declare(
                        0,
                        List.of(
                                new ProfileChange(1, Kind.UNIT, "Able", "uid-1", true, "US", "Alpha", "Medic"),
                                new ProfileChange(3, Kind.VEHICLE, "Ural", null, null, null, null, "truck")))));
        for (int frame = 0; frame < 4; frame++) {
            Position moving = new Position(frame * 510, 0, 0);
            List<Sample> rows = List.of(
                    new Sample(1, moving, 90, Life.ALIVE, true, List.of()),
                    new Sample(2, SPOT, frame, frame < 2 ? Life.ALIVE : Life.DEAD, false, List.of()),
                    new Sample(3, moving, 90, Life.ALIVE, false, List.of(new Seat(1, Seat.Role.DRIVER))));
            int now = frame;
            updates.add(new Update.Frame(frame, frame * 1000L, false, rows, List.of(), List.of()));
            updates.add(new Update.Events(
                    frame,
                    DETAILS.subList(frame * 3, frame * 3 + 3).stream()
                            .map(detail -> new Event(now, now * 1000L, detail))
                            .toList()));
        }
        updates.addAll(List.of(new Update.Control(4, false), new Update.Control(6, true), new Update.End("over")));
        return updates;
    }

    /** A request on each line: its route, a space and its body. */
    public static byte[] requests(FeedEncoder wire) {
        return updates().stream()
                .flatMap(update -> wire.write(List.of(update)).stream())
                .map(request -> request.route().path() + " " + new String(Json.bytes(request.body()), UTF_8))
                .collect(Collectors.joining("\n"))
                .getBytes(UTF_8);
    }

    /** Reads what {@link #requests} wrote. A line with no route is left out. */
    public static List<Map.Entry<FeedRoute, FeedBody>> requestsIn(byte[] input) {
        List<Map.Entry<FeedRoute, FeedBody>> requests = new ArrayList<>();
        for (String line : new String(input, ISO_8859_1).split("\n", -1)) {
            for (FeedRoute route : FeedRoute.values()) {
                if (line.startsWith(route.path())) {
                    byte[] body = line.substring(route.path().length()).getBytes(ISO_8859_1);
                    requests.add(Map.entry(route, new FeedBody(body)));
                }
            }
        }
        return requests;
    }

    public static Path recording(Path scratch) throws IOException {
        Path file = scratch.resolve("seed.zip");
        try (PackageWriter writer = new PackageWriter(file)) {
            Assembler assembler = new Assembler(writer, Assembler.Numbering.UNCHANGED);
            List<Update> updates = updates();
            updates.forEach(assembler::preview);
            for (Update update : updates) {
                assembler.accept(update);
            }
            Remarks remarks = assembler.finish("over", List.of());
            writer.finish(
                    RecordingId.ofContent(1), ((Update.Start) updates.get(0)).info(), remarks, assembler.entities());
        }
        return file;
    }

    static byte[] ocap(Path scratch) throws IOException {
        ByteArrayOutputStream gzipped = new ByteArrayOutputStream();
        try (PackageReader source = PackageReader.open(recording(scratch))) {
            OcapExport.write(source, gzipped, scratch);
        }
        return Zips.gunzip(gzipped.toByteArray());
    }

    public static Path athena(Path scratch) throws IOException {
        Path file = scratch.resolve("athena.zip");
        try (PackageReader source = PackageReader.open(recording(scratch));
                OutputStream out = Files.newOutputStream(file)) {
            AthenaExport.write(source, out);
        }
        return file;
    }
}
