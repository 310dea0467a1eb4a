package org.hotwash.cli;

import java.io.IOException;
import java.util.List;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import org.hotwash.access.Authenticator;
import org.hotwash.access.CredentialFile;
import org.hotwash.access.Shelf;
import org.hotwash.history.Historian;
import org.hotwash.history.History;
import org.hotwash.library.Importer;
import org.hotwash.library.Library;
import org.hotwash.library.Worlds;
import org.hotwash.live.LiveViews;
import org.hotwash.privacy.NameHolder;
import org.hotwash.relay.Relay;
import org.hotwash.review.NoteStore;
import org.hotwash.review.Rooms;
import org.hotwash.review.StoredPresenters;
import org.hotwash.settings.Settings;
import org.hotwash.terrain.atlas.Atlas;
import org.hotwash.terrain.atlas.MapUploads;
import org.hotwash.web.CatalogRoutes;
import org.hotwash.web.CurationRoutes;
import org.hotwash.web.DebriefRoutes;
import org.hotwash.web.ExportRoutes;
import org.hotwash.web.Exports;
import org.hotwash.web.Forwarder;
import org.hotwash.web.Gate;
import org.hotwash.web.HistoryRoutes;
import org.hotwash.web.LiveRoutes;
import org.hotwash.web.Lookup;
import org.hotwash.web.MapAdminRoutes;
import org.hotwash.web.MapRoutes;
import org.hotwash.web.NoteRoutes;
import org.hotwash.web.OcapRoutes;
import org.hotwash.web.PackageRoutes;
import org.hotwash.web.RecordingJson;
import org.hotwash.web.RoomRoutes;
import org.hotwash.web.Routes;
import org.hotwash.web.SharedAnswers;
import org.hotwash.web.SignInRoutes;
import org.hotwash.web.SiteRoutes;
import org.hotwash.web.Uploads;
import org.hotwash.web.WebServer;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

/** Builds the routes that people and scripts use. */
final class Site {
    private final Works works;
    private final @Nullable Relay relay;
    private final Parts parts;
    private final Settings settings;
    private final Library library;
    private final Authenticator authenticator;
    private final Gate gate;
    private final Shelf shelf;
    private final Lookup lookup;
    private final Uploads uploads;
    private final SharedAnswers answers;
    private final LongSupplier clock;

    Site(Works works, CredentialFile credentials, @Nullable Relay relay, Parts parts) {
        this.relay = relay;
        this.works = works;
        this.parts = parts;
        settings = works.settings();
        library = works.library();
        clock = works.timing().clock();
        authenticator = parts.keep(new Authenticator(
                credentials,
                works.open().database(),
                new Authenticator.Configured(
                        settings.get(Settings.ADMIN_PASSWORD),
                        settings.get(Settings.ADMIN_TOKEN),
                        settings.get(Settings.VIEWER_PASSWORD))));
        gate = new Gate(authenticator);
        shelf = works.shelf();
        lookup = new Lookup(shelf, new RecordingJson(works.outboxes().ocap(), works.atlas(), settings));
        answers = parts.keep(new SharedAnswers(settings.tempFolder()));
        uploads = new Uploads(new Importer(library), settings.tempFolder());
    }

    /** With these routes of the server's own as well. */
    WebServer start(boolean isLogger, Routes.Group... own) throws IOException {
        List<Routes.Group> routes = Stream.of(
                        List.of(own),
                        recordings(),
                        maps(),
                        review(),
                        List.of(
                                new SignInRoutes(authenticator, clock, isLogger),
                                new SiteRoutes(shelf, library.catalog())))
                .<Routes.Group>flatMap(List::stream)
                .toList();
        return parts.keep(WebServer.start(
                settings.get(Settings.LISTEN_ADDR),
                settings.get(Settings.URL_PREFIX),
                gate,
                new Forwarder(works.peers(), shelf),
                routes));
    }

    private List<Routes.Group> recordings() throws IOException {
        LiveViews live = parts.keep(new LiveViews(shelf::runningHere, settings.tempFolder()));
        Exports exports = new Exports(library, answers);
        return List.of(
                new CatalogRoutes(lookup, library.catalog()),
                new PackageRoutes(lookup, library, live, exports, answers),
                new CurationRoutes(lookup, library, uploads, works.outboxes().ocap()),
                parts.keep(new LiveRoutes(lookup, gate, live)),
                new ExportRoutes(lookup, library, works.debriefs(), works.atlas(), answers, settings.publicAddress()),
                new OcapRoutes(
                        lookup,
                        library,
                        uploads,
                        exports,
                        new OcapRoutes.Policy(settings.get(Settings.UPLOAD_SECRET), clock)));
    }

    private List<Routes.Group> maps() {
        Atlas atlas = works.atlas();
        return List.of(
                new MapRoutes(atlas, answers),
                new MapAdminRoutes(
                        atlas,
                        parts.keep(new MapUploads(atlas)),
                        uploads,
                        lookup,
                        library,
                        new Worlds(works.open().database(), library.catalog())));
    }

    private List<Routes.Group> review() {
        Rooms rooms =
                new Rooms(clock, parts.keep(new StoredPresenters(works.open().database())));
        Jdbi jdbi = works.open().database().jdbi();
        NameHolder journals = works.recorder().journals();
        Historian historian = parts.keep(new Historian(
                library,
                jdbi,
                works.recorder()::isPackaging,
                relay == null ? List.of(journals) : List.of(journals, relay.spooled())));
        return List.of(
                new DebriefRoutes(lookup, works.debriefs(), answers),
                parts.keep(new RoomRoutes(lookup, gate, rooms)),
                new NoteRoutes(lookup, new NoteStore(library, rooms), settings.get(Settings.VIEWERS_WRITE), clock),
                new HistoryRoutes(
                        shelf, new History(library, jdbi, historian, settings.get(Settings.HIDE_KILLS)), answers));
    }
}
