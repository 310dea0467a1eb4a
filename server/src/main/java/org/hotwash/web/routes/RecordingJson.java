package org.hotwash.web.routes;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import org.hotwash.access.Role;
import org.hotwash.access.Visibility;
import org.hotwash.ingest.recorder.PartStatus;
import org.hotwash.io.json.Json;
import org.hotwash.library.Annotations;
import org.hotwash.library.Entry;
import org.hotwash.library.RecordingSummary;
import org.hotwash.messages.Wording;
import org.hotwash.mission.Corrections;
import org.hotwash.mission.Detail;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.RecordingId;
import org.hotwash.publish.Outbox;
import org.hotwash.settings.Settings;
import org.hotwash.terrain.BaseMap;
import org.hotwash.terrain.atlas.Atlas;

/** A recording as the API gives it. What only admins act on is left out for others. */
public record RecordingJson(Outbox outbox, Atlas atlas, Settings settings) {

    /** Without the type that it has as an event. */
    private record Relation(String faction, String other, boolean allied) {
        static Relation of(Detail.Relation relation) {
            return new Relation(relation.faction(), relation.other(), relation.allied());
        }
    }

    ObjectNode of(Visibility visibility, Role role) {
        if (visibility instanceof Visibility.Running running) {
            PartStatus partStatus = running.partStatus();
            long durationMs = Math.max(
                    0, partStatus.durationMs() - running.scope().delay().toMillis());
            ObjectNode json =
                    common(partStatus.recording(), partStatus.mission(), running.annotations(), durationMs, role);
            json.put("status", "live").putPOJO("warnings", Wording.ENGLISH.withText(partStatus.warnings()));
            return json.put("liveOpen", running.rule().open())
                    .put("liveDelaySeconds", running.rule().delay().toSeconds());
        }
        Visibility.Finished finished = (Visibility.Finished) visibility;
        Entry entry = finished.entry();
        RecordingSummary summary = entry.summary();
        ObjectNode json = common(
                        summary.recording(), summary.mission(), entry.annotations(), summary.durationMs(), role)
                .put("status", "ready")
                .put("next", finished.next())
                .put("players", summary.players())
                .put("kills", summary.kills())
                .putPOJO("sides", summary.sides())
                .put(
                        "winner",
                        summary.winner().isEmpty()
                                ? ""
                                : summary.mission().sideOf(summary.winner()).name())
                .putPOJO("warnings", Wording.ENGLISH.withText(summary.warnings()))
                .put("bytes", entry.stamp().bytes())
                .put("revision", entry.revision());
        Corrections.Trim trim = entry.corrections().trim();
        if (trim != null) {
            putStretch(json, "trim", trim, entry.firstMs());
            putStretch(json, "focus", trim, 0);
        }
        return role == Role.ADMIN ? json.put("upload", outbox.stateOf(entry.id())) : json;
    }

    private static void putStretch(ObjectNode json, String key, Corrections.Trim trim, long originMs) {
        json.putObject(key)
                .put("startSeconds", Math.max(0, trim.fromMs() - originMs) / 1000.0)
                .put("endSeconds", (trim.toMs() - originMs) / 1000.0);
    }

    private ObjectNode common(
            RecordingId recording, MissionInfo recorded, Annotations annotations, long durationMs, Role role) {
        MissionInfo mission = annotations.applyTo(recorded);
        ObjectNode json = Json.MAPPER
                .createObjectNode()
                .put("id", recording.id())
                .put("title", mission.title())
                .put("world", mission.world())
                .put("game", mission.game())
                .put("server", mission.server())
                .put("tag", mission.tag())
                .put("author", mission.author())
                .put("startedAt", mission.startedAt().toString())
                .put("dateOnly", mission.dateOnly())
                .put("durationSeconds", durationMs / 1000.0)
                .put("part", recording.part())
                .put("previous", recording.previous())
                .put("next", "")
                .put("pinned", annotations.pins())
                .put("hideKills", annotations.hidesKills(settings.get(Settings.HIDE_KILLS)));
        List<BaseMap.Info> layers =
                atlas.mapsOf(mission).stream().map(BaseMap::info).toList();
        json.putPOJO("map", layers.isEmpty() ? null : Map.of("layers", layers));
        Corrections corrections = annotations.corrections(mission);
        json.putNull("trim")
                .putNull("focus")
                .putPOJO(
                        "relations",
                        corrections.relations().stream().map(Relation::of).toList())
                .putPOJO("sideNames", corrections.sideNames())
                .put("winningFaction", corrections.winner());
        if (role == Role.ADMIN) {
            json.put("hidden", annotations.hides())
                    .putPOJO("trashedAt", annotations.trashedAt)
                    .put("inHistory", annotations.inHistory);
        }
        return json;
    }
}
