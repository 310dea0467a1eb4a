package org.hotwash.publish;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import org.hotwash.access.VisibleRecordings;
import org.hotwash.export.format.ExportInput;
import org.hotwash.export.report.ReplayLinks;
import org.hotwash.ingest.recorder.Publisher;
import org.hotwash.io.concurrent.SpareCores;
import org.hotwash.library.DebriefCache;
import org.hotwash.library.Library;
import org.hotwash.messages.Wording;
import org.hotwash.settings.Settings;
import org.hotwash.terrain.atlas.Atlas;

/** Where finished missions are sent. Each destination has an outbox, so that one that is down holds up no other. */
public record Outboxes(Outbox ocap, Outbox discord) implements Publisher, Closeable {
    public static Outboxes open(
            Settings settings, Duration firstRetry, Library library, DebriefCache debriefs, Atlas atlas)
            throws IOException {
        Path folder = settings.outboxFolder();
        Destination uploads = settings.uploads()
                ? new OcapUploads(
                        new OcapWeb(settings.get(Settings.OCAP_WEB_URL), settings.get(Settings.OCAP_API_SECRET)),
                        library,
                        folder)
                : null;
        Destination announcements = settings.isSet(Settings.DISCORD_WEBHOOK)
                ? new DiscordWebhook(
                        settings.get(Settings.DISCORD_WEBHOOK),
                        entry -> SpareCores.run(() -> {
                            try (ExportInput input = ExportInput.of(entry, library, debriefs, atlas)) {
                                return Announcement.of(
                                        entry,
                                        input,
                                        ReplayLinks.onSite(settings.publicAddress(), entry.id()),
                                        Wording.ENGLISH);
                            }
                        }))
                : null;
        return new Outboxes(
                new Outbox("uploaded", new OutboxFolder(folder, ".parcel"), uploads, firstRetry),
                new Outbox(
                        "announced",
                        new OutboxFolder(folder.resolve("discord"), ".notice"),
                        announcements,
                        firstRetry));
    }

    public void begin(VisibleRecordings recordings) {
        ocap.begin(recordings);
        discord.begin(recordings);
    }

    @Override
    public void offer(String id) throws IOException {
        ocap.offer(id);
        discord.offer(id);
    }

    @Override
    public void close() {
        ocap.close();
        discord.close();
    }
}
