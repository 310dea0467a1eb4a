package org.hotwash.export;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Entity;
import org.hotwash.mission.Event;
import org.hotwash.mission.Kind;
import org.hotwash.mission.Life;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.Pose;
import org.hotwash.mission.Position;
import org.hotwash.mission.Profile;
import org.hotwash.mission.Sample;
import org.hotwash.mission.Seat;
import org.hotwash.mission.Snapshot;
import org.hotwash.testing.Recorded;

/**
 * A small package with awkward text in it, whose clock starts at five seconds and whose tracks fill two chunks.
 *
 * <p>Unit 1 walks a metre east each second, but rests from 10 to 20. From 22 it trades shots with unit 2, and at 30 kills it. Unit 3 is away from 40 to
 * 49, and is then aboard a tank, which tilts from 70 on. At 80 unit 1 bandages it.
 */
final class Skirmish {
    static final String TITLE = "</title><script>alert(1)</script> [Raid](x), | @everyone";
    static final String SHOOTER = "=Иван, \"<b>\" | \\";
    static final String UID = "76561198000000001";
    static final String CHAT = "a private word";
    static final int FRAMES = 300;

    private static final long FIRST_MS = 5_000;

    private Skirmish() {}

    static Path write(Path folder) throws IOException {
        MissionInfo mission = new MissionInfo(
                TITLE, "", "altis", "", "arma3", "", "", 1, Instant.parse("2026-03-01T19:00:00Z"), List.of());
        List<Entity> entities = List.of(
                entity(1, Kind.UNIT, new Profile(SHOOTER, UID, true, "WEST", "Alpha;@SUM(1)", "Rifleman")),
                entity(2, Kind.UNIT, new Profile("Guard\nTwo", "", true, "EAST", "-Red", "")),
                entity(3, Kind.UNIT, new Profile("Driver", "", false, "EAST", "-Red", "")),
                entity(4, Kind.VEHICLE, new Profile("T-72", "", false, "", "", "tank")));
        List<Event> events = new ArrayList<>(List.of(event(5, new Detail.Chat(SHOOTER, UID, "side", CHAT))));
        for (int shot = 0; shot < 40; shot++) {
            events.add(event(22 + shot / 5, shot % 2 == 0 ? shot(1, 1100) : shot(2, 1015)));
        }
        events.add(event(30, shot(1, 1100)));
        events.add(event(30, new Detail.Killed(2, 1, "Rifle", 8_000)));
        events.add(event(60, new Detail.Explosion(Position.ofMetres(1050, 2050, 12), null, "", 500)));
        events.add(event(80, new Detail.Treated(3, 1, "bandage", "")));
        List<Snapshot> snapshots =
                IntStream.range(0, FRAMES).mapToObj(Skirmish::snapshot).toList();
        return Recorded.write(folder.resolve("skirmish.zip"), mission, entities, snapshots, events);
    }

    /** Where unit 1 is. */
    static int eastAt(int second) {
        return 1000 + (second <= 10 ? second : Math.max(10, second - 10));
    }

    private static Snapshot snapshot(int frame) {
        List<Sample> samples = new ArrayList<>();
        samples.add(new Sample(1, Position.ofMetres(eastAt(frame), 2000, 12), 90, Life.ALIVE, false, List.of()));
        samples.add(new Sample(
                2, Position.ofMetres(1100, 2000, 12), 270, frame < 30 ? Life.ALIVE : Life.DEAD, false, List.of()));
        Position depot = Position.ofMetres(1200, 2100, 12);
        if (frame < 40 || frame >= 50) {
            samples.add(new Sample(3, depot, 0, Life.ALIVE, frame >= 50, List.of()));
        }
        samples.add(new Sample(
                4,
                depot,
                0,
                Life.ALIVE,
                false,
                frame >= 50 ? List.of(new Seat(3, Seat.Role.DRIVER)) : List.of(),
                Pose.of(Pose.Stance.UNKNOWN, frame >= 70 ? new Pose.Attitude(7, -3) : null, null)));
        return new Snapshot(frame, FIRST_MS + frame * 1000L, samples);
    }

    private static Entity entity(int id, Kind kind, Profile profile) {
        return new Entity(id, kind, 0, FRAMES - 1, List.of(new Entity.Change(0, profile)));
    }

    private static Detail shot(int shooter, int east) {
        return new Detail.Shot(shooter, "Rifle", null, Position.ofMetres(east, 2000, 0));
    }

    private static Event event(int frame, Detail detail) {
        return new Event(frame, FIRST_MS + frame * 1000L, detail);
    }
}
