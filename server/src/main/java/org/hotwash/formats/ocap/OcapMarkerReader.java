package org.hotwash.formats.ocap;

import static org.hotwash.io.json.JsonValues.number;
import static org.hotwash.io.json.JsonValues.text;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.hotwash.formats.ArmaMarkerStyles;
import org.hotwash.formats.ImportLimits;
import org.hotwash.formats.ImportQuota;
import org.hotwash.io.json.EventJson;
import org.hotwash.io.json.Json;
import org.hotwash.io.json.JsonValues;
import org.hotwash.mission.Axes;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Position;
import org.hotwash.mission.Warnings;

/** Reads markers into an {@link OcapTimeline}: OCAP2's tuples, and one community fork's log and editor markers. */
final class OcapMarkerReader {
    private static final int LOG_CREATE = 1;
    private static final int LOG_MOVE = 2;
    private static final int LOG_DELETE = 3;
    private static final List<String> AUDIENCES = List.of("EAST", "WEST", "GUER", "CIV");

    private final OcapTimeline timeline;
    private final Warnings warnings;
    private final Set<String> logged = new HashSet<>();
    private final ImportQuota names;
    private int count;

    OcapMarkerReader(OcapTimeline timeline, Warnings warnings, ImportQuota names) {
        this.names = names;
        this.timeline = timeline;
        this.warnings = warnings;
    }

    /** An item of {@code Markers}. */
    void read(JsonNode item) throws IOException {
        if (item.path(0).isNumber()) {
            readLogEntry(item);
        } else if (item.path(7).isEmpty()) {
            warnings.add("warning.markersDropped");
        } else {
            readTuple(item);
        }
    }

    /** An item of {@code EditorMarkers}: name, text, shape or icon, position, size, colour, fill, alpha, bearing. */
    void readEditorMarker(JsonNode item) throws IOException {
        String shape = text(item.path(2));
        ObjectNode marker = marker("e" + count++);
        style(marker, item.path(1), item.path(5), item.path(4), item.path(2), item.path(6), item.path(2));
        if (!ArmaMarkerStyles.shape(shape).equals("icon")) {
            marker.remove("icon");
        }
        if (place(marker, item.path(3), item.path(8), item.path(7))) {
            timeline.addEvent(0, EventJson.readDetail(marker), "");
        }
    }

    private void readLogEntry(JsonNode item) throws IOException {
        int frame = ImportLimits.frame(number(item.path(1)));
        String id = text(item.path(2));
        JsonNode none = MissingNode.getInstance();
        int action = item.path(0).asInt();
        if (action == LOG_CREATE) {
            ObjectNode marker = marker(id).put("faction", audience(item.path(7)));
            style(marker, item.path(4), item.path(5), none, item.path(3), none, none);
            if (place(marker, item.path(6), none, none)) {
                names.spend(id.length());
                logged.add(id);
                timeline.addEvent(frame, EventJson.readDetail(marker), text(item.path(8)));
            }
        } else if (action == LOG_MOVE && logged.contains(id)) {
            Position position = JsonValues.position(item.path(3), Axes.EAST_NORTH_UP);
            if (position != null) {
                timeline.addEvent(frame, new Detail.MarkerMoved(id, position, null), "");
            }
        } else if (action == LOG_DELETE && logged.remove(id)) {
            timeline.addEvent(frame, new Detail.MarkerRemoved(id), "");
        }
    }

    private void readTuple(JsonNode item) throws IOException {
        String id = "m" + count++;
        int first = ImportLimits.frame(number(item.path(2)));
        int last = number(item.path(3)) >= first
                ? (int) Math.min(number(item.path(3)), ImportLimits.FRAME)
                : Integer.MAX_VALUE;
        ObjectNode marker = marker(id).put("faction", audience(item.path(6)));
        if (JsonValues.index(item.path(4)) >= 0) {
            marker.put("author", JsonValues.index(item.path(4)));
        }
        style(marker, item.path(1), item.path(5), item.path(8), item.path(0), item.path(10), item.path(9));
        Detail.Marker shown = null;
        int frame = first;
        for (JsonNode key : item.path(7)) {
            if (key.size() > 4) {
                style(marker, key.path(4), key.path(5), key.path(6), key.path(7), key.path(8), key.path(9));
            }
            frame = shown == null ? first : Math.max(frame, ImportLimits.frame(number(key.path(0))));
            if (frame > last || !place(marker, key.path(1), key.path(2), key.path(3))) {
                continue;
            }
            Detail.Marker next = (Detail.Marker) EventJson.readDetail(marker);
            if (!next.equals(shown)) {
                timeline.addEvent(frame, next.asChangeFrom(shown), "");
            }
            shown = next;
        }
        if (shown != null && last < ImportLimits.FRAME) {
            timeline.addEvent(last + 1, new Detail.MarkerRemoved(id), "");
        }
    }

    private static ObjectNode marker(String id) {
        return Json.MAPPER
                .createObjectNode()
                .put("type", "marker")
                .put("id", id)
                .put("shape", "icon");
    }

    /** Whatever is missing stays as it was. */
    private static void style(
            ObjectNode marker,
            JsonNode label,
            JsonNode colour,
            JsonNode size,
            JsonNode icon,
            JsonNode fill,
            JsonNode shape) {
        if (label.isTextual()) {
            marker.set("text", label);
        }
        if (colour.isTextual()) {
            marker.put("colour", ArmaMarkerStyles.colour(colour.textValue()));
        }
        if (size.size() >= 2) {
            marker.put("width", hundredths(size.path(0))).put("height", hundredths(size.path(1)));
        }
        if (icon.isTextual()) {
            marker.set("icon", icon);
        }
        if (fill.isTextual()) {
            marker.set("brush", fill);
        }
        if (shape.isTextual()) {
            marker.put("shape", ArmaMarkerStyles.shape(shape.textValue()));
        }
    }

    /** The place is one position, or a line's list of them. False if it is neither. */
    private boolean place(ObjectNode marker, JsonNode place, JsonNode bearing, JsonNode alpha) {
        boolean isLine = place.path(0).isArray();
        List<Position> points = (isLine ? place.valueStream() : Stream.of(place))
                .flatMap(point -> Stream.ofNullable(JsonValues.position(point, Axes.EAST_NORTH_UP)))
                .toList();
        if (points.isEmpty()) {
            warnings.add("warning.markersDropped");
            return false;
        }
        marker.set("position", Json.MAPPER.valueToTree(points.get(0)));
        marker.set("points", Json.MAPPER.valueToTree(isLine ? points : List.of()));
        marker.put("bearing", Math.floorMod(Math.round(number(bearing)), 360));
        if (alpha.isNumber()) {
            marker.put("alpha", Math.min(100, hundredths(alpha)));
        }
        return true;
    }

    private static int hundredths(JsonNode value) {
        return (int) Math.min(Math.abs(Math.round(number(value) * 100)), Position.LIMIT);
    }

    private static String audience(JsonNode side) {
        int index = JsonValues.index(side);
        return index >= 0 && index < AUDIENCES.size() ? AUDIENCES.get(index) : "";
    }
}
