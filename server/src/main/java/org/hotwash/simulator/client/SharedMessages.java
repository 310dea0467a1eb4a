package org.hotwash.simulator.client;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Locale;
import org.hotwash.io.json.Json;
import org.hotwash.mission.Kind;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.ProfileChange;
import org.hotwash.mission.Update;

/** The messages that are the same on a route of their own and in a batch. */
final class SharedMessages {
    private SharedMessages() {}

    /** With no {@code serverId}, lest a replay end the mission that its server is running now. */
    static ObjectNode start(MissionInfo mission) {
        ObjectNode start = Json.MAPPER
                .createObjectNode()
                .put("worldName", mission.world())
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

    static ObjectNode entities(Update.Declare declare, MissionInfo mission) {
        ObjectNode message = Json.MAPPER.createObjectNode();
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
        ObjectNode json = Json.MAPPER
                .createObjectNode()
                .put("id", entity.id())
                .put("type", entity.kind() == null ? null : entity.kind().name().toLowerCase(Locale.ROOT))
                .put("name", entity.name())
                .put("uid", entity.uid())
                .put(
                        "isPlayer",
                        entity.player() == null ? null : entity.player() ? Integer.valueOf(1) : Integer.valueOf(0))
                .put("faction", entity.faction())
                .put("group", entity.group())
                .put(entity.kind() == Kind.VEHICLE ? "class" : "role", entity.role());
        return json.removeNulls();
    }

    static ObjectNode control(Update.Control control) {
        return Json.MAPPER
                .createObjectNode()
                .put("action", control.recording() ? "start" : "stop")
                .put("frameNum", control.frame());
    }

    static ObjectNode end(Update.End end) {
        return Json.MAPPER.createObjectNode().put("endReason", end.reason());
    }
}
