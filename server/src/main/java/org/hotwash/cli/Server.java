package org.hotwash.cli;

import java.net.InetAddress;
import org.hotwash.access.ServerKeys;
import org.hotwash.encoding.WebAddress;
import org.hotwash.nodes.Membership;
import org.hotwash.nodes.Peers;
import org.hotwash.storage.FolderStore;
import org.hotwash.storage.SharedLock;
import org.hotwash.web.Forwarder;

import static java.util.Objects.requireNonNull;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import org.hotwash.access.CredentialFile;
import org.hotwash.access.Doorkeeper;
import org.hotwash.access.LiveRule;
import org.hotwash.access.Shelf;
import org.hotwash.archive.Release;
import org.hotwash.debrief.Debriefs;
import org.hotwash.feed.IngestAccess;
import org.hotwash.feed.Intake;
import org.hotwash.library.Caretaker;
import org.hotwash.library.Importer;
import org.hotwash.library.Library;
import org.hotwash.library.Retention;
import org.hotwash.live.LiveViews;
import org.hotwash.publish.Outbox;
import org.hotwash.publish.OutboxFolder;
import org.hotwash.recorder.Reception;
import org.hotwash.recorder.Recorder;
import org.hotwash.recorder.TempFolderMove;
import org.hotwash.recorder.Timing;
import org.hotwash.relay.Relay;
import org.hotwash.relay.client.Links;
import org.hotwash.settings.Folders;
import org.hotwash.settings.ListenAddress;
import org.hotwash.settings.Settings;
import org.hotwash.storage.Failures;
import org.hotwash.storage.FolderLock;
import org.hotwash.terrain.Terrains;
import org.hotwash.terrain.atlas.Atlas;
import org.hotwash.terrain.survey.Surveyor;
import org.hotwash.web.CatalogRoutes;
import org.hotwash.web.CurationRoutes;
import org.hotwash.web.Exports;
import org.hotwash.web.FeedRoutes;
import org.hotwash.web.Gate;
import org.hotwash.web.LiveRoutes;
import org.hotwash.web.LoggerRoutes;
import org.hotwash.web.Lookup;
import org.hotwash.web.MapRoutes;
import org.hotwash.web.OcapRoutes;
import org.hotwash.web.PackageRoutes;
import org.hotwash.web.RecentLog;
import org.hotwash.web.RecordingJson;
import org.hotwash.web.Routes;
import org.hotwash.web.SignInRoutes;
import org.hotwash.web.SiteRoutes;
import org.hotwash.web.StatusRoutes;
import org.hotwash.web.Uploads;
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

    private final Deque<Closeable> running = new ArrayDeque<>();
    private @Nullable WebServer web;
    private @Nullable Library library;
    private @Nullable CredentialFile credentials;
 private @Nullable IngestAccess ingest;
 private @Nullable Relay relay;
    private @Nullable Links links;

    private Server() {}

    public static Server start(Settings settings, Timing timing) throws IOException {
        return start(Mode.SERVE, settings, timing);
    }

    public static Server start(Mode mode, Settings settings, Timing timing) throws IOException {
        Server server = new Server();
        try {
            server.begin(mode, settings, timing);
        } catch (IOException | RuntimeException failure) {
            server.close();
            throw failure;
        }
        return server;
    }

    private void begin(Mode mode, Settings settings, Timing timing) throws IOException {
        Folders.createData(settings);
        if (mode == Mode.RELAY) {
            Terrains terrains = new Terrains(settings.mapsFolder());
 guardFeed(settings, new CredentialFile(new FolderStore(settings.get(Settings.DATA)), SharedLock.ofData(settings.get(Settings.DATA))));
            relay = keep(Relay.start(settings, timing));
            web = keep(WebServer.start(
                    settings.get(Settings.LISTEN_ADDR), feedRoutes(settings, relay.intake(), terrains)));
        } else {
            record(mode, settings, timing);
        }
        LOG.info(
                requireNonNull(ingest).needsKey() ? "Game servers must send the ingest key"
                        : "Only loopback and private addresses may record; a game server on a public address needs HOTWASH_INGEST_KEY");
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

    private void record(Mode mode, Settings settings, Timing timing) throws IOException {
        RecentLog log = keep(new RecentLog());
        Folders.createTempAndArchive(settings);
        String remedy = "Stop that one, or give this one folders of its own.";
        for (Path folder : new LinkedHashSet<>(List.of(
                settings.tempFolder().toRealPath(), settings.get(Settings.DATA).toRealPath()))) {
            keep(FolderLock.acquire(folder, remedy));
        }

        TempFolderMove.follow(settings.get(Settings.DATA), settings.tempFolder());
        OpenLibrary stores = keep(OpenLibrary.of(settings));
        library = stores.library();
        library.deleteAbandonedDrafts();
 guardFeed(settings, stores.stores().credentials());
 keep(new MapSharing(stores.stores().mapMirrors()));
        OutboxFolder parcels = new OutboxFolder(settings.outboxFolder());
        Atlas atlas = new Atlas(settings.mapsFolder());
        Debriefs debriefs = new Debriefs(library, atlas, settings);
        Publishing publishing = keep(Publishing.start(settings, timing, library, debriefs));
        Recorder recorder = keep(Recorder.open(settings.tempFolder(), timing, library, publishing.publisher()));
        recorder.setPolicy(settings.policy());
        if (mode == Mode.LOGGER) {
            links = keep(new Links(settings, recorder, timing));
        } else if (settings.isSet(Settings.RELAY_ADDR)) {
            relay = keep(Relay.start(settings, timing));
        }
        Membership nodes = settings.isSet(Settings.DATABASE_URL) ? keep(new Membership(stores.database().jdbi(), settings.get(Settings.DATA), recorder, timing.sessionTimeout())) : null;
 web = serve(settings, timing, stores, atlas, debriefs, recorder, nodes == null ? Peers.NONE : nodes, publishing.outbox(), log);
 if (nodes != null) { nodes.join(ownAddress(settings)); }
        recorder.begin();
        keep(new Caretaker(library, new Retention(settings.get(Settings.MAX_AGE), settings.get(Settings.MAX_SIZE))));
        announce(settings, library, parcels); }

 private void guardFeed(Settings settings, CredentialFile file) throws IOException {
   credentials = file;
   ingest = new IngestAccess(settings.get(Settings.INGEST_KEY), keep(new ServerKeys(file)));
 }

 private WebAddress ownAddress(Settings settings) throws IOException {
   if (settings.isSet(Settings.NODE_URL)) { return settings.get(Settings.NODE_URL); }
   String host = settings.get(Settings.LISTEN_ADDR).host();
   if (host.isEmpty() || InetAddress.getByName(host).isAnyLocalAddress()) { host = settings.get(Settings.DATABASE_URL).ownAddress().getHostAddress(); }
   return WebAddress.parse("http://" + new ListenAddress(host, port()));
 }

    private FeedRoutes feedRoutes(Settings settings, Intake intake, Terrains terrains) {
        return new FeedRoutes(
                intake,
                new Surveyor(terrains, settings.mapsFolder(), settings.get(Settings.SURVEY)),
                requireNonNull(ingest));
    }

    private WebServer serve(
            Settings settings,
            Timing timing,
            OpenLibrary stores,
            Atlas atlas,
            Debriefs debriefs,
            Recorder recorder, Peers peers, @Nullable Outbox outbox,
            RecentLog log)
            throws IOException {
        Library recordings = stores.library();
        Path scratch = settings.tempFolder();
        OutboxFolder parcels = new OutboxFolder(settings.outboxFolder());
        Doorkeeper doorkeeper = new Doorkeeper(credentials(),
                stores.database(),
                new Doorkeeper.Configured(
                        settings.get(Settings.ADMIN_PASSWORD),
                        settings.get(Settings.ADMIN_TOKEN),
                        settings.get(Settings.VIEWER_PASSWORD)));
        Gate gate = new Gate(doorkeeper);
        Shelf shelf = new Shelf(
                recordings, recorder, peers::activities, new LiveRule(settings.get(Settings.LIVE_OPEN), settings.get(Settings.LIVE_DELAY)));
        Lookup lookup = new Lookup(shelf, new RecordingJson(parcels, atlas, settings));
        Site site = new Site(
                settings, timing, stores.database(), recordings, atlas, debriefs, shelf, lookup, gate, this::keep);
        LiveViews live = keep(new LiveViews(shelf::runningHere, scratch));
        Uploads uploads = new Uploads(new Importer(recordings), scratch);
        Exports exports = new Exports(recordings, scratch);
        Intake reception = new Reception(recorder);
        FeedRoutes feed = feedRoutes(settings, relay == null ? reception : relay.after(reception), atlas.terrains());
        List<Routes.Group> routes = new ArrayList<>(List.of(
                feed,
                new SignInRoutes(doorkeeper, timing.clock(), links != null),
                new CatalogRoutes(lookup, recordings.catalog()),
                new PackageRoutes(lookup, recordings, live, exports),
                new CurationRoutes(lookup, recordings, uploads, outbox),
                keep(new LiveRoutes(lookup, gate, live)),
                new MapRoutes(atlas),
                new StatusRoutes(settings, recorder, feed, parcels),
                new LoggerRoutes(settings, links, log),
                new OcapRoutes(
                        lookup,
                        recordings,
                        uploads,
                        exports,
                        new OcapRoutes.Policy(settings.get(Settings.UPLOAD_SECRET), timing.clock())),
                new SiteRoutes(shelf, recordings.catalog())));
        routes.addAll(MapAdminWiring.routes(site));
        routes.addAll(DebriefWiring.routes(site));
        routes.addAll(ReviewWiring.routes(site));
        routes.addAll(ExportWiring.routes(site));
        routes.addAll(HistoryWiring.routes(site));

        return keep(
                WebServer.start(settings.get(Settings.LISTEN_ADDR), settings.get(Settings.URL_PREFIX), gate, new Forwarder(peers, shelf), routes));
    }

    private static void announce(Settings settings, Library library, OutboxFolder parcels) throws IOException {
        LOG.info("Missions are kept in {}", library.archive().placeOf(""));
        int waiting = parcels.waiting().size();
        String backlog = waiting == 0 ? "" : " (" + waiting + " waiting in the outbox)";
        if (settings.uploads()) {
            LOG.info("Missions are uploaded to {}{}", settings.get(Settings.OCAP_WEB_URL), backlog);
        } else {
            LOG.info("Nothing is uploaded to OCAP2, since neither OCAP_WEB_URL nor OCAP_API_SECRET is set{}", backlog);
        }
    }

    private <T extends Closeable> T keep(T part) {
        running.push(part);
        return part;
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

    CredentialFile credentials() {
 return requireNonNull(credentials);
 }

 Library library() {
        return requireNonNull(library);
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
