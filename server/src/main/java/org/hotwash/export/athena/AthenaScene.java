package org.hotwash.export.athena;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.hotwash.formats.ArmaMarkerStyles;
import org.hotwash.io.json.Json;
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
import org.hotwash.mission.Update;
import org.jspecify.annotations.Nullable;

/** A mission at one moment, which can be written as one of Athena's frames. Athena knows nothing of the dead, or of lines. */
final class AthenaScene {
    private final MissionInfo mission;
    private final Map<Integer, Entity> entities;
    private final Map<String, Detail.Marker> markers = new LinkedHashMap<>();
    private final Map<List<String>, String> groupIds = new HashMap<>();
    private List<Sample> samples = List.of();
    private int frame;

    AthenaScene(MissionInfo mission, Map<Integer, Entity> entities) {
        this.mission = mission;
        this.entities = entities;
    }

    void apply(Update update) {
        if (update instanceof Update.Frame rows) {
            frame = rows.frame();
            samples = rows.samples().stream()
                    .filter(sample -> sample.life() != Life.DEAD && entities.containsKey(sample.id()))
                    .toList();
        } else if (update instanceof Update.Events events) {
            for (Event event : events.events()) {
                if (event.detail() instanceof Detail.MarkerChange change) {
                    markers.compute(change.id(), (id, marker) -> Detail.Marker.after(marker, change));
                }
            }
        }
    }

    ObjectNode toChild(String guid, Instant time) {
        ObjectNode child = Json.MAPPER
                .createObjectNode()
                .put("FrameGUID", guid)
                .put("Date", DateTimeFormatter.ISO_LOCAL_DATE.format(time.atOffset(ZoneOffset.UTC)))
                .put(
                        "Time",
                        DateTimeFormatter.ISO_LOCAL_TIME.format(
                                time.truncatedTo(ChronoUnit.SECONDS).atOffset(ZoneOffset.UTC)));
        Map<Integer, String> vehicleOf = new HashMap<>();
        Set<Integer> shown = samples.stream().map(Sample::id).collect(Collectors.toSet());
        samples.forEach(vehicle -> vehicle.crew().forEach(seat -> vehicleOf.put(seat.unit(), netId(vehicle.id()))));
        Map<String, ObjectNode> groups = new LinkedHashMap<>();
        ArrayNode units = child.putArray("Units");
        ArrayNode updates = child.putArray("UnitUpdates");
        ArrayNode vehicles = child.putArray("Vehicles");
        for (Sample sample : samples) {
            Entity entity = requireNonNull(entities.get(sample.id()));
            Profile profile = entity.profileAt(frame);
            if (entity.kind() == Kind.VEHICLE) {
                row(vehicles, sample)
                        .put("type", profile.name())
                        .put("class", "0")
                        .put(
                                "crew",
                                sample.crew().stream()
                                        .filter(seat -> shown.contains(seat.unit()))
                                        .map(AthenaScene::seat)
                                        .collect(Collectors.joining(",")));
                continue;
            }
            String side = mission.sideOf(profile.faction()).name();
            String group = groupIds.computeIfAbsent(List.of(side, profile.group()), absent -> "1:" + groupIds.size());
            groups.computeIfAbsent(
                    group,
                    absent -> Json.MAPPER
                            .createObjectNode()
                            .put("groupNetId", group)
                            .put("leaderNetID", netId(sample.id()))
                            .put("name", profile.group())
                            .put("id", profile.group())
                            .put("side", side)
                            .put("wpx", "0")
                            .put("wpy", "0"));
            units.addObject()
                    .put("netid", netId(sample.id()))
                    .put("name", profile.name())
                    .put("side", side)
                    .put("type", profile.role())
                    .put("faction", profile.faction())
                    .put("rank", "PRIVATE")
                    .put("player", String.valueOf(profile.player()))
                    .put("groupnetid", group)
                    .put("vehiclenetid", vehicleOf.getOrDefault(sample.id(), ""));
            row(updates, sample);
        }
        child.putArray("Groups").addAll(groups.values());
        child.putArray("Markers")
                .addAll(markers.values().stream()
                        .filter(marker -> !marker.shape().equals("line"))
                        .map(AthenaScene::marker)
                        .toList());
        return child;
    }

    private static ObjectNode row(ArrayNode list, Sample sample) {
        return placed(list.addObject().put("netid", netId(sample.id())), sample.position(), sample.bearing())
                .put("speed", "0");
    }

    private static ObjectNode marker(Detail.Marker marker) {
        return placed(Json.MAPPER.createObjectNode().put("name", marker.id()), marker.position(), marker.bearing())
                .put("text", marker.text())
                .put("type", marker.icon())
                .put("shape", marker.shape().toUpperCase(Locale.ROOT))
                .put("brush", marker.brush())
                .put("color", ArmaMarkerStyles.colourName(marker.colour()))
                .put("alpha", decimal(marker.alpha()))
                .put("sizex", decimal(marker.width()))
                .put("sizey", decimal(marker.height()));
    }

    private static ObjectNode placed(ObjectNode object, Position position, int bearing) {
        return object.put("posx", decimal(position.east()))
                .put("posy", decimal(position.north()))
                .put("posz", decimal(position.up()))
                .put("dir", String.valueOf(bearing));
    }

    /** What is not given is 1. */
    private static String decimal(@Nullable Integer hundredths) {
        return hundredths == null ? "1" : BigDecimal.valueOf(hundredths, 2).toPlainString();
    }

    private static String seat(Seat seat) {
        return netId(seat.unit()) + ";"
                + switch (seat.role()) {
                    case DRIVER -> "driver";
                    case GUNNER -> "gunner";
                    case COMMANDER -> "commander";
                    case PASSENGER, UNKNOWN -> "cargo";
                };
    }

    private static String netId(int id) {
        return "2:" + id;
    }
}
