package org.hotwash.cli;

import java.io.Closeable;
import java.io.IOException;
import org.hotwash.debrief.Debriefs;
import org.hotwash.library.Library;
import org.hotwash.publish.OcapWeb;
import org.hotwash.publish.Outbox;
import org.hotwash.publish.OutboxFolder;
import org.hotwash.recorder.Publisher;
import org.hotwash.recorder.Timing;
import org.hotwash.settings.Settings;
import org.jspecify.annotations.Nullable;

/** Where a finished mission is sent. The outbox is null unless uploading is on. */
record Publishing(Publisher publisher, @Nullable Outbox outbox) implements Closeable {
    static Publishing start(Settings settings, Timing timing, Library library, Debriefs debriefs) throws IOException {
        if (!settings.uploads()) {
            return new Publishing(Publisher.NONE, null);
        }
        OcapWeb ocap = new OcapWeb(settings.get(Settings.OCAP_WEB_URL), settings.get(Settings.OCAP_API_SECRET));
        Outbox outbox = new Outbox(new OutboxFolder(settings.outboxFolder()), ocap, timing.retry());
        outbox.begin();
        return new Publishing(outbox, outbox);
    }

    @Override
    public void close() throws IOException {
        if (outbox != null) {
            outbox.close();
        }
    }
}
