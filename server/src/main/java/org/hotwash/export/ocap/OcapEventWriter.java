package org.hotwash.export.ocap;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.IntNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import java.util.function.IntUnaryOperator;
import org.hotwash.formats.ocap.OcapEventReader;
import org.hotwash.io.json.Json;
import org.hotwash.mission.Detail;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.Position;
import org.jspecify.annotations.Nullable;

/** Writes an event in the form {@code [frame, type, ...]}, as every OCAP player reads it. The operator gives an entity's id in the output, or -1 if it is not there. */
public record OcapEventWriter(MissionInfo mission, IntUnaryOperator ids) {
    private static final int NOBODY = -1;

    /** Null for an event that the format cannot hold. */
    public @Nullable ArrayNode write(int frame, Detail detail) {
        ArrayNode out = Json.MAPPER.createArrayNode().add(frame);
        if (detail instanceof Detail.Attack attack) {
            return attack(out.add(detail instanceof Detail.Killed ? "killed" : "hit"), attack);
        } else if (detail instanceof Detail.Connected connected) {
            return out.add("connected").add(connected.name());
        } else if (detail instanceof Detail.Disconnected disconnected) {
            return out.add("disconnected").add(disconnected.name());
        } else if (detail instanceof Detail.Note note) {
            return out.add("generalEvent").add(note.text());
        } else if (detail instanceof Detail.Outcome outcome) {
            out.add("endMission").addArray().add(side(outcome.winner())).add(outcome.message());
            return out;
        } else if (detail instanceof Detail.Objective objective) {
            // OCAP has no word for holding, so that shows only in the objective's marker.
            return objective.contested() || objective.captures() ? objective(out, objective) : null;
        } else if (detail instanceof Detail.Other other && !OcapEventReader.INTERPRETED.contains(other.name())) {
            return out.add(other.name()).addAll(other.values());
        }
        return null;
    }

    private @Nullable ArrayNode attack(ArrayNode out, Detail.Attack attack) {
        int victim = ids.applyAsInt(attack.victim());
        if (victim == NOBODY) {
            return null;
        }
        Integer attacker = attack.attacker();
        Integer distance = attack.distance();
        out.add(victim)
                .addArray()
                .add(attacker == null ? NOBODY : ids.applyAsInt(attacker))
                .add(weaponText(attack));
        return out.add(distance == null ? IntNode.valueOf(-1) : metres(distance));
    }

    /** As OCAP2's own mod writes it. */
    private static String weaponText(Detail.Attack attack) {
        return attack.mount()
                + (attack.mount().isEmpty() || attack.weapon().isEmpty() ? "" : ": ")
                + attack.weapon()
                + (attack.magazine().isEmpty() ? "" : " [" + attack.magazine() + "]");
    }

    /** The 2025 player fails on a capture without a colour; {@code contested} has only ever lacked one. */
    private ArrayNode objective(ArrayNode out, Detail.Objective objective) {
        String side = side(objective.faction());
        ArrayNode items =
                out.add(objective.contested() ? "contested" : "captured").addArray();
        items.add(objective.kind())
                .add(objective.name().isEmpty() ? objective.capturer() : objective.name())
                .add(side);
        if (!objective.contested()) {
            items.add(objective.colour().isEmpty() ? side.replace("GUER", "IND") : objective.colour());
        }
        items.add(position(requireNonNullElse(objective.position(), Position.ORIGIN)));
        return out;
    }

    private String side(String faction) {
        return faction.isEmpty() ? "" : mission.sideOf(faction).name();
    }

    public static ArrayNode position(Position position) {
        return Json.MAPPER
                .createArrayNode()
                .add(metres(position.east()))
                .add(metres(position.north()))
                .add(metres(position.up()));
    }

    /** Hundredths as a decimal, with no point where it is whole. */
    static JsonNode metres(int centimetres) {
        return centimetres % 100 == 0
                ? IntNode.valueOf(centimetres / 100)
                : JsonNodeFactory.instance.numberNode(centimetres / 100.0);
    }
}
