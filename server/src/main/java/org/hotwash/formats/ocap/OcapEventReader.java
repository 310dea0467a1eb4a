package org.hotwash.formats.ocap;

import static org.hotwash.io.json.JsonValues.index;
import static org.hotwash.io.json.JsonValues.number;
import static org.hotwash.io.json.JsonValues.position;
import static org.hotwash.io.json.JsonValues.text;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import java.util.Map;
import java.util.Set;
import org.hotwash.io.json.Json;
import org.hotwash.mission.Axes;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Position;
import org.hotwash.mission.Warnings;
import org.jspecify.annotations.Nullable;

/** Reads an event of the form {@code [frame, type, ...]}. One that it cannot interpret is kept as it came. */
public final class OcapEventReader {
    /** The types that OCAP players take apart, and fail on if they are malformed. */
    public static final Set<String> INTERPRETED = Set.of(
            "killed",
            "hit",
            "fired",
            "connected",
            "disconnected",
            "endMission",
            "generalEvent",
            "captured",
            "contested");

    private OcapEventReader() {}

    /** Null if it has no type. */
    public static @Nullable Detail read(JsonNode event, Axes axes, Warnings warnings) {
        if (!event.path(1).isTextual()) {
            warnings.add("warning.eventsDropped.noType");
            return null;
        }
        String type = event.get(1).textValue();
        Detail detail = interpret(type, event, axes);
        if (detail != null) {
            return detail;
        }
        if (INTERPRETED.contains(type)) {
            warnings.add("warning.malformedEvents", Map.of("type", type));
        }
        return new Detail.Other(type, event.valueStream().skip(2).toList());
    }

    private static @Nullable Detail interpret(String type, JsonNode event, Axes axes) {
        JsonNode first = event.path(2);
        return switch (type) {
            case "killed", "hit" -> attack(type.equals("killed"), event);
            case "fired" ->
                index(first) < 0 ? null : new Detail.Shot(index(first), "", null, position(event.path(3), axes));
            case "connected" -> new Detail.Connected(text(first), "");
            case "disconnected" -> new Detail.Disconnected(text(first), "");
            case "endMission" ->
                first.isArray()
                        ? new Detail.Outcome(text(first.path(0)), text(first.path(1)))
                        : new Detail.Outcome("", text(first));
            case "generalEvent" -> new Detail.Note(first.isContainerNode() ? first.toString() : text(first));
            case "captured", "contested" -> first.isArray() ? objective(type.equals("contested"), first, axes) : null;
            default -> null;
        };
    }

    private static @Nullable Detail attack(boolean lethal, JsonNode event) {
        int victim = index(event.path(2));
        if (victim < 0) {
            return null;
        }
        if (event.path(3).isNumber() && event.path(4).isTextual()) {
            // The flat form, which has the attacker first.
            ArrayNode usual = Json.MAPPER.createArrayNode().addNull().addNull().add(event.get(3));
            usual.addArray().add(victim).add(event.get(4));
            return attack(lethal, usual.add(event.get(5)));
        }
        JsonNode by = event.path(3);
        int attackerId = index(by.path(0));
        Integer attacker = attackerId < 0 ? null : attackerId;
        double metres = number(event.path(4));
        Integer distance = metres >= 0 && metres * 100 <= Position.LIMIT ? (int) Math.round(metres * 100) : null;
        return lethal
                ? new Detail.Killed(victim, attacker, text(by.path(1)), distance)
                : new Detail.Hit(victim, attacker, text(by.path(1)), distance);
    }

    /** Older writers put a colour before the position. */
    private static Detail objective(boolean contested, JsonNode items, Axes axes) {
        boolean hasColour = !items.path(3).isArray();
        return new Detail.Objective(
                text(items.path(0)),
                text(items.path(1)),
                text(items.path(2)),
                hasColour ? text(items.path(3)) : "",
                contested,
                position(items.path(hasColour ? 4 : 3), axes));
    }
}
