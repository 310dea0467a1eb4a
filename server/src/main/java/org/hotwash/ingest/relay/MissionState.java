package org.hotwash.ingest.relay;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.hotwash.ingest.feed.BatchReader;
import org.hotwash.io.json.EventJson;
import org.hotwash.io.json.Json;
import org.hotwash.io.json.JsonValues;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Event;
import org.hotwash.mission.Warnings;

/**
 * Folds a mission's lines into the few from which a client can go on: who and what is there, and where.
 *
 * <p>The assembler's carry would not do. A client may hold an earlier state, so it must hear of removals too, and it
 * gets the feed's own JSON, with keys that the model does not keep.
 */
final class MissionState {
    /** The baseline never removes anyone, so the oldest are forgotten. */
    private static final int MOST_OF_A_KIND = 20_000;

    private final Map<String, JsonNode> keptWhole = new LinkedHashMap<>();
    private final Map<Integer, ObjectNode> entities = new LinkedHashMap<>();
    private final Map<Integer, JsonNode> rows = new LinkedHashMap<>();
    private final Map<Integer, JsonNode> removed = new LinkedHashMap<>();
    private final Map<String, ObjectNode> markers = new LinkedHashMap<>();
    /** By type and subject. */
    private final Map<String, Map<List<String>, ObjectNode>> states = new LinkedHashMap<>();

    private boolean baseline;
    private int frame = -1;
    private long ms;
    private Instant at = Instant.EPOCH;

    void add(JsonNode line) {
        JsonNode message = line.path("message");
        baseline |= line.path("type").asText().equals("baseline");
        at = Instant.parse(line.path("at").asText());
        switch (message.path("kind").asText()) {
            case "start" -> keptWhole.put(keptWhole.containsKey("start") ? "tag" : "start", line);
            case "control" ->
                keptWhole.merge(
                        "control",
                        line,
                        (old, next) -> frameOf(next.path("message")) >= frameOf(old.path("message")) ? next : old);
            case "entities" -> message.path("entities").forEach(this::describe);
            case "frames" -> addFrame(message);
            case "events" -> message.path("events").forEach(this::addEvent);
            default -> {}
        }
    }

    private static int frameOf(JsonNode message) {
        return JsonValues.index(message.path("frameNum"));
    }

    private void describe(JsonNode entity) {
        if (entity instanceof ObjectNode keys) {
            entities.merge(JsonValues.index(keys.path("id")), keys, (old, changed) -> old.setAll(changed));
        }
    }

    private void addFrame(JsonNode message) {
        // A retry may bring an old frame again.
        if (frameOf(message) < frame) {
            return;
        }
        frame = frameOf(message);
        ms = Math.max(ms, message.path("ms").asLong());
        int scale = message.path("scale").asInt(1);
        for (JsonNode row : message.path("rows")) {
            if (row instanceof ArrayNode values && values.size() > 3) {
                for (int axis = 1; axis <= 3; axis++) {
                    values.set(axis, Math.round(values.get(axis).asDouble() * scale));
                }
                rows.put(JsonValues.index(values.get(0)), values);
                removed.remove(JsonValues.index(values.get(0)));
            }
        }
        message.path("changes").forEach(this::describe);
        for (JsonNode gone : message.path("removed")) {
            int id = JsonValues.index(gone);
            entities.remove(id);
            rows.remove(id);
            removed.put(id, gone);
        }
    }

    private void addEvent(JsonNode event) {
        String id = event.path("id").asText();
        ObjectNode marker = markers.get(id);
        switch (event.path("type").asText()) {
            case "marker", "markerRemoved" -> markers.put(id, (ObjectNode) event);
            case "markerMoved" -> {
                if (marker != null) {
                    marker.setAll(((ObjectNode) event).retain("position", "bearing"));
                }
            }
            default -> addState(event);
        }
    }

    private void addState(JsonNode event) {
        String type = event.path("type").asText();
        if (Detail.Standing.TYPES.contains(type)
                && BatchReader.detail(event.deepCopy(), new Warnings()) instanceof Detail.Standing state) {
            Map<List<String>, ObjectNode> known = states.computeIfAbsent(type, absent -> new LinkedHashMap<>());
            // An end is kept too, since a client may have heard the beginning.
            if (state.holds() || known.containsKey(state.subject())) {
                known.put(state.subject(), EventJson.write(new Event(0, 0, state.restated())));
            }
        }
    }

    List<JsonNode> lines(String mission) {
        int now = Math.max(0, frame);
        List<JsonNode> lines = new ArrayList<>(keptWhole.values());
        entities.values().forEach(entity -> entity.put("startFrameNum", now));
        markers.values().forEach(marker -> marker.put("frame", now).put("ms", ms));
        message(lines, mission, "entities").set("entities", newest(entities));
        if (!baseline && frame >= 0) {
            ObjectNode state =
                    message(lines, mission, "frames").put("frameNum", frame).put("ms", ms);
            state.set("rows", newest(rows));
            state.set("removed", newest(removed));
        }
        if (!markers.isEmpty()) {
            message(lines, mission, "events").set("events", newest(markers));
        }
        for (Map<List<String>, ObjectNode> known : states.values()) {
            known.values().forEach(state -> state.put("frame", now).put("ms", ms));
            if (!known.isEmpty()) {
                message(lines, mission, "events").set("events", newest(known));
            }
        }
        return lines;
    }

    private ObjectNode message(List<JsonNode> lines, String mission, String kind) {
        ObjectNode line = RelayLines.about(mission, baseline ? "baseline" : "summary", at);
        lines.add(line);
        return line.putObject("message").put("kind", kind);
    }

    private static ArrayNode newest(Map<?, ? extends JsonNode> items) {
        ArrayNode list = Json.MAPPER.createArrayNode();
        items.values().stream().skip(Math.max(0, items.size() - MOST_OF_A_KIND)).forEach(list::add);
        return list;
    }
}
