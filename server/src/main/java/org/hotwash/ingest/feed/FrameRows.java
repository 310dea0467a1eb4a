package org.hotwash.ingest.feed;

import java.util.ArrayList;
import java.util.List;
import org.hotwash.io.bytes.ByteReader;
import org.hotwash.io.json.JsonValues;
import org.hotwash.mission.Kind;
import org.hotwash.mission.Life;
import org.hotwash.mission.Position;
import org.hotwash.mission.ProfileChange;
import org.hotwash.mission.Sample;
import org.hotwash.mission.Seat;
import org.hotwash.mission.Update;
import org.hotwash.mission.Warnings;

/** Gathers the rows of one baseline {@code frames} request, and holds the rules for what their numbers mean. */
final class FrameRows {
    static final String DROPPED = "Rows dropped for having the wrong shape or a number that is not finite";

    private final Update.Start start;
    private final List<Sample> samples = new ArrayList<>();
    private final List<ProfileChange> changes = new ArrayList<>();
    private final Warnings warnings = new Warnings();

    /** What units and vehicles have in common. */
    record Head(int id, Position position, int bearing, Life life) {}

    FrameRows(Update.Start start) {
        this.start = start;
    }

    /** A number that is out of range is an {@link IllegalArgumentException}, here and in {@link #id}. */
    Position position(double first, double second, double third) {
        return start.axes().ofMetres(first, second, third);
    }

    static Head head(int id, Position position, double bearing, double life) {
        return new Head(id, position, (int) (Math.round(bearing) % 360), Life.ofCode(id(life)));
    }

    static int id(double value) {
        return ByteReader.toUnsignedInt(JsonValues.index(value));
    }

    void addUnit(Head head, double vehicleId, String name, double isPlayer, String role) {
        samples.add(new Sample(head.id(), head.position(), head.bearing(), head.life(), vehicleId > 0, List.of()));
        changes.add(new ProfileChange(
                head.id(), Kind.UNIT, name, null, isPlayer != 0, null, null, role.isEmpty() ? null : role));
    }

    /** An occupant that the game does not track comes as -1. */
    static void addSeat(List<Seat> crew, double unit) {
        if (unit >= 0) {
            crew.add(new Seat(id(unit), Seat.Role.UNKNOWN));
        }
    }

    void addVehicle(Head head, List<Seat> crew) throws Refusal {
        samples.add(new Sample(head.id(), head.position(), head.bearing(), head.life(), false, FeedLimits.crew(crew)));
        changes.add(new ProfileChange(head.id(), Kind.VEHICLE, null, null, null, null, null, null));
    }

    void drop() {
        warnings.add(DROPPED);
    }

    List<Update> toUpdates(int frame) {
        Update rows = new Update.Frame(frame, start.info().nominalMs(frame), false, samples, changes, List.of());
        return CommonMessages.withWarnings(List.of(rows), warnings);
    }
}
