package org.hotwash.cli;

import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.hotwash.access.CredentialFile;
import org.hotwash.access.ServerKeys;
import org.hotwash.archive.Release;
import org.hotwash.feed.IngestAccess;
import org.hotwash.feed.Intake;
import org.hotwash.library.Library;
import org.hotwash.operation.Disks;
import org.hotwash.operation.Metrics;
import org.hotwash.operation.Readiness;
import org.hotwash.recorder.Reception;
import org.hotwash.recorder.Recorder;
import org.hotwash.recorder.Timing;
import org.hotwash.relay.Relay;
import org.hotwash.relay.client.Links;
import org.hotwash.settings.Folders;
import org.hotwash.settings.ListenAddress;
import org.hotwash.settings.Settings;
import org.hotwash.storage.FolderStore;
import org.hotwash.storage.SharedLock;
import org.hotwash.terrain.Terrains;
import org.hotwash.terrain.survey.Surveyor;
import org.hotwash.web.FeedRoutes;
import org.hotwash.web.LoggerRoutes;
import org.hotwash.web.OperationRoutes;
import org.hotwash.web.RecentLog;
import org.hotwash.web.StatusRoutes;
import org.hotwash.web.WebServer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Everything that {@code serve}, {@code relay} or {@code logger} runs, started in order and stopped in reverse. */
public final class Server implements Closeable {
    private static final Logger LOG = LoggerFactory.getLogger(Server.class);

    /** Which of the three it is. */
    public enum Mode {
        SERVE,
        RELAY,
        LOGGER
    }

    private final Parts parts = new Parts();
    private final Settings settings;
    private final Timing timing;
    private final Disks disks;
    private @Nullable WebServer web;
    private @Nullable Works works;
    private @Nullable Relay relay;
    private @Nullable Links links;

    private Server(Settings settings, Timing timing) {
        this.settings = settings;
        this.timing = timing;
        disks = parts.keep(new Disks(settings));
    }

    public static Server start(Settings settings, Timing timing) throws IOException {
        return start(Mode.SERVE, settings, timing);
    }

    public static Server start(Mode mode, Settings settings, Timing timing) throws IOException {
        Server server = new Server(settings, timing);
        try {
            server.begin(mode);
        } catch (IOException | RuntimeException failure) {
            server.close();
            throw failure;
        }
        return server;
    }

    private void begin(Mode mode) throws IOException {
        WebServer.prepare();
        Folders.createData(settings);
        if (mode == Mode.RELAY) {
            relayOnly();
        } else {
            record(mode);
        }
        disks.watch();
        LOG.info(
                "Hotwash {} is listening on {}",
                Release.VERSION,
                new ListenAddress(settings.get(Settings.LISTEN_ADDR).host(), port()));
        if (links != null && settings.get(Settings.AUTO_START)) {
            links.start();
        } else if (links != null) {
            LOG.info("HOTWASH_AUTO_START is off, so the logger waits for Start on its page, /logger");
        }
    }

    private void relayOnly() throws IOException {
        Path data = settings.get(Settings.DATA);
        relay = parts.keep(Relay.start(settings, timing));
        FeedRoutes feed = feed(
                relay.intake(),
                new Terrains(settings.mapsFolder()),
                new CredentialFile(new FolderStore(data), SharedLock.ofData(data)));
        Readiness readiness = new Readiness(Map.of("spool", Readiness.writing(data)));
        web = parts.keep(WebServer.startWithoutSite(
                settings.get(Settings.LISTEN_ADDR), List.of(feed, new OperationRoutes(readiness::failing, null))));
    }

    private void record(Mode mode) throws IOException {
        RecentLog log = parts.keep(new RecentLog());
        works = Works.open(settings, timing, parts);
        Recorder recorder = works.recorder();
        Intake intake = new Reception(recorder);
        if (mode == Mode.LOGGER) {
            links = parts.keep(new Links(settings, recorder, timing));
        } else if (settings.isSet(Settings.RELAY_ADDR)) {
            relay = parts.keep(Relay.start(settings, timing));
            intake = relay.after(intake);
        }
        Readiness readiness = works.readiness();
        Metrics metrics =
                new Metrics(new Metrics.Sources(recorder, library().catalog(), works.outboxes(), disks, readiness));
        CredentialFile credentials = credentials();
        FeedRoutes feed = feed(metrics.timing(intake), works.atlas().terrains(), credentials);
        web = new Site(works, credentials, relay, parts)
                .start(
                        links != null,
                        feed,
                        new StatusRoutes(
                                settings,
                                recorder,
                                feed,
                                works.outboxes(),
                                library().catalog(),
                                disks::warning),
                        new LoggerRoutes(settings, links, log),
                        new OperationRoutes(readiness::failing, metrics::scrape));
        works.begin(port(), parts);
    }

    private FeedRoutes feed(Intake intake, Terrains terrains, CredentialFile credentials) throws IOException {
        IngestAccess access = new IngestAccess(
                settings.get(Settings.INGEST_KEY),
                parts.keep(new ServerKeys(credentials)),
                Stores.of(settings).exposure());
        access.warning()
                .ifPresentOrElse(
                        LOG::warn,
                        () -> LOG.info(
                                access.needsKey()
                                        ? "Game servers must send the ingest key"
                                        : "Only loopback and private addresses may record; a game server on a public address needs HOTWASH_INGEST_KEY"));
        return new FeedRoutes(
                intake, new Surveyor(terrains, settings.mapsFolder(), settings.get(Settings.SURVEY)), access);
    }

    public int port() {
        return web().port();
    }

    public int relayPort() {
        return requireNonNull(relay).port();
    }

    public WebServer web() {
        return requireNonNull(web);
    }

    /** Not of a relay. */
    CredentialFile credentials() throws IOException {
        return requireNonNull(works).open().stores().credentials();
    }

    Library library() {
        return requireNonNull(works).library();
    }

    @Override
    public void close() {
        parts.close();
    }
}
