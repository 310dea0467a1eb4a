package org.hotwash.cli;

import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import org.hotwash.access.LiveRule;
import org.hotwash.access.Shelf;
import org.hotwash.debrief.Debriefs;
import org.hotwash.encoding.WebAddress;
import org.hotwash.library.Caretaker;
import org.hotwash.library.Library;
import org.hotwash.library.Retention;
import org.hotwash.nodes.Membership;
import org.hotwash.nodes.Peers;
import org.hotwash.operation.Holdings;
import org.hotwash.operation.Readiness;
import org.hotwash.publish.Outboxes;
import org.hotwash.recorder.Recorder;
import org.hotwash.recorder.TempFolderMove;
import org.hotwash.recorder.Timing;
import org.hotwash.settings.Folders;
import org.hotwash.settings.ListenAddress;
import org.hotwash.settings.Settings;
import org.hotwash.storage.Drafts;
import org.hotwash.storage.DurableFiles;
import org.hotwash.storage.FolderLock;
import org.hotwash.storage.Store;
import org.hotwash.terrain.atlas.Atlas;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * All that takes a mission from the feed to the library and beyond. The {@link Site} is built on it.
 *
 * @param nodes null unless the catalog is shared
 */
record Works(
        Settings settings,
        Timing timing,
        OpenLibrary open,
        Atlas atlas,
        Debriefs debriefs,
        Outboxes outboxes,
        Recorder recorder,
        Shelf shelf,
        @Nullable Membership nodes) {
    private static final Logger LOG = LoggerFactory.getLogger(Works.class);

    static Works open(Settings settings, Timing timing, Parts parts) throws IOException {
        Folders.createForRecording(settings);
        Path data = settings.get(Settings.DATA);
        for (Path folder : new LinkedHashSet<>(List.of(settings.tempFolder().toRealPath(), data.toRealPath()))) {
            parts.keep(FolderLock.acquire(folder, "Stop that one, or give this one folders of its own."));
        }
        TempFolderMove.follow(data, settings.tempFolder());
        OpenLibrary open = parts.keep(OpenLibrary.of(settings));
        Library library = open.library();
        library.deleteAbandonedDrafts();
        for (String folder : Holdings.MAP_FOLDERS) {
            Drafts.deleteAbandoned(settings.mapsFolder().resolve(folder));
        }
        Atlas atlas = new Atlas(settings.mapsFolder());
        Debriefs debriefs = new Debriefs(library, atlas, settings);
        Outboxes outboxes = parts.keep(Outboxes.open(settings, timing.retry(), library, debriefs));
        Recorder recorder = parts.keep(Recorder.open(settings.tempFolder(), timing, library, outboxes));
        recorder.setPolicy(settings.policy());
        Membership nodes = settings.isSet(Settings.DATABASE_URL)
                ? parts.keep(new Membership(open.database().jdbi(), data, recorder, timing.sessionTimeout()))
                : null;
        Shelf shelf = new Shelf(
                library,
                recorder,
                nodes == null ? List::of : nodes::activities,
                new LiveRule(settings.get(Settings.LIVE_OPEN), settings.get(Settings.LIVE_DELAY)));
        return new Works(settings, timing, open, atlas, debriefs, outboxes, recorder, shelf, nodes);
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
                Readiness.writing(settings.tempFolder()),
                "catalog",
                library().catalog()::isEmpty,
                "archive",
                open.stores().hasBucket() ? root::list : Readiness.having(settings.archiveFolder())));
    }

    /** Once the site is listening, so that a start that fails has done nothing. */
    void begin(int port, Parts parts) throws IOException {
        if (nodes != null) {
            nodes.join(ownAddress(port));
        }
        recorder.begin();
        outboxes.begin(shelf);
        parts.keep(new MapSharing(open.stores().mapMirrors()));
        parts.keep(new Caretaker(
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
