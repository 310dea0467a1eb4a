package org.hotwash.simulator.staging;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Entity;
import org.hotwash.mission.Event;
import org.hotwash.mission.Kind;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.Position;
import org.hotwash.mission.Profile;
import org.hotwash.mission.Sample;
import org.hotwash.mission.Seat;
import org.hotwash.mission.Snapshot;
import org.hotwash.simulator.math.Point;
import org.hotwash.testing.Recorded;

/** Who records a staged operation, and so what the recording leaves out. */
public enum Recorder {
    /** A frame a second, heights above the sea, hits, blasts, treatments and leaders. */
    MOD(1),
    /** A frame every 5 s, to which events are rounded, and heights above the ground or the sea's bed. */
    OCAP(5),
    /** The same, without heights. */
    FLAT_OCAP(5);

    private final int frameSeconds;

    Recorder(int frameSeconds) {
        this.frameSeconds = frameSeconds;
    }

    Position positionOf(Point point, double height) {
        double ground = this == FLAT_OCAP ? 0 : Land.heightAt(point);
        double up = this == FLAT_OCAP ? 0 : height + Math.max(0, this == MOD ? ground : -ground);
        return Position.ofMetres(point.east(), point.north(), up);
    }

    Event event(double seconds, Detail detail) {
        int frame = this == MOD ? (int) seconds : frameAfter(seconds);
        return new Event(frame, this == MOD ? (long) (1000 * seconds) : 1000L * frame * frameSeconds, detail);
    }

    void write(Stage stage, double endSeconds, Path file) throws IOException {
        int lastFrame = frameAfter(endSeconds);
        List<Snapshot> snapshots = IntStream.rangeClosed(0, lastFrame)
                .mapToObj(frame -> snapshot(stage.cast, frame))
                .toList();
        List<Entity> entities =
                stage.cast.stream().map(actor -> entity(actor, lastFrame)).toList();
        List<Event> events = stage.events.stream()
                .sorted(Comparator.comparingLong(Event::ms))
                .toList();
        Recorded.write(
                file,
                MissionInfo.unknown(Instant.EPOCH).retimed(frameSeconds, Instant.EPOCH),
                entities,
                snapshots,
                events);
    }

    private int frameAfter(double seconds) {
        return (int) Math.ceil(seconds / frameSeconds);
    }

    private Snapshot snapshot(List<Actor> cast, int frame) {
        double seconds = frame * frameSeconds;
        List<Actor> present =
                cast.stream().filter(actor -> actor.isPresentAt(seconds)).toList();
        Map<Actor, List<Seat>> crews = new HashMap<>();
        for (Actor actor : present) {
            Actor vehicle = actor.vehicleAt(seconds);
            if (vehicle != null) {
                List<Seat> crew = crews.computeIfAbsent(vehicle, empty -> new ArrayList<>());
                Seat.Role role = crew.isEmpty() ? Seat.Role.DRIVER : Seat.Role.PASSENGER;
                crew.add(new Seat(actor.id, this == MOD ? role : Seat.Role.UNKNOWN));
            }
        }
        List<Sample> rows = new ArrayList<>();
        for (Actor actor : present) {
            Actor.Key key = actor.at(seconds);
            rows.add(new Sample(
                    actor.id,
                    positionOf(key.at(), key.height()),
                    (int) key.bearing(),
                    actor.lifeAt(seconds),
                    actor.vehicleAt(seconds) != null,
                    crews.getOrDefault(actor, List.of())));
        }
        return new Snapshot(frame, 1000L * frame * frameSeconds, rows);
    }

    private Entity entity(Actor actor, int lastFrame) {
        int first = frameAfter(actor.appears);
        int last = Math.min(lastFrame, frameAfter(actor.leaves) - 1);
        Profile is = actor.profile;
        List<Entity.Change> profiles = new ArrayList<>(List.of(new Entity.Change(first, is)));
        if (this == MOD && actor.squad != null) {
            IntStream.rangeClosed(first, Math.min(last, frameAfter(actor.dies) - 1))
                    .filter(frame -> actor.squad.isLedBy(actor, frame))
                    .findFirst()
                    .ifPresent(frame -> {
                        profiles.removeIf(change -> change.frame() == frame);
                        profiles.add(new Entity.Change(
                                frame,
                                new Profile(
                                        is.name(), is.uid(), is.player(), is.faction(), is.group(), is.role(), true)));
                    });
        }
        return new Entity(actor.id, actor.squad == null ? Kind.VEHICLE : Kind.UNIT, first, last, profiles);
    }
}
