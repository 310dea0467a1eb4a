package org.hotwash.ingest.feed;

import static java.util.Objects.requireNonNullElse;
import static org.hotwash.io.json.JsonValues.text;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.hotwash.io.json.JsonValues;
import org.hotwash.io.json.Times;
import org.hotwash.mission.Axes;
import org.hotwash.mission.Event;
import org.hotwash.mission.Faction;
import org.hotwash.mission.Kind;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.ProfileChange;
import org.hotwash.mission.Side;
import org.hotwash.mission.Slugs;
import org.hotwash.mission.Update;
import org.hotwash.mission.Warnings;
import org.hotwash.terrain.Fingerprint;
import org.jspecify.annotations.Nullable;

/** The parts that read the same on a route of their own and in a batch. */
final class CommonMessages {

    private CommonMessages() {}

    static Update.Start start(JsonNode message, Instant now, Warnings warnings) throws Refusal {
        if (message.path("factions").size() > FeedLimits.FACTIONS) {
            throw Refusal.pastLimit("the number of factions", FeedLimits.FACTIONS);
        }
        String world = text(message.path("worldName"));
        String title = text(message.path("missionName"));
        String game = text(message.path("game"));
        MissionInfo info = new MissionInfo(
                title.isBlank() ? MissionInfo.UNTITLED : title,
                text(message.path("missionAuthor")),
                Slugs.ofWorld(world),
                terrain(message),
                game.isEmpty() && Slugs.isEnginePath(world) ? "reforger" : game,
                text(message.path("tag")),
                text(message.path("serverId")),
                MissionInfo.frameSecondsOf(JsonValues.number(message.path("captureDelay")), warnings),
                startTime(text(message.path("startTime")), now, warnings),
                message.path("factions")
                        .valueStream()
                        .map(CommonMessages::faction)
                        .toList());
        return new Update.Start(info, axes(text(message.path("axes")), world), text(message.path("installationId")));
    }

    /** A game gives its fingerprint, and whatever passes a recording on gives the id that was made of that. */
    private static String terrain(JsonNode message) {
        String id = text(message.path("terrain"));
        return Fingerprint.isId(id)
                ? id
                : Fingerprint.read(message).map(Fingerprint::id).orElse("");
    }

    private static Instant startTime(String given, Instant now, Warnings warnings) {
        Instant time = Times.parse(given);
        if (time == null && !given.isEmpty()) {
            warnings.add("warning.unusableStartTime");
        }
        return requireNonNullElse(time, now);
    }

    private static Faction faction(JsonNode faction) {
        String key = text(faction.path("key"));
        String name = text(faction.path("name"));
        String side = text(faction.path("side"));
        return new Faction(
                key,
                name.isEmpty() ? key : name,
                text(faction.path("colour")),
                Side.ofKey(side.isEmpty() ? key : side));
    }

    private static Axes axes(String given, String world) throws Refusal {
        return switch (given.toLowerCase(Locale.ROOT).replaceAll("[^a-z]", "")) {
            // OCAP Reforger's addon names its world by path, and sends the engine's axes without saying so.
            case "" -> Slugs.isEnginePath(world) ? Axes.EAST_UP_NORTH : Axes.EAST_NORTH_UP;
            case "eastnorthup", "enu" -> Axes.EAST_NORTH_UP;
            case "eastupnorth", "eun" -> Axes.EAST_UP_NORTH;
            default -> throw Refusal.malformed("axes must be east-north-up or east-up-north");
        };
    }

    /** Null if it has no usable id. */
    static @Nullable ProfileChange description(JsonNode entity, Warnings warnings) {
        int id = JsonValues.index(entity.path("id"));
        if (id < 0) {
            warnings.add("warning.entitiesDropped");
            return null;
        }
        Kind kind = switch (text(entity.path("type"))) {
            case "unit" -> Kind.UNIT;
            case "vehicle" -> Kind.VEHICLE;
            default -> null;
        };
        return new ProfileChange(
                id,
                kind,
                optionalText(entity, "name"),
                optionalText(entity, "uid"),
                entity.hasNonNull("isPlayer") ? kind != Kind.VEHICLE && JsonValues.flag(entity.get("isPlayer")) : null,
                optionalText(entity, entity.hasNonNull("faction") ? "faction" : "side"),
                optionalText(entity, "group"),
                optionalText(entity, kind == Kind.VEHICLE ? "class" : "role"),
                entity.hasNonNull("isLeader") ? JsonValues.flag(entity.get("isLeader")) : null);
    }

    private static @Nullable String optionalText(JsonNode object, String key) {
        return object.hasNonNull(key) ? text(object.get(key)) : null;
    }

    /** Grouped by the frame in which they appear. */
    static List<Update> declarations(JsonNode message, Warnings warnings) throws Refusal {
        Map<Integer, List<ProfileChange>> byFrame = new TreeMap<>();
        for (JsonNode entity : list(message, "entities")) {
            int frame = Math.max(0, FeedLimits.frame(entity.path("startFrameNum")));
            ProfileChange description = description(entity, warnings);
            if (description != null) {
                byFrame.computeIfAbsent(frame, absent -> new ArrayList<>()).add(description);
            }
        }
        List<Update> updates = new ArrayList<>();
        byFrame.forEach((frame, entities) -> updates.add(new Update.Declare(frame, entities)));
        return updates;
    }

    static List<Update> byFrame(List<Event> events) {
        List<Update> updates = new ArrayList<>();
        events.stream()
                .collect(Collectors.groupingBy(Event::frame, TreeMap::new, Collectors.toList()))
                .forEach((frame, ofFrame) -> updates.add(new Update.Events(frame, ofFrame)));
        return updates;
    }

    static Update control(JsonNode message) throws Refusal {
        String action = text(message.path("action"));
        if (!action.equals("start") && !action.equals("stop")) {
            throw Refusal.malformed("action must be start or stop");
        }
        return new Update.Control(FeedLimits.requiredFrame(message, "frameNum"), action.equals("start"));
    }

    /** {@code endFrame} is not read: the data decides where a recording ends. */
    static Update end(JsonNode message) {
        return new Update.End(text(message.path("endReason")));
    }

    /** Null and absence are an empty list. */
    static JsonNode list(JsonNode message, String key) throws Refusal {
        if (message.hasNonNull(key) && !message.get(key).isArray()) {
            throw Refusal.malformed(key + " must be a list");
        }
        return message.path(key);
    }

    /** The warnings go in the frame of the updates that they are about, where a retry of both is recognised. */
    static List<Update> withWarnings(List<Update> updates, Warnings warnings) {
        List<Update> all = new ArrayList<>(updates);
        all.addAll(warnings.toUpdates(updates.isEmpty() ? 0 : updates.get(0).frame()));
        return all;
    }
}
