package org.hotwash.web;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.Locale;
import org.hotwash.archive.Release;
import org.hotwash.encoding.Json;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.Remarks;
import org.hotwash.operation.Disks;
import org.hotwash.publish.OutboxFolder;
import org.hotwash.publish.Parcel;
import org.hotwash.publish.discord.Notice;
import org.hotwash.publish.discord.NoticeFolder;
import org.hotwash.recorder.Activity;
import org.hotwash.recorder.Recorder;
import org.hotwash.settings.Settings;

/** What an operator needs to see: each game server, the requests that were refused, and the outbox. */
public final class StatusRoutes implements Routes.Group {
    private final Settings settings;
    private final Recorder recorder;
    private final FeedRoutes feed;
    private final OutboxFolder outbox;
    private final Disks disks;

    public StatusRoutes(Settings settings, Recorder recorder, FeedRoutes feed, OutboxFolder outbox, Disks disks) {
        this.disks = disks;
        this.settings = settings;
        this.recorder = recorder;
        this.feed = feed;
        this.outbox = outbox;
    }

    @Override
    public void addTo(Routes routes) {
        routes.get("/api/status", Rule.ADMIN, this::status);
    }

    private void status(Context context) throws IOException {
        ObjectNode status = Json.MAPPER
                .createObjectNode()
                .put("version", Release.VERSION)
                .put("ingestKey", feed.needsKey())
                .put("diskWarning", disks.warning().orElse(""))
                .put("uploadSecret", settings.isSet(Settings.UPLOAD_SECRET))
                .put(
                        "uploadsTo",
                        settings.uploads() ? settings.get(Settings.OCAP_WEB_URL).toString() : "")
                .put(
                        "sessionTimeoutSeconds",
                        settings.get(Settings.SESSION_TIMEOUT).toSeconds())
                .putPOJO(
                        "missions",
                        recorder.activities(part -> true).stream()
                                .map(StatusRoutes::mission)
                                .toList())
                .putPOJO("refusals", feed.refusals())
                .put("announces", settings.isSet(Settings.DISCORD_WEBHOOK));
        ArrayNode waiting = status.putArray("outbox");
        for (Parcel parcel : outbox.waiting()) {
            addWaiting(waiting, parcel.id(), parcel.missionName(), parcel.attempts(), parcel.problem());
        }
        ArrayNode announcements = status.putArray("announcements");
        for (Notice notice : new NoticeFolder(settings.outboxFolder()).waiting()) {
            addWaiting(announcements, notice.id(), notice.title(), notice.attempts(), notice.problem());
        }
        Replies.json(context, status);
    }

    private static void addWaiting(ArrayNode list, String id, String title, int attempts, String problem) {
        list.addObject()
                .put("id", id)
                .put("title", title)
                .put("attempts", attempts)
                .put("problem", problem);
    }

    private static ObjectNode mission(Activity activity) {
        MissionInfo mission = activity.mission();
        return Json.MAPPER
                .createObjectNode()
                .put("id", activity.id())
                .put("title", mission.title())
                .put("world", mission.world())
                .put("server", mission.server())
                .put("stage", activity.stage().name().toLowerCase(Locale.ROOT))
                .put("durationSeconds", activity.durationMs() / 1000.0)
                .put("entities", activity.entities())
                .put("silentSeconds", activity.silentMs() / 1000)
                .put(
                        "missingMessages",
                        activity.gaps().stream()
                                .mapToLong(Remarks.Gap::messages)
                                .sum())
                .put("problem", activity.problem())
                .putPOJO("warnings", activity.warnings());
    }
}
