package org.hotwash.simulator.client;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.hotwash.ingest.feed.FeedRoute;
import org.hotwash.io.json.Json;
import org.hotwash.mission.Kind;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.ProfileChange;
import org.hotwash.mission.Update;
import org.jspecify.annotations.Nullable;

/** Turns a mission's updates into feed requests. Frames must come in order, with a row for everyone present. */
public abstract sealed class FeedEncoder permits BaselineEncoder, BatchEncoder {
    /** The body lacks only its {@code sessionId}. */
    public record Request(FeedRoute route, ObjectNode body) {}

    MissionInfo mission = MissionInfo.unknown(Instant.EPOCH);

    /** One request for each update. */
    public List<Request> write(List<Update> updates) {
        List<Request> requests = new ArrayList<>();
        for (Update update : updates) {
            if (update instanceof Update.Start start) {
                mission = start.info();
                requests.add(new Request(FeedRoute.START, start()));
            } else if (update instanceof Update.Declare declare) {
                requests.add(new Request(FeedRoute.ENTITIES, entities(declare)));
            } else if (update instanceof Update.Frame frame) {
                requests.add(new Request(FeedRoute.FRAMES, frames(frame)));
            } else if (update instanceof Update.Events events) {
                requests.add(new Request(FeedRoute.EVENTS, object().set("events", events(events))));
            } else if (update instanceof Update.Control control) {
                ObjectNode action = object().put("action", control.recording() ? "start" : "stop");
                requests.add(new Request(FeedRoute.CONTROL, action.put("frameNum", control.frame())));
            } else if (update instanceof Update.End end) {
                requests.add(new Request(FeedRoute.END, end(end)));
            }
        }
        return requests;
    }

    abstract ObjectNode frames(Update.Frame frame);

    abstract ArrayNode events(Update.Events events);

    ObjectNode end(Update.End end) {
        return object().put("endReason", end.reason());
    }

    static ObjectNode object() {
        return Json.MAPPER.createObjectNode();
    }

    /** With no {@code serverId}, lest a replay end the mission that its server is running now. */
    private ObjectNode start() {
        ObjectNode start = object().put("worldName", mission.world())
                .put("missionName", mission.title())
                .put("missionAuthor", mission.author())
                .put("captureDelay", mission.frameSeconds())
                .put("tag", mission.tag())
                .put("startTime", mission.startedAt().toString())
                .put("game", mission.game());
        if (!mission.terrain().isEmpty()) {
            start.put("terrain", mission.terrain());
        }
        return start.set("factions", Json.MAPPER.valueToTree(mission.factions()));
    }

    ObjectNode entities(Update.Declare declare) {
        ObjectNode message = object();
        ArrayNode entities = message.putArray("entities");
        for (ProfileChange entity : declare.entities()) {
            String faction = requireNonNullElse(entity.faction(), "");
            entities.add(description(entity)
                    .put("side", mission.sideOf(faction).name())
                    .put("startFrameNum", declare.frame()));
        }
        return message;
    }

    static ObjectNode description(ProfileChange entity) {

        ObjectNode json = object().put("id", entity.id())
                .put("type", entity.kind() == null ? null : entity.kind().name().toLowerCase(Locale.ROOT))
                .put("name", entity.name())
                .put("uid", entity.uid())
                .put("isPlayer", flag(entity.player()))
                .put("isLeader", flag(entity.leader()))
                .put("faction", entity.faction())
                .put("group", entity.group())
                .put(entity.kind() == Kind.VEHICLE ? "class" : "role", entity.role());
        return json.removeNulls();
    }

    private static @Nullable Integer flag(@Nullable Boolean value) {
        return value == null ? null : Integer.valueOf(value ? 1 : 0);
    }
}
