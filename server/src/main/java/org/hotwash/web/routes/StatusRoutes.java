package org.hotwash.web.routes;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import org.hotwash.Release;
import org.hotwash.ingest.recorder.PartStatus;
import org.hotwash.ingest.recorder.Recorder;
import org.hotwash.io.json.Json;
import org.hotwash.library.Catalog;
import org.hotwash.messages.Wording;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.Remarks;
import org.hotwash.publish.Delivery;
import org.hotwash.publish.Outbox;
import org.hotwash.publish.Outboxes;
import org.hotwash.settings.Settings;
import org.hotwash.web.http.Replies;
import org.hotwash.web.http.Routes;
import org.hotwash.web.http.Rule;
import org.jdbi.v3.core.JdbiException;

/** What an operator needs to see: each game server, the requests that were refused, and the outbox. */
public record StatusRoutes(
        Settings settings,
        Recorder recorder,
        FeedRoutes feed,
        Outboxes outboxes,
        Catalog catalog,
        Supplier<Optional<String>> diskWarning)
        implements Routes.Group {

    @Override
    public void addTo(Routes routes) {
        routes.get("/api/status", Rule.ADMIN, this::status);
    }

    private void status(Context context) throws IOException {
        ObjectNode status = Json.MAPPER
                .createObjectNode()
                .put("version", Release.VERSION)
                .put("ingestKey", feed.access().needsKey())
                .put("ingestWarning", feed.access().warning().orElse(""))
                .put("diskWarning", diskWarning.get().orElse(""))
                .put("uploadSecret", settings.isSet(Settings.UPLOAD_SECRET))
                .put(
                        "uploadsTo",
                        settings.uploads() ? settings.get(Settings.OCAP_WEB_URL).toString() : "")
                .put(
                        "sessionTimeoutSeconds",
                        settings.get(Settings.SESSION_TIMEOUT).toSeconds())
                .putPOJO(
                        "missions",
                        recorder.partStatuses(part -> true).stream()
                                .map(StatusRoutes::mission)
                                .toList())
                .putPOJO("refusals", feed.refusals())
                .put("announces", settings.isSet(Settings.DISCORD_WEBHOOK));
        describe(outboxes.ocap(), status.putArray("outbox"));
        describe(outboxes.discord(), status.putArray("announcements"));
        Replies.json(context, status);
    }

    private void describe(Outbox outbox, ArrayNode list) {
        for (Outbox.Waiting waiting : outbox.waiting()) {
            Delivery delivery = waiting.delivery();
            list.addObject()
                    .put("id", delivery.id())
                    .put("title", titleOf(delivery.id()))
                    .put("state", waiting.state().name().toLowerCase(Locale.ROOT))
                    .put("attempts", delivery.attempts())
                    .put("problem", delivery.problem());
        }
    }

    /** The status is most needed when something is down, and that may be the catalog. */
    private String titleOf(String id) {
        try {
            return catalog.find(id).map(entry -> entry.mission().title()).orElse(id);
        } catch (JdbiException catalogDown) {
            return id;
        }
    }

    private static ObjectNode mission(PartStatus partStatus) {
        MissionInfo mission = partStatus.mission();
        return Json.MAPPER
                .createObjectNode()
                .put("id", partStatus.id())
                .put("title", mission.title())
                .put("world", mission.world())
                .put("server", mission.server())
                .put("stage", partStatus.stage().name().toLowerCase(Locale.ROOT))
                .put("durationSeconds", partStatus.durationMs() / 1000.0)
                .put("entities", partStatus.entities())
                .put("silentSeconds", partStatus.silentMs() / 1000)
                .put(
                        "missingMessages",
                        partStatus.gaps().stream()
                                .mapToLong(Remarks.Gap::messages)
                                .sum())
                .put("problem", partStatus.problem())
                .putPOJO("warnings", Wording.ENGLISH.withText(partStatus.warnings()));
    }
}
