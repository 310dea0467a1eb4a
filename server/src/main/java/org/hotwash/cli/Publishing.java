package org.hotwash.cli;

import java.io.Closeable;
import java.io.IOException;
import org.hotwash.debrief.Debriefs;
import org.hotwash.library.Library;
import org.hotwash.publish.OcapWeb;
import org.hotwash.publish.Outbox;
import org.hotwash.publish.OutboxFolder;
import org.hotwash.publish.discord.Announcer;
import org.hotwash.publish.discord.NoticeFolder;
import org.hotwash.publish.discord.Webhook;
import org.hotwash.recorder.Publisher;
import org.hotwash.recorder.Timing;
import org.hotwash.settings.Settings;
import org.jspecify.annotations.Nullable;

/** Where a finished mission is sent. Each way has a thread of its own, and is null unless it is on. */
record Publishing(@Nullable Outbox outbox, @Nullable Announcer announcer) implements Closeable {
    static Publishing start(Settings settings, Timing timing, Library library, Debriefs debriefs) throws IOException {
        Publishing publishing = new Publishing(
                settings.uploads() ? outbox(settings, timing) : null,
                settings.isSet(Settings.DISCORD_WEBHOOK) ? announcer(settings, timing, library, debriefs) : null);
        try {
            publishing.begin();
        } catch (IOException | RuntimeException failure) {
            publishing.close();
            throw failure;
        }
        return publishing;
    }

    private static Outbox outbox(Settings settings, Timing timing) {
        OcapWeb ocap = new OcapWeb(settings.get(Settings.OCAP_WEB_URL), settings.get(Settings.OCAP_API_SECRET));
        return new Outbox(new OutboxFolder(settings.outboxFolder()), ocap, timing.retry());
    }

    private static Announcer announcer(Settings settings, Timing timing, Library library, Debriefs debriefs) {
        return new Announcer(
                new NoticeFolder(settings.outboxFolder()),
                new Webhook(settings.get(Settings.DISCORD_WEBHOOK)),
                new Announcer.Sources(library, debriefs, settings.publicAddress()),
                timing.retry());
    }

    private void begin() throws IOException {
        if (outbox != null) {
            outbox.begin();
        }
        if (announcer != null) {
            announcer.begin();
        }
    }

    Publisher publisher() {
        Publisher uploading = outbox == null ? Publisher.NONE : outbox;
        return announcer == null ? uploading : uploading.and(announcer);
    }

    @Override
    public void close() {
        if (outbox != null) {
            outbox.close();
        }
        if (announcer != null) {
            announcer.close();
        }
    }
}
