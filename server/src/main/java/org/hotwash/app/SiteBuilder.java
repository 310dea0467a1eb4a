package org.hotwash.app;

import java.io.IOException;
import java.util.List;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import org.hotwash.access.Authenticator;
import org.hotwash.access.CredentialFile;
import org.hotwash.access.VisibleRecordings;
import org.hotwash.ingest.live.LiveViews;
import org.hotwash.ingest.relay.Relay;
import org.hotwash.library.Library;
import org.hotwash.library.Worlds;
import org.hotwash.library.history.HistoryIndexer;
import org.hotwash.library.history.PlayerHistory;
import org.hotwash.privacy.NameHolder;
import org.hotwash.review.NoteStore;
import org.hotwash.review.OrderStore;
import org.hotwash.review.PackedReview;
import org.hotwash.review.Rooms;
import org.hotwash.review.StoredPresenters;
import org.hotwash.settings.Settings;
import org.hotwash.terrain.atlas.Atlas;
import org.hotwash.terrain.atlas.MapUploads;
import org.hotwash.web.http.AccessCheck;
import org.hotwash.web.http.NodeForwarder;
import org.hotwash.web.http.Routes;
import org.hotwash.web.http.SharedAnswers;
import org.hotwash.web.http.WebServer;
import org.hotwash.web.routes.CatalogRoutes;
import org.hotwash.web.routes.DebriefRoutes;
import org.hotwash.web.routes.ExportRoutes;
import org.hotwash.web.routes.HistoryRoutes;
import org.hotwash.web.routes.LiveRoutes;
import org.hotwash.web.routes.MapAdminRoutes;
import org.hotwash.web.routes.MapFetchRoutes;
import org.hotwash.web.routes.MapRoutes;
import org.hotwash.web.routes.NoteEditors;
import org.hotwash.web.routes.NoteRoutes;
import org.hotwash.web.routes.OcapRoutes;
import org.hotwash.web.routes.OpenRoutes;
import org.hotwash.web.routes.OrderRoutes;
import org.hotwash.web.routes.PackageRoutes;
import org.hotwash.web.routes.PreviewRoutes;
import org.hotwash.web.routes.RecordingAdminRoutes;
import org.hotwash.web.routes.RecordingDownloads;
import org.hotwash.web.routes.RecordingJson;
import org.hotwash.web.routes.RecordingLookup;
import org.hotwash.web.routes.RoomRoutes;
import org.hotwash.web.routes.SignInRoutes;
import org.hotwash.web.routes.SiteRoutes;
import org.hotwash.web.routes.Uploads;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

/** Builds the routes that people and scripts use. */
final class SiteBuilder {
    private final Services services;
    private final @Nullable Relay relay;
    private final ShutdownStack shutdown;
    private final Settings settings;
    private final Library library;
    private final Authenticator authenticator;
    private final AccessCheck accessCheck;
    private final VisibleRecordings recordings;
    private final RecordingLookup lookup;
    private final Uploads uploads;
    private final SharedAnswers answers;
    private final PreviewRoutes previews;
    private final LongSupplier clock;

    SiteBuilder(Services services, CredentialFile credentials, @Nullable Relay relay, ShutdownStack shutdown) {
        this.relay = relay;
        this.services = services;
        this.shutdown = shutdown;
        settings = services.settings();
        library = services.library();
        clock = services.timing().clock();
        authenticator = shutdown.keep(new Authenticator(
                credentials,
                services.open().database(),
                new Authenticator.Configured(
                        settings.get(Settings.ADMIN_PASSWORD),
                        settings.get(Settings.ADMIN_TOKEN),
                        settings.get(Settings.VIEWER_PASSWORD))));
        accessCheck = new AccessCheck(authenticator);
        recordings = services.recordings();
        lookup = new RecordingLookup(
                recordings, new RecordingJson(services.outboxes().ocap(), services.atlas(), settings));
        answers = shutdown.keep(new SharedAnswers(settings.tempFolder()));
        previews = new PreviewRoutes(
                recordings,
                authenticator,
                library,
                services.debriefs(),
                services.atlas(),
                answers,
                settings.publicAddress(),
                settings.get(Settings.URL_PREFIX));
        uploads = new Uploads(PackedReview.importer(library), settings.tempFolder());
    }

    /** With these routes of the server's own as well. */
    WebServer start(boolean isLogger, Routes.Group... own) throws IOException {
        List<Routes.Group> routes = Stream.of(
                        List.of(own),
                        recordingRoutes(),
                        mapRoutes(),
                        reviewRoutes(),
                        List.of(
                                new SignInRoutes(authenticator, clock, isLogger),
                                previews,
                                new SiteRoutes(recordings, library.catalog(), previews)))
                .<Routes.Group>flatMap(List::stream)
                .toList();
        return shutdown.keep(WebServer.start(
                settings.get(Settings.LISTEN_ADDR),
                settings.get(Settings.URL_PREFIX),
                accessCheck,
                new NodeForwarder(services.peers(), recordings),
                routes));
    }

    private List<Routes.Group> recordingRoutes() throws IOException {
        LiveViews live = shutdown.keep(new LiveViews(recordings::runningHere, settings.tempFolder()));
        LiveRoutes liveRoutes = shutdown.keep(new LiveRoutes(lookup, accessCheck, live));
        RecordingDownloads downloads = new RecordingDownloads(library, services.debriefs(), answers);
        return List.of(
                new CatalogRoutes(lookup, library.catalog()),
                new OpenRoutes(services.atlas(), settings.tempFolder(), clock),
                new PackageRoutes(lookup, library, services.debriefs(), live, downloads, answers),
                new RecordingAdminRoutes(
                        lookup, library, uploads, services.outboxes().ocap()),
                liveRoutes,
                new DebriefRoutes(lookup, services.debriefs(), liveRoutes, answers),
                new ExportRoutes(
                        lookup,
                        library,
                        services.debriefs(),
                        services.atlas(),
                        answers,
                        previews,
                        settings.publicAddress()),
                new OcapRoutes(
                        lookup,
                        library,
                        uploads,
                        downloads,
                        new OcapRoutes.Policy(settings.get(Settings.UPLOAD_SECRET), clock)));
    }

    private List<Routes.Group> mapRoutes() {
        Atlas atlas = services.atlas();
        return List.of(
                new MapRoutes(atlas, answers),
                new MapFetchRoutes(atlas, services.mapFetcher()),
                new MapAdminRoutes(
                        atlas,
                        shutdown.keep(new MapUploads(atlas)),
                        uploads,
                        lookup,
                        library,
                        new Worlds(services.open().database(), library.catalog())));
    }

    private List<Routes.Group> reviewRoutes() {
        Rooms rooms = new Rooms(
                clock, shutdown.keep(new StoredPresenters(services.open().database())));
        Jdbi jdbi = services.open().database().jdbi();
        NameHolder journals = services.recorder().journals();
        HistoryIndexer indexer = shutdown.keep(new HistoryIndexer(
                library,
                jdbi,
                services.recorder()::isPackaging,
                relay == null ? List.of(journals) : List.of(journals, relay.spooled())));
        NoteEditors editors = new NoteEditors(lookup, settings.get(Settings.VIEWERS_WRITE), clock);
        return List.of(
                shutdown.keep(new RoomRoutes(lookup, accessCheck, rooms)),
                new NoteRoutes(lookup, new NoteStore(library, rooms), editors),
                new OrderRoutes(lookup, new OrderStore(library, rooms::orderChanged), services.debriefs(), editors),
                new HistoryRoutes(
                        recordings,
                        lookup,
                        new PlayerHistory(library, jdbi, indexer, settings.get(Settings.HIDE_KILLS)),
                        answers));
    }
}
