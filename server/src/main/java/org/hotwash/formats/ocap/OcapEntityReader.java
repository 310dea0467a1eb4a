package org.hotwash.formats.ocap;

import static java.util.Objects.requireNonNullElse;
import static org.hotwash.io.json.JsonValues.text;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.hotwash.formats.BadRecordingException;
import org.hotwash.formats.ImportLimits;
import org.hotwash.formats.ImportQuota;
import org.hotwash.formats.JsonItems;
import org.hotwash.io.bytes.ByteReader;
import org.hotwash.io.bytes.ByteWriter;
import org.hotwash.io.json.Json;
import org.hotwash.io.json.JsonValues;
import org.hotwash.mission.Axes;
import org.hotwash.mission.Kind;
import org.hotwash.mission.Position;
import org.hotwash.mission.Profile;
import org.hotwash.mission.ProfileChange;
import org.hotwash.mission.Warnings;
import org.jspecify.annotations.Nullable;

/** Reads a file's {@code entities} into an {@link OcapTimeline}, whatever the order of their keys. */
final class OcapEntityReader {
    private static final Set<String> KEPT_KEYS =
            Set.of("id", "type", "name", "group", "side", "isPlayer", "role", "description", "class", "startFrameNum");

    private final JsonParser parser;
    private final OcapTimeline timeline;
    private final Warnings warnings;
    private final Map<Integer, ProfileChange> declared = new HashMap<>();
    /** For each name, who took it on in which frame. */
    private final Map<String, TreeMap<Integer, Integer>> entitiesByName = new HashMap<>();

    private final ImportQuota names;
    private int spareId = Integer.MAX_VALUE;
    private long rowCount;

    /** The last frame of each unit that is written as OCAP2's extension 5 writes one. */
    private final Map<Integer, Integer> lastFrames = new HashMap<>();

    private boolean hasVehicleThatStartsLate;

    OcapEntityReader(JsonParser parser, OcapTimeline timeline, Warnings warnings, ImportQuota names) {
        this.names = names;
        this.parser = parser;
        this.timeline = timeline;
        this.warnings = warnings;
    }

    /** The parser stands on the entity's first token. */
    void read(int index) throws IOException {
        if (!parser.isExpectedStartObjectToken()) {
            parser.skipChildren();
            return;
        }
        ObjectNode head = Json.MAPPER.createObjectNode();
        OcapRows rows = new OcapRows(parser, warnings);
        ByteWriter shots = new ByteWriter();
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String key = parser.currentName();
            boolean isList = parser.nextToken() == JsonToken.START_ARRAY;
            if (isList && key.equals("positions")) {
                rows.read();
            } else if (isList && key.equals("framesFired")) {
                readShots(shots);
            } else if (parser.currentToken().isScalarValue() && KEPT_KEYS.contains(key)) {
                head.set(key, JsonItems.read(parser));
            } else {
                parser.skipChildren();
            }
        }
        boolean isFiller = rows.samples().isEmpty() && text(head.path("name")).isEmpty();
        if (!isFiller) {
            add(freeId(head.has("id") ? JsonValues.index(head.get("id")) : index), head, rows, shots);
        }
    }

    private void readShots(ByteWriter shots) throws IOException {
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            JsonNode shot = JsonItems.read(parser);
            Position target = JsonValues.position(shot.path(1), Axes.EAST_NORTH_UP);
            if (target == null) {
                warnings.add("warning.shotsDropped");
            } else {
                timeline.countEvent();
                shots.unsigned(ImportLimits.frame(JsonValues.number(shot.path(0))));
                shots.signed(target.east()).signed(target.north()).signed(target.up());
            }
        }
    }

    private int freeId(int wanted) throws BadRecordingException {
        ImportLimits.check(declared.size() + 1L, timeline.budget().entities(), "the number of entities");
        if (wanted >= 0 && !declared.containsKey(wanted)) {
            return wanted;
        }
        warnings.add("warning.entitiesRenumbered");
        while (declared.containsKey(spareId)) {
            spareId--;
        }
        return spareId;
    }

    private void add(int id, JsonNode head, OcapRows rows, ByteWriter shots) throws IOException {
        Kind kind = kind(head, rows);
        Profile profile = profile(kind, head);
        names.spend(profile.characters());
        declared.put(id, ProfileChange.of(id, kind, profile));
        if (rows.samples().isEmpty()) {
            warnings.add(kind == Kind.UNIT ? "warning.unitsWithoutPositions" : "warning.vehiclesWithoutPositions");
        }
        int offset = rows.offset(ImportLimits.frame(JsonValues.number(head.path("startFrameNum"))));
        for (OcapRows.Span span : rows.spans()) {
            rowCount += span.last() - span.first() + 1;
            ImportLimits.check(rowCount, timeline.budget().rows(), "the number of rows, with ranges expanded,");
            timeline.addPresence(id, span.first() + offset, ImportLimits.frame(span.last() + offset));
        }
        if (!rows.spans().isEmpty() && JsonValues.number(head.path("startFrameNum")) >= 0) {
            if (kind == Kind.VEHICLE) {
                hasVehicleThatStartsLate |= rows.spans().get(0).first() + offset
                        == head.path("startFrameNum").asInt() + 1;
            } else if (rows.labels().stream().anyMatch(labels -> labels.side() != null)) {
                lastFrames.put(id, rows.spans().get(rows.spans().size() - 1).last() + offset);
            }
        }
        timeline.addSamples(id, rows.frames().map(frame -> frame + offset).toArray(), rows.samples());
        noteName(profile.name(), offset, id);
        for (OcapRows.Labels labels : rows.labels()) {
            profile = new ProfileChange(
                            id,
                            null,
                            labels.name(),
                            null,
                            labels.player(),
                            labels.side(),
                            labels.group(),
                            labels.role())
                    .applyTo(profile);
            names.spend(profile.characters());
            timeline.addChange(labels.frame() + offset, id, profile);
            noteName(profile.name(), labels.frame() + offset, id);
        }
        for (ByteReader in = new ByteReader(shots.toArray()); in.hasMore(); ) {
            timeline.addShot(
                    in.unsignedInt(), id, new Position((int) in.signed(), (int) in.signed(), (int) in.signed()));
        }
    }

    private static Kind kind(JsonNode head, OcapRows rows) {
        return switch (text(head.path("type"))) {
            case "unit" -> Kind.UNIT;
            case "vehicle" -> Kind.VEHICLE;
            default -> rows.hasCrews() || !text(head.path("class")).isEmpty() ? Kind.VEHICLE : Kind.UNIT;
        };
    }

    private static Profile profile(Kind kind, JsonNode head) {
        String role = text(head.path(kind == Kind.VEHICLE ? "class" : "role"));
        return new Profile(
                text(head.path("name")),
                "",
                kind == Kind.UNIT && JsonValues.flag(head.path("isPlayer")),
                text(head.path("side")),
                text(head.path("group")),
                role.isEmpty() && kind == Kind.UNIT ? text(head.path("description")) : role);
    }

    private void noteName(String name, int frame, int id) {
        if (!name.isEmpty()) {
            entitiesByName.computeIfAbsent(name, absent -> new TreeMap<>()).put(frame, id);
        }
    }

    @Nullable
    Integer entityNamed(String name, int frame) {
        TreeMap<Integer, Integer> byFrame = entitiesByName.get(name);
        return byFrame == null
                ? null
                : requireNonNullElse(byFrame.floorEntry(frame), byFrame.firstEntry())
                        .getValue();
    }

    /**
     * OCAP2's extension 5 gives the frame in which a unit was announced, and its rows begin in the next. It also repeats the
     * last row of each unit that is left up to the file's last frame, so if none gets there, they are early.
     */
    boolean areUnitsEarly(double endFrame) {
        int last = lastFrames.values().stream().max(Integer::compare).orElse(Integer.MAX_VALUE);
        return last == endFrame - 1 || (last < endFrame && hasVehicleThatStartsLate);
    }

    Set<Integer> unitsThatMayBeEarly() {
        return lastFrames.keySet();
    }

    List<ProfileChange> declarations() {
        return List.copyOf(declared.values());
    }
}
