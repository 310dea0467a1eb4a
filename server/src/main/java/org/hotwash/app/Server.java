package org.hotwash.app;

import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.hotwash.Release;
import org.hotwash.access.CredentialFile;
import org.hotwash.access.ServerKeys;
import org.hotwash.app.operation.Disks;
import org.hotwash.app.operation.Metrics;
import org.hotwash.app.operation.Readiness;
import org.hotwash.ingest.diagnostics.Diagnoses;
import org.hotwash.ingest.feed.IngestAccess;
import org.hotwash.ingest.feed.Intake;
import org.hotwash.ingest.logger.RelayConnections;
import org.hotwash.ingest.recorder.Recorder;
import org.hotwash.ingest.recorder.RecorderIntake;
import org.hotwash.ingest.recorder.Timing;
import org.hotwash.ingest.relay.Relay;
import org.hotwash.io.file.FolderStore;
import org.hotwash.io.file.SharedLock;
import org.hotwash.io.log.RecentLog;
import org.hotwash.library.Library;
import org.hotwash.settings.Folders;
import org.hotwash.settings.ListenAddress;
import org.hotwash.settings.Settings;
import org.hotwash.terrain.Terrains;
import org.hotwash.terrain.survey.Surveyor;
import org.hotwash.web.http.WebServer;
import org.hotwash.web.routes.DiagnosticsRoutes;
import org.hotwash.web.routes.FeedRoutes;
import org.hotwash.web.routes.HealthRoutes;
import org.hotwash.web.routes.LoggerRoutes;
import org.hotwash.web.routes.StatusRoutes;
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

    private final ShutdownStack shutdown = new ShutdownStack();
    private final Settings settings;
    private final Timing timing;
    private final Disks disks;
    private @Nullable WebServer web;
    private @Nullable Services services;
    private @Nullable Relay relay;
    private @Nullable RelayConnections connections;

    private Server(Settings settings, Timing timing) {
        this.settings = settings;
        this.timing = timing;
        disks = shutdown.keep(new Disks(settings));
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
        if (connections != null && settings.get(Settings.AUTO_START)) {
            connections.start();
        } else if (connections != null) {
            LOG.info("HOTWASH_AUTO_START is off, so the logger waits for Start on its page, /logger");
        }
    }

    private void relayOnly() throws IOException {
        Path data = settings.get(Settings.DATA);
        Diagnoses diagnoses = shutdown.keep(new Diagnoses(new FolderStore(data.resolve(Diagnoses.FOLDER))));
        relay = shutdown.keep(Relay.start(settings, diagnoses, timing));
        FeedRoutes feed = feed(
                relay.intake(),
                diagnoses,
                new Terrains(settings.mapsFolder()),
                new CredentialFile(new FolderStore(data), SharedLock.ofData(data)));
        Readiness readiness = new Readiness(Map.of("spool", Readiness.canWrite(data)));
        web = shutdown.keep(WebServer.startWithoutSite(
                settings.get(Settings.LISTEN_ADDR), List.of(feed, new HealthRoutes(readiness::failing, null))));
    }

    private void record(Mode mode) throws IOException {
        RecentLog log = shutdown.keep(new RecentLog());
        services = Services.open(settings, timing, shutdown);
        Recorder recorder = services.recorder();
        Intake intake = new RecorderIntake(recorder);
        Diagnoses diagnoses =
                shutdown.keep(new Diagnoses(services.open().stores().diagnostics()));
        if (mode == Mode.LOGGER) {
            connections = shutdown.keep(new RelayConnections(settings, recorder, diagnoses, timing));
        } else if (settings.isSet(Settings.RELAY_ADDR)) {
            relay = shutdown.keep(Relay.start(settings, diagnoses, timing));
            intake = relay.after(intake);
        }
        Readiness readiness = services.readiness();
        Metrics metrics =
                new Metrics(new Metrics.Sources(recorder, library().catalog(), services.outboxes(), disks, readiness));
        CredentialFile credentials = credentials();
        FeedRoutes feed =
                feed(metrics.timing(intake), diagnoses, services.atlas().terrains(), credentials);
        web = new SiteBuilder(services, credentials, relay, shutdown)
                .start(
                        connections != null,
                        feed,
                        new StatusRoutes(
                                settings,
                                recorder,
                                feed,
                                services.outboxes(),
                                library().catalog(),
                                disks::warning),
                        new DiagnosticsRoutes(diagnoses),
                        new LoggerRoutes(settings, connections, log),
                        new HealthRoutes(readiness::failing, metrics::scrape));
        services.begin(port(), shutdown);
    }

    private FeedRoutes feed(Intake intake, Diagnoses diagnoses, Terrains terrains, CredentialFile credentials)
            throws IOException {
        IngestAccess access = new IngestAccess(
                settings.get(Settings.INGEST_KEY),
                shutdown.keep(new ServerKeys(credentials)),
                Stores.of(settings).exposure());
        access.warning()
                .ifPresentOrElse(
                        LOG::warn,
                        () -> LOG.info(
                                access.needsKey()
                                        ? "Game servers must send the ingest key"
                                        : "Only loopback and private addresses may record; a game server on a public address needs HOTWASH_INGEST_KEY"));
        return new FeedRoutes(
                intake,
                new Surveyor(terrains, settings.mapsFolder(), settings.get(Settings.SURVEY)),
                diagnoses,
                access);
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
    public CredentialFile credentials() throws IOException {
        return requireNonNull(services).open().stores().credentials();
    }

    Library library() {
        return requireNonNull(services).library();
    }

    @Override
    public void close() {
        shutdown.close();
    }
}
