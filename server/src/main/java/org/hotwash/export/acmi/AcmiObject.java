package org.hotwash.export.acmi;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.hotwash.debrief.Debrief;
import org.hotwash.mission.Kind;
import org.hotwash.mission.Life;
import org.hotwash.mission.Position;
import org.hotwash.mission.Profile;
import org.hotwash.mission.Sample;
import org.hotwash.mission.Side;
import org.jspecify.annotations.Nullable;

/** A living unit or vehicle, and what the file has said of it so far, so that only changes are written. */
final class AcmiObject {

    private final AcmiWriter out;
    private final String id;
    private final Map<String, String> stated = new HashMap<>(Map.of("Visible", "1", "Disabled", "0"));
    private List<String> transform = List.of();
    private @Nullable Sample sample;
    private @Nullable Profile profile;

    private boolean resting;

    AcmiObject(AcmiWriter out) {
        this.out = out;
        id = out.newId();
    }

    String id() {
        return id;
    }

    @Nullable
    Position position() {
        return sample == null ? null : sample.position();
    }

    /** Tacview moves an object evenly between two samples, so the end of a rest must be written too. */
    void endRestBefore(Sample next) throws IOException {
        if (resting && moves(next)) {
            out.update(id, ",T=" + String.join("|", transform));
        }
    }

    void update(Sample next, Kind kind, Profile now, Debrief.@Nullable Force owner) throws IOException {
        StringBuilder changes = new StringBuilder();
        resting = !moves(next);
        if (!resting) {
            move(next, changes);
        }
        if (!now.equals(profile)) {
            describe(kind, now, changes);
        }
        if (owner != null) {
            state("Coalition", owner.name(), changes);
            state("Color", colour(owner.side()), changes);
        }
        state("Visible", next.mounted() ? "0" : "1", changes);
        state("Disabled", next.life() == Life.UNCONSCIOUS ? "1" : "0", changes);
        sample = next;
        profile = now;
        if (!changes.isEmpty()) {
            out.update(id, changes);
        }
    }

    private boolean moves(Sample next) {
        return sample == null
                || !sample.position().equals(next.position())
                || sample.bearing() != next.bearing()
                || !Objects.equals(sample.pose().attitude(), next.pose().attitude());
    }

    private void move(Sample next, StringBuilder changes) {
        List<String> moved = AcmiWriter.transform(
                next.position(), next.bearing(), next.pose().attitude());
        for (int part = 0; part < moved.size(); part++) {
            changes.append(part == 0 ? ",T=" : "|");
            if (transform.isEmpty() || !transform.get(part).equals(moved.get(part))) {
                changes.append(moved.get(part));
            }
        }
        transform = moved;
    }

    private void describe(Kind kind, Profile now, StringBuilder changes) {
        if (kind == Kind.VEHICLE) {
            state("Type", vehicleType(now.role()), changes);
            state("Name", now.name(), changes);
        } else {
            state("Type", "Ground+Light+Human+Infantry", changes);
            state("Name", now.job().isEmpty() ? "Infantry" : now.job(), changes);
            state("Pilot", now.name(), changes);
            state("Group", now.group(), changes);
        }
    }

    private void state(String property, String value, StringBuilder changes) {
        if (!value.equals(requireNonNullElse(stated.put(property, value), ""))) {
            changes.append(AcmiWriter.property(property, value));
        }
    }

    private static String vehicleType(String vehicleClass) {
        return switch (vehicleClass) {
            case "tank" -> "Ground+Heavy+Armor+Vehicle+Tank";
            case "apc" -> "Ground+Medium+Armor+Vehicle";
            case "heli" -> "Air+Rotorcraft";
            case "plane" -> "Air+FixedWing";
            case "sea" -> "Sea+Watercraft";
            case "parachute" -> "Ground+Light+Human+Air+Parachutist";
            default -> vehicleClass.startsWith("static") ? "Ground+Static" : "Ground+Vehicle";
        };
    }

    private static String colour(Side side) {
        return switch (side) {
            case WEST -> "Blue";
            case EAST -> "Red";
            case GUER -> "Green";
            case CIV -> "Violet";
        };
    }
}
