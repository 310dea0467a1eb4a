package org.hotwash.app;

import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.hotwash.access.LiveRule;
import org.hotwash.access.VisibleRecordings;
import org.hotwash.app.operation.DataLocations;
import org.hotwash.app.operation.Readiness;
import org.hotwash.cluster.Membership;
import org.hotwash.cluster.Peers;
import org.hotwash.ingest.recorder.PartStatus;
import org.hotwash.ingest.recorder.Recorder;
import org.hotwash.ingest.recorder.TempFolderMove;
import org.hotwash.ingest.recorder.Timing;
import org.hotwash.io.concurrent.Scheduler;
import org.hotwash.io.file.Drafts;
import org.hotwash.io.file.DurableFiles;
import org.hotwash.io.file.FolderLock;
import org.hotwash.io.file.Store;
import org.hotwash.io.net.WebAddress;
import org.hotwash.library.ArchiveWatcher;
import org.hotwash.library.DebriefCache;
import org.hotwash.library.Library;
import org.hotwash.library.RecordedGround;
import org.hotwash.library.Retention;
import org.hotwash.mission.MissionInfo;
import org.hotwash.publish.Outboxes;
import org.hotwash.review.NoteStore;
import org.hotwash.settings.Folders;
import org.hotwash.settings.ListenAddress;
import org.hotwash.settings.Settings;
import org.hotwash.terrain.atlas.Atlas;
import org.hotwash.terrain.fetch.MapFetcher;
import org.hotwash.terrain.fetch.Sources;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * All that takes a mission from the feed to the library and beyond. The {@link SiteBuilder} is built on it.
 *
 * @param nodes null unless the catalog is shared
 */
record Services(
        Settings settings,
        Timing timing,
        OpenLibrary open,
        Atlas atlas,
        MapFetcher mapFetcher,
        DebriefCache debriefs,
        Outboxes outboxes,
        Recorder recorder,
        VisibleRecordings recordings,
        @Nullable Membership nodes) {
    private static final Logger LOG = LoggerFactory.getLogger(Services.class);

    static Services open(Settings settings, Timing timing, ShutdownStack shutdown) throws IOException {
        Folders.createForRecording(settings);
        Path data = settings.get(Settings.DATA);
        for (Path folder : new LinkedHashSet<>(List.of(settings.tempFolder().toRealPath(), data.toRealPath()))) {
            shutdown.keep(FolderLock.acquire(folder, "Stop that one, or give this one folders of its own."));
        }
        TempFolderMove.follow(data, settings.tempFolder());
        OpenLibrary open = shutdown.keep(OpenLibrary.of(settings));
        Library library = open.library();
        library.deleteAbandonedDrafts();
        for (String folder : DataLocations.MAP_FOLDERS) {
            Drafts.deleteAbandoned(settings.mapsFolder().resolve(folder));
        }
        Atlas atlas = new Atlas(settings.mapsFolder());
        DebriefCache debriefs = new DebriefCache(library, atlas, settings, new NoteStore(library)::placeNames);
        Outboxes outboxes = shutdown.keep(Outboxes.open(settings, timing.retry(), library, debriefs, atlas));
        Recorder recorder = shutdown.keep(Recorder.open(settings.tempFolder(), timing, library, outboxes));
        recorder.setPolicy(settings.policy());
        Membership nodes = settings.isSet(Settings.DATABASE_URL)
                ? shutdown.keep(new Membership(open.database().jdbi(), data, recorder, timing.sessionTimeout()))
                : null;
        VisibleRecordings recordings = new VisibleRecordings(
                library,
                recorder,
                nodes == null ? List::of : nodes::partStatuses,
                new LiveRule(settings.get(Settings.LIVE_OPEN), settings.get(Settings.LIVE_DELAY)));
        Supplier<List<MissionInfo>> running = () -> Stream.concat(
                        recorder.partStatuses(part -> true).stream(),
                        nodes == null ? Stream.empty() : nodes.partStatuses().stream())
                .filter(part -> part.stage().isRunning())
                .map(PartStatus::mission)
                .toList();
        MapFetcher mapFetcher = shutdown.keep(new MapFetcher(
                settings.mapsFolder(),
                atlas,
                Sources.of(settings),
                new RecordedGround(open.database(), library, running)));
        return new Services(settings, timing, open, atlas, mapFetcher, debriefs, outboxes, recorder, recordings, nodes);
    }

    Library library() {
        return open.library();
    }

    Peers peers() {
        return nodes == null ? Peers.NONE : nodes;
    }

    Readiness readiness() throws IOException {
        Store root = open.stores().root();
        return new Readiness(Map.of(
                "journals",
                Readiness.canWrite(settings.tempFolder()),
                "catalog",
                library().catalog()::isEmpty,
                "archive",
                open.stores().hasBucket() ? root::list : Readiness.hasRoom(settings.archiveFolder())));
    }

    /** Once the site is listening, so that a start that fails has done nothing. */
    void begin(int port, ShutdownStack shutdown) throws IOException {
        if (nodes != null) {
            nodes.join(ownAddress(port));
        }
        recorder.begin();
        outboxes.begin(recordings);
        Scheduler maps = new Scheduler("maps", 1);
        shutdown.keep(maps::interrupt);
        open.stores().mapMirrors().forEach(mirror -> maps.every(1000, "share the maps", mirror::syncIfChanged));
        mapFetcher.begin(nodes == null ? () -> true : nodes::leads);
        shutdown.keep(new ArchiveWatcher(
                library(), new Retention(settings.get(Settings.MAX_AGE), settings.get(Settings.MAX_SIZE))));
        announce();
    }

    private WebAddress ownAddress(int port) throws IOException {
        if (settings.isSet(Settings.NODE_URL)) {
            return settings.get(Settings.NODE_URL);
        }
        String host = settings.get(Settings.LISTEN_ADDR).host();
        if (host.isEmpty() || InetAddress.getByName(host).isAnyLocalAddress()) {
            host = settings.get(Settings.DATABASE_URL).ownAddress().getHostAddress();
        }
        return WebAddress.parse("http://" + new ListenAddress(host, port));
    }

    private void announce() throws IOException {
        LOG.info("Missions are kept in {}", library().archive().placeOf(""));
        if (open.stores().hasBucket()
                && library().catalog().isEmpty()
                && !DurableFiles.list(settings.archiveFolder(), "*.zip").isEmpty()) {
            LOG.warn(
                    "The recordings in {} are not shown until hotwash move has copied them there",
                    settings.archiveFolder());
        }
        int waiting = outboxes.ocap().waiting().size();
        String backlog = waiting == 0 ? "" : " (" + waiting + " waiting in the outbox)";
        if (settings.uploads()) {
            LOG.info("Missions are uploaded to {}{}", settings.get(Settings.OCAP_WEB_URL), backlog);
        } else {
            LOG.info("Nothing is uploaded to OCAP2, since neither OCAP_WEB_URL nor OCAP_API_SECRET is set{}", backlog);
        }
    }
}
