package org.hotwash.ingest.recorder;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.hotwash.ingest.feed.FeedLimits;
import org.hotwash.ingest.feed.FeedMessage;
import org.hotwash.ingest.feed.Refusal;
import org.hotwash.io.concurrent.Scheduler;
import org.hotwash.io.concurrent.Threads;
import org.hotwash.io.file.DurableFiles;
import org.hotwash.io.log.Failures;
import org.hotwash.library.Library;
import org.hotwash.mission.RecordingId;
import org.hotwash.mission.Update;
import org.hotwash.mission.assembly.Policy;
import org.hotwash.privacy.NameHolder;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Records many game servers at once. When a method returns, what it was given is in a journal.
 *
 * <p>It is thread-safe, and has threads of its own: one syncs the journals, one watches the clocks, and two package.
 */
public final class Recorder implements Closeable {
    private static final Logger LOG = LoggerFactory.getLogger(Recorder.class);
    private static final int SYNC_EVERY_MS = 500;
    private static final int ADVANCE_EVERY_MS = 50;
    private static final int PACKAGERS = 2;

    private enum IfUnknown {
        REFUSE,
        OPEN_WITH_OUR_ID,
        OPEN_WITH_GAMES_ID
    }

    private final Path tempFolder;
    private final Timing timing;
    private final Packager packager;
    private final Supersession supersession;
    private final JournalAnonymiser anonymiser;
    private final Map<String, Session> sessions = new ConcurrentHashMap<>();
    /** By the ids that have been looked for. Each live view asks ten times a second. */
    private final Map<String, Session> sessionsByRecording = new ConcurrentHashMap<>();

    private final Scheduler timers = new Scheduler("recorder", 2);
    private final ThreadPoolExecutor packagers = new ThreadPoolExecutor(
            PACKAGERS, PACKAGERS, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), Threads.named("packager"));
    private volatile Policy policy = Policy.EVERYTHING;
    private boolean closed;

    private Recorder(Path tempFolder, Timing timing, Packager packager) {
        this.tempFolder = tempFolder;
        this.timing = timing;
        this.packager = packager;
        supersession = new Supersession(timing);
        anonymiser = new JournalAnonymiser(tempFolder, sessions, this);
    }

    /**
     * Takes up every session that an earlier process left. The caller must hold the temp folder's lock. Nothing is
     * packaged before {@link #begin}.
     */
    public static Recorder open(Path tempFolder, Timing timing, Library library, Publisher publisher)
            throws IOException {
        Recorder recorder = new Recorder(tempFolder, timing, new Packager(library, publisher));
        try {
            recorder.recoverAll();
        } catch (IOException failure) {
            recorder.close();
            throw failure;
        }
        return recorder;
    }

    public void begin() {
        timers.atFixedRate(SYNC_EVERY_MS, "sync the journals", this::syncAll);
        timers.every(ADVANCE_EVERY_MS, "look after the missions", this::advanceAll);
    }

    /** It holds for the missions that start from now on. */
    public void setPolicy(Policy policy) {
        this.policy = policy;
    }

    /** Opens a session, under the id that the game chose or, if that is empty, a new one. Gives the id. */
    public String start(String chosenId, FeedMessage start) throws Refusal {
        String id = chosenId.isEmpty() ? UUID.randomUUID().toString() : chosenId;
        deliver(id, List.of(start), chosenId.isEmpty() ? IfUnknown.OPEN_WITH_OUR_ID : IfUnknown.OPEN_WITH_GAMES_ID);
        return id;
    }

    /** How a session began, which says how to read its later requests. Null if there is no such session. */
    public Update.@Nullable Start startOf(String sessionId) throws Refusal {
        try {
            Session session = find(SessionFolder.keyOf(sessionId), IfUnknown.REFUSE);
            return session == null ? null : session.start();
        } catch (IOException failure) {
            throw Refusal.cannotUse("journal", failure);
        }
    }

    /** The wanted parts among those in a journal now, newest first. */
    public List<PartStatus> partStatuses(Predicate<RecordingId> wanted) {
        return sessions.values().stream()
                .flatMap(session -> session.partStatuses(wanted).stream())
                .map(partStatus -> partStatus.without(anonymiser.withheld()))
                .sorted(Comparator.comparing((PartStatus one) -> one.mission().startedAt())
                        .reversed())
                .toList();
    }

    /** The part with this id, if it is in a journal now. */
    public Optional<PartStatus> partStatus(String id) {
        for (Collection<Session> candidates :
                List.of(Stream.ofNullable(sessionsByRecording.get(id)).toList(), sessions.values())) {
            for (Session session : candidates) {
                for (PartStatus partStatus :
                        session.partStatuses(part -> part.id().equals(id))) {
                    sessionsByRecording.put(id, session);
                    return Optional.of(partStatus.without(anonymiser.withheld()));
                }
            }
        }
        return Optional.empty();
    }

    public void record(String sessionId, FeedMessage message) throws Refusal {
        deliver(sessionId, List.of(message), IfUnknown.REFUSE);
    }

    /** Opens the session if need be, since its {@code start} may come late or be lost. */
    public void recordBatch(String sessionId, List<FeedMessage> messages) throws Refusal {
        if (sessionId.isEmpty()) {
            throw Refusal.batchWithoutSession();
        }
        if (!messages.isEmpty() || startOf(sessionId) != null) {
            deliver(sessionId, messages, IfUnknown.OPEN_WITH_GAMES_ID);
        }
    }

    private void deliver(String sessionId, List<FeedMessage> messages, IfUnknown ifUnknown) throws Refusal {
        String key = SessionFolder.keyOf(sessionId);
        try {
            for (boolean received = false; !received; ) {
                Session session = find(key, ifUnknown);
                if (session == null) {
                    throw Refusal.unknownSession();
                }
                try {
                    received = session.receive(messages);
                } finally {
                    Update.Start start = session.start();
                    supersession.noteRequest(
                            key, Supersession.Source.of(start), start.info().startedAt(), session.isMissionOver());
                }
            }
        } catch (IOException failure) {
            throw Refusal.cannotUse("journal", failure);
        }
    }

    /** Says that missions cannot be heard for now, as when a relay is out of reach, so that none is superseded meanwhile. */
    public void noteOutage() {
        supersession.noteOutage();
    }

    private @Nullable Session find(String key, IfUnknown ifUnknown) throws Refusal, IOException {
        Session session = sessions.get(key);
        return session != null ? session : load(key, ifUnknown);
    }

    private synchronized @Nullable Session load(String key, IfUnknown ifUnknown) throws Refusal, IOException {
        if (closed) {
            throw Refusal.unavailable("Hotwash is shutting down. Send this again later");
        }
        if (sessions.containsKey(key)) {
            return sessions.get(key);
        }
        Path path = tempFolder.resolve(key);
        SessionFolder folder = SessionFolder.recover(path);
        if (folder == null) {
            if (ifUnknown == IfUnknown.REFUSE) {
                return null;
            }
            if (sessions.size() >= FeedLimits.SESSIONS) {
                throw Refusal.tooManySessions();
            }
            folder = SessionFolder.create(
                    path,
                    JournalRecord.Opened.first(
                            System.currentTimeMillis(), ifUnknown == IfUnknown.OPEN_WITH_GAMES_ID, policy));
        }
        Session session = new Session(folder, timing, packager);
        sessions.put(key, session);
        return session;
    }

    private void recoverAll() throws IOException {
        DurableFiles.deleteDrafts(tempFolder);
        for (Path path : SessionFolder.all(tempFolder)) {
            try {
                SessionFolder folder = SessionFolder.recover(path);
                for (Part part : folder == null ? List.<Part>of() : folder.parts()) {
                    if (part.settings().holdsPrevious()) {
                        packager.publish(part.recording().previous());
                    }
                }
                Session session = folder == null ? null : new Session(folder, timing, packager);
                if (session != null && session.isDormant()) {
                    session.unload();
                } else if (session != null) {
                    String key = path.getFileName().toString();
                    sessions.put(key, session);
                    supersession.restore(
                            key,
                            Supersession.Source.of(session.start()),
                            session.start().info().startedAt());
                    LOG.info("Recovered {} from its journal", session.label());
                }
            } catch (IOException unreadable) {
                LOG.error(
                        "Cannot read the journals in {}, and leaves them as they are: {}",
                        path,
                        unreadable.getMessage());
            }
        }
    }

    /** Makes all that has been recorded so far safe from a power cut. */
    public void sync() throws IOException {
        for (Session session : sessions.values()) {
            session.sync();
        }
    }

    private void syncAll() {
        for (Session session : sessions.values()) {
            try {
                session.sync();
            } catch (IOException failure) {
                LOG.error("Cannot sync the journal of {}: {}", session.label(), Failures.describe(failure));
            }
        }
    }

    private void advanceAll() {
        sessions.forEach((key, session) -> {
            try {
                if (session.advance(packagers, supersession.isSuperseded(key), supersession.sharesId(key))) {
                    supersession.forget(key);
                    sessions.remove(key, session);
                    sessionsByRecording.values().removeIf(session::equals);
                }
            } catch (RuntimeException | Error bug) {
                LOG.error("Failed to look after {}", session.label(), bug);
            }
        });
    }

    public NameHolder journals() {
        return anonymiser;
    }

    public boolean isPackaging() {
        return packagers.getActiveCount() > 0;
    }

    /** Syncs and closes every journal. Packaging in progress is abandoned, and done again at the next start. */
    @Override
    public synchronized void close() {
        closed = true;
        timers.close();
        List<Session> open = List.copyOf(sessions.values());
        sessions.clear();
        for (Session session : open) {
            try {
                session.unload();
            } catch (IOException failure) {
                LOG.error("Cannot close the journal of {}: {}", session.label(), Failures.describe(failure));
            }
        }
        packagers.shutdownNow();
        Threads.finish(packagers);
    }
}
