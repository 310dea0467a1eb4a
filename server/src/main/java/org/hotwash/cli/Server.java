package org.hotwash.cli;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import org.hotwash.archive.Release;
import org.hotwash.feed.IngestAccess;
import org.hotwash.library.PackageStore;
import org.hotwash.publish.OcapWeb;
import org.hotwash.publish.Outbox;
import org.hotwash.publish.OutboxFolder;
import org.hotwash.recorder.Publisher;
import org.hotwash.recorder.Recorder;
import org.hotwash.recorder.Timing;
import org.hotwash.settings.BadSettingException;
import org.hotwash.settings.ListenAddress;
import org.hotwash.settings.Setting;
import org.hotwash.settings.Settings;
import org.hotwash.storage.Failures;
import org.hotwash.storage.FolderLock;
import org.hotwash.web.FeedRoutes;
import org.hotwash.web.WebServer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Everything that {@code serve} runs, started in order and stopped in reverse. */
public final class Server implements Closeable {
    private static final Logger LOG = LoggerFactory.getLogger(Server.class);

    private final Deque<Closeable> running = new ArrayDeque<>();
    private int port;

    private Server() {}

    public static Server start(Settings settings, Timing timing) throws IOException {
        Server server = new Server();
        try {
            server.begin(settings, timing);
        } catch (IOException | RuntimeException failure) {
            server.close();
            throw failure;
        }
        return server;
    }

    private void begin(Settings settings, Timing timing) throws IOException {
        createFolder(settings.get(Settings.DATA), Settings.DATA);
        createFolder(settings.tempFolder(), Settings.TEMP_DIR);
        createFolder(settings.archiveFolder(), Settings.ARCHIVE_DIR);
        String remedy = "Stop that one, or give this one folders of its own.";
        for (Path folder : new LinkedHashSet<>(List.of(
                settings.tempFolder().toRealPath(), settings.get(Settings.DATA).toRealPath()))) {
            keep(FolderLock.acquire(folder, remedy));
        }

        OutboxFolder parcels = new OutboxFolder(settings.outboxFolder());
        Publisher publisher = Publisher.NONE;
        if (settings.uploads()) {
            OcapWeb ocap = new OcapWeb(settings.get(Settings.OCAP_WEB_URL), settings.get(Settings.OCAP_API_SECRET));
            Outbox outbox = keep(new Outbox(parcels, ocap, timing.retry()));
            outbox.begin();
            publisher = outbox;
        }
        Recorder recorder = keep(
                Recorder.open(settings.tempFolder(), timing, new PackageStore(settings.archiveFolder()), publisher));
        FeedRoutes feed = new FeedRoutes(recorder, new IngestAccess(settings.get(Settings.INGEST_KEY)));
        ListenAddress address = settings.get(Settings.LISTEN_ADDR);
        port = keep(WebServer.start(address, config -> feed.addTo(config.routes)))
                .port();
        recorder.begin();
        announce(settings, parcels);
        LOG.info("Hotwash {} is listening on {}", Release.VERSION, new ListenAddress(address.host(), port));
    }

    private static void createFolder(Path folder, Setting<Path> setting) {
        try {
            Files.createDirectories(folder);
        } catch (IOException failure) {
            throw new BadSettingException(setting.name() + ": expected a folder that Hotwash can write to, but "
                    + Failures.describe(failure));
        }
        if (!Files.isWritable(folder)) {
            throw new BadSettingException(
                    setting.name() + ": expected a folder that Hotwash can write to, but " + folder + " is read-only");
        }
    }

    /** Names the two ways in which Hotwash differs from OCAP Reforger's receiver. */
    private static void announce(Settings settings, OutboxFolder parcels) throws IOException {
        LOG.info("Missions are kept in {}", settings.archiveFolder());
        int waiting = parcels.waiting().size();
        String backlog = waiting == 0 ? "" : " (" + waiting + " waiting in the outbox)";
        if (settings.uploads()) {
            LOG.info("Missions are uploaded to {}{}", settings.get(Settings.OCAP_WEB_URL), backlog);
        } else {
            LOG.info("Nothing is uploaded to OCAP2, since neither OCAP_WEB_URL nor OCAP_API_SECRET is set{}", backlog);
        }
        if (settings.isSet(Settings.INGEST_KEY)) {
            LOG.info("Game servers must send the ingest key");
        } else {
            LOG.info(
                    "Only loopback and private addresses may record; a game server on a public address needs HOTWASH_INGEST_KEY");
        }
    }

    private <T extends Closeable> T keep(T part) {
        running.push(part);
        return part;
    }

    public int port() {
        return port;
    }

    @Override
    public synchronized void close() {
        while (!running.isEmpty()) {
            try {
                running.pop().close();
            } catch (IOException | RuntimeException failure) {
                LOG.error("Failed while stopping: {}", Failures.describe(failure));
            }
        }
    }
}
