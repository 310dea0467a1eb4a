package org.hotwash.debrief;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.hotwash.mission.Corrections;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Entity;
import org.hotwash.mission.Event;
import org.hotwash.mission.Kind;
import org.hotwash.mission.Life;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.Position;
import org.hotwash.mission.Profile;
import org.hotwash.mission.Sample;
import org.hotwash.mission.Seat;
import org.hotwash.mission.Snapshot;
import org.hotwash.mission.verdict.Verdicts;
import org.hotwash.recording.PackageReader;
import org.hotwash.recording.PackageVerdicts;
import org.hotwash.terrain.PlaceName;
import org.hotwash.testing.Recorded;
import org.jspecify.annotations.Nullable;

/** A small recording told second by second. Whatever is placed stays as it is until it is told otherwise. */
final class Scene {
    /** The mission's clock has run this long when the recording starts. */
    static final long FIRST_MS = 90_000;

    final List<PlaceName> places = new ArrayList<>();

    Corrections corrections = Corrections.NONE;

    @Nullable
    MappedGround ground;

    private final Path file;
    private final Map<Integer, Kind> kinds = new TreeMap<>();
    private final Map<Integer, List<Entity.Change>> profiles = new HashMap<>();
    private final Map<Integer, Sample> rows = new TreeMap<>();
    private final List<Snapshot> snapshots = new ArrayList<>();
    private final List<Event> events = new ArrayList<>();
    private int frame;

    Scene(Path folder) {
        file = folder.resolve("scene.zip");
    }

    /** A player without a UID. The squad is as {@code WEST Alpha}. */
    Scene player(int id, String name, String squad, double east, double north) {
        return is(id, name, "", true, squad).at(id, east, north);
    }

    /** Soldiers of the AI with these ids, each five metres east of the last. */
    Scene squad(String squad, int firstId, int count, double east, double north) {
        for (int i = 0; i < count; i++) {
            is(firstId + i, "AI " + (firstId + i), "", false, squad).at(firstId + i, east + 5 * i, north);
        }
        return this;
    }

    Scene is(int id, String name, String uid, boolean player, String squad) {
        String[] parts = squad.split(" ", 2);
        return declare(id, Kind.UNIT, new Profile(name, uid, player, parts[0], parts[1], "Rifleman"));
    }

    Scene is(int id, Profile profile) {
        return declare(id, Kind.UNIT, profile);
    }

    Scene vehicle(int id, String name, String role, double east, double north, int... crew) {
        declare(id, Kind.VEHICLE, new Profile(name, "", false, "", "", role));
        Position position = Position.ofMetres(east, north, 5);
        List<Seat> seats = Arrays.stream(crew)
                .mapToObj(unit -> new Seat(unit, Seat.Role.UNKNOWN))
                .toList();
        rows.put(id, new Sample(id, position, 0, Life.ALIVE, false, seats));
        seats.forEach(seat -> rows.put(seat.unit(), new Sample(seat.unit(), position, 0, Life.ALIVE, true, List.of())));
        return this;
    }

    /** On foot, alive, and facing north. */
    Scene at(int id, double east, double north) {
        rows.put(id, new Sample(id, Position.ofMetres(east, north, 5), 0, Life.ALIVE, false, List.of()));
        return this;
    }

    Scene raise(int id, double up) {
        Position at = rows.get(id).position();
        rows.put(id, rows.get(id).at(Position.ofMetres(at.east() / 100.0, at.north() / 100.0, up)));
        return this;
    }

    Scene remove(int... ids) {
        Arrays.stream(ids).forEach(rows::remove);
        return this;
    }

    Scene turns(int id, Life life) {
        Sample was = rows.get(id);
        rows.put(id, new Sample(id, was.position(), was.bearing(), life, was.mounted(), was.crew()));
        return this;
    }

    Scene shoots(int shooter, double east, double north) {
        return event(new Detail.Shot(shooter, "Rifle", null, Position.ofMetres(east, north, 5)));
    }

    /** With a shot, and with the victim dead in the same frame, as OCAP files have it. */
    Scene kills(int attacker, int... victims) {
        for (int victim : victims) {
            event(new Detail.Shot(attacker, "Rifle", null, rows.get(victim).position()));
            dies(victim, attacker);
        }
        return this;
    }

    Scene dies(int victim, @Nullable Integer attacker) {
        return turns(victim, Life.DEAD).event(new Detail.Killed(victim, attacker, "Rifle", null));
    }

    Scene event(Detail detail) {
        events.add(new Event(frame, FIRST_MS + frame * 1000L, detail));
        return this;
    }

    Scene until(int second) {
        for (; frame < second; frame++) {
            snapshots.add(new Snapshot(frame, FIRST_MS + frame * 1000L, List.copyOf(rows.values())));
        }
        return this;
    }

    Debrief debrief() throws IOException {
        return analyse(false).debrief();
    }

    Analysis analyse(boolean hideKills) throws IOException {
        try (PackageReader source = open()) {
            Analysis analysis = Analysis.of(
                    source,
                    PackageVerdicts.of(source),
                    Gazetteer.of(places, List.of(), null).on(ground),
                    hideKills);
            StoryTruth.check(analysis.debrief());
            return PersonTruth.check(analysis);
        }
    }

    Verdicts verdicts() throws IOException {
        try (PackageReader source = open()) {
            return PackageVerdicts.of(source);
        }
    }

    /** The current second is the last. */
    private PackageReader open() throws IOException {
        if (Files.notExists(file)) {
            until(frame + 1);
            List<Entity> entities = kinds.keySet().stream()
                    .map(id -> new Entity(
                            id, kinds.get(id), profiles.get(id).get(0).frame(), frame - 1, profiles.get(id)))
                    .toList();
            Recorded.write(file, MissionInfo.unknown(Instant.EPOCH), entities, snapshots, events);
        }
        return PackageReader.open(file).correctedBy(corrections);
    }

    private Scene declare(int id, Kind kind, Profile profile) {
        kinds.put(id, kind);
        List<Entity.Change> changes = profiles.computeIfAbsent(id, absent -> new ArrayList<>());
        changes.removeIf(change -> change.frame() == frame);
        if (changes.isEmpty() || !changes.get(changes.size() - 1).profile().equals(profile)) {
            changes.add(new Entity.Change(frame, profile));
        }
        return this;
    }
}
