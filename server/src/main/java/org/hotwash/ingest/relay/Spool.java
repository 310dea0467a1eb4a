package org.hotwash.ingest.relay;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.BiPredicate;
import org.hotwash.ingest.feed.FeedLimits;
import org.hotwash.ingest.feed.Refusal;
import org.hotwash.ingest.recorder.Supersession;
import org.hotwash.ingest.recorder.Timing;
import org.hotwash.ingest.relay.MissionTable.Mission;
import org.hotwash.io.file.DurableFiles;
import org.hotwash.io.json.Json;
import org.hotwash.mission.Update;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Every mission's lines in the order of their arrival, on disk and under a cap. Thread-safe. */
final class Spool implements Closeable {
    private static final Logger LOG = LoggerFactory.getLogger(Spool.class);
    private static final long LARGEST_FILE = 8 << 20;
    private static final int FEWEST_FILES = 8;

    /** What a client gets next. If it has missed lines that were dropped, {@code lost} is set and a summary comes first. */
    record Delivery(boolean lost, List<JsonNode> summary, List<Segments.Line> lines, Cursor next) {}

    /** The lines of a mission up to where it resumed, which a client lacks because it joined during the silence. */
    record Backlog(String mission, long from, long to) {}

    private final Path summaryFile;
    private final long cap;
    private final long fileBytes;
    private final Timing timing;
    private final MissionTable table;
    private final Segments segments;
    private final Supersession supersession;
    private final Map<String, Long> lastHeard = new HashMap<>();
    private final ReadWriteLock dropping = new ReentrantReadWriteLock();
    private volatile long droppedTo;

    /** The caller must hold the folder's lock. */
    Spool(Path folder, long cap, Timing timing) throws IOException {
        this.cap = cap;
        this.timing = timing;
        fileBytes = Math.min(LARGEST_FILE, cap / FEWEST_FILES);
        DurableFiles.deleteDrafts(folder);
        summaryFile = folder.resolve("summary.json");
        table = new MissionTable(folder.resolve("missions.json"));
        droppedTo = SpoolSummary.read(summaryFile).droppedTo();
        segments = new Segments(folder, droppedTo);
        supersession = new Supersession(timing);
        table.all().forEach((key, mission) -> {
            if (mission.isRunning()) {
                supersession.restore(key, mission.source(), mission.startedAt());
            }
        });
    }

    boolean has(String key) {
        return table.get(key) != null;
    }

    /** The updates are what the lines say, as far as they begin or end the mission. */
    synchronized void append(String key, List<ObjectNode> lines, List<Update> updates) throws IOException, Refusal {
        Mission mission = enter(key);
        lastHeard.put(key, timing.clock().getAsLong());
        try {
            for (ObjectNode line : lines) {
                append(line);
            }
            for (Update update : updates) {
                if (update instanceof Update.Start start && mission.title().isEmpty()) {
                    mission = mission.named(start);
                    table.put(key, mission);
                    LOG.info("Relaying {} on {}", mission.title(), start.info().world());
                } else if (update instanceof Update.End && !mission.ended()) {
                    mission = end(key, mission);
                }
            }
        } finally {
            supersession.noteRequest(key, mission.source(), mission.startedAt(), mission.ended());
            if (mission.ended()) {
                supersession.forget(key);
            }
        }
    }

    private Mission enter(String key) throws IOException, Refusal {
        Mission known = table.get(key);
        if (known != null && (known.isRunning() || known.ended())) {
            return known;
        } else if (table.all().values().stream().filter(Mission::isRunning).count() >= FeedLimits.SESSIONS) {
            throw Refusal.tooManySessions();
        }
        Mission running = known == null ? Mission.beginningAt(segments.end()) : known.resumed(segments.end());
        table.put(key, running);
        return running;
    }

    private Mission end(String key, Mission mission) throws IOException {
        Mission ended = mission.over(segments.end(), true);
        table.put(key, ended);
        LOG.info("Relayed to its end: {}", mission.title());
        return ended;
    }

    private void append(ObjectNode line) throws IOException {
        byte[] json = Json.bytes(line);
        if (segments.newestBytes() > 0 && segments.newestBytes() + json.length > fileBytes) {
            segments.beginNext();
        }
        // Room for the whole of a new file, so that the cap is checked once for each.
        while (segments.newestBytes() == 0
                && segments.hasFullFile()
                && segments.bytes() + Math.max(fileBytes, json.length) > cap) {
            dropOldest();
        }
        segments.append(json);
    }

    private void dropOldest() throws IOException {
        long end = segments.endOfOldest();
        Set<String> finished = table.finishedBy(end);
        SpoolSummary summary =
                SpoolSummary.read(summaryFile).including(segments, key -> has(key) && !finished.contains(key));
        if (table.loggedTo() < end && table.loggedTo() >= droppedTo) {
            LOG.warn("The spool is at HOTWASH_SPOOL_SIZE, and drops its oldest data, which no logger has had");
        }
        dropping.writeLock().lock();
        try {
            DurableFiles.write(summaryFile, Json.bytes(summary));
            droppedTo = end;
            segments.dropOldest();
            table.forget(finished);
        } finally {
            dropping.writeLock().unlock();
        }
    }

    /** Whether a client gets the line that ends at this position in its turn, and not as part of a backlog. */
    private boolean isFor(String key, long since, long position) {
        Mission mission = table.get(key);
        return mission != null && !mission.isOverBy(since) && position > mission.resumptionAfter(since);
    }

    /** A client with no cursor of this spool starts with the running missions; a logger, also with those that none has had. */
    synchronized Cursor join(String cursor, boolean logger) {
        long since = logger ? table.loggedTo() : segments.end();
        long first = table.all().values().stream()
                .filter(mission -> !mission.isOverBy(since))
                .mapToLong(Mission::first)
                .min()
                .orElse(segments.end());
        return Cursor.parse(cursor)
                .filter(given -> given.spool().equals(table.spool()) && given.position() <= segments.end())
                .orElse(new Cursor(table.spool(), since, first));
    }

    Delivery read(Cursor cursor) throws IOException {
        return read(cursor, (key, position) -> isFor(key, cursor.since(), position));
    }

    /** What a client must get before it moves from one cursor to the next. */
    List<Backlog> backlogs(Cursor cursor, Cursor next) {
        return table.all().entrySet().stream()
                .map(entry -> new Backlog(
                        entry.getKey(),
                        entry.getValue().first(),
                        entry.getValue().resumptionAfter(cursor.since())))
                .filter(backlog -> cursor.position() <= backlog.to() && backlog.to() < next.position())
                .toList();
    }

    Delivery read(Cursor cursor, Backlog backlog) throws IOException {
        return read(cursor, (key, position) -> key.equals(backlog.mission()) && position <= backlog.to());
    }

    private Delivery read(Cursor cursor, BiPredicate<String, Long> wanted) throws IOException {
        dropping.readLock().lock();
        try {
            if (cursor.position() < droppedTo) {
                List<JsonNode> summary = SpoolSummary.read(summaryFile).lines().stream()
                        .filter(line -> wanted.test(line.path("mission").asText(), droppedTo))
                        .toList();
                return new Delivery(true, summary, List.of(), cursor.at(droppedTo));
            }
            Segments.Chunk chunk = segments.read(cursor.position());
            List<Segments.Line> lines = chunk.lines().stream()
                    .filter(line -> wanted.test(line.mission(), line.end()))
                    .toList();
            return new Delivery(false, List.of(), lines, cursor.at(chunk.next()));
        } finally {
            dropping.readLock().unlock();
        }
    }

    long end() {
        return segments.end();
    }

    Map<String, Mission> missions() {
        return table.all();
    }

    synchronized SpoolSummary summary() throws IOException {
        return SpoolSummary.read(summaryFile);
    }

    /** Every mission's lines, from a position or else from the oldest that is left. */
    Segments.Chunk readAll(long from) throws IOException {
        dropping.readLock().lock();
        try {
            return segments.read(Math.max(from, droppedTo));
        } finally {
            dropping.readLock().unlock();
        }
    }

    /** Replaces lines of one file by others of the same lengths. Appending goes on meanwhile, in a later file. */
    void overwrite(List<Segments.Line> lines) throws IOException {
        synchronized (this) {
            if (segments.isNewest(lines.get(0).file())) {
                segments.beginNext();
            }
        }
        dropping.writeLock().lock();
        try {
            segments.overwrite(lines);
        } finally {
            dropping.writeLock().unlock();
        }
    }

    /** Does the titles and the summary, with a scrubber for each mission that is wanted. */
    synchronized void scrubTables(Map<String, LineScrubber> scrubbers) throws IOException {
        SpoolSummary summary = summary();
        for (Map.Entry<String, LineScrubber> one : scrubbers.entrySet()) {
            Mission mission = table.get(one.getKey());
            Mission scrubbed = mission == null ? null : one.getValue().scrubber.copyOf(mission, Mission.class);
            if (scrubbed != null && !scrubbed.equals(mission)) {
                table.put(one.getKey(), scrubbed);
            }
            summary.lines().stream()
                    .filter(line -> line.path("mission").asText().equals(one.getKey()))
                    .forEach(one.getValue()::scrub);
        }
        if (!summary.equals(summary())) {
            dropping.writeLock().lock();
            try {
                DurableFiles.write(summaryFile, Json.bytes(summary));
            } finally {
                dropping.writeLock().unlock();
            }
        }
    }

    void awaitMoreThan(Cursor cursor, Duration timeout) throws InterruptedException {
        segments.awaitMoreThan(cursor.position(), timeout);
    }

    void noteLoggedTo(Cursor cursor) {
        table.noteLoggedTo(cursor.position());
    }

    /** Call it twice a second. */
    void advance() throws IOException {
        segments.sync();
        synchronized (this) {
            timeOutSilentMissions();
            table.saveLoggedTo();
        }
    }

    private void timeOutSilentMissions() throws IOException {
        long now = timing.clock().getAsLong();
        lastHeard.keySet().retainAll(table.all().keySet());
        for (Map.Entry<String, Mission> entry : table.all().entrySet()) {
            String key = entry.getKey();
            Mission mission = entry.getValue();
            if (!mission.isRunning()) {
                continue;
            }
            long silentMs = now - lastHeard.computeIfAbsent(key, absent -> now);
            if (silentMs >= timing.sessionTimeout().toMillis() || supersession.isSuperseded(key)) {
                append(RelayLines.about(key, "timeout", Instant.now()));
                table.put(key, mission.over(segments.end(), false));
                supersession.forget(key);
                LOG.info("No longer running, after {} s of silence: {}", silentMs / 1000, mission.title());
            }
        }
    }

    @Override
    public synchronized void close() throws IOException {
        try (segments) {
            table.saveLoggedTo();
        }
    }
}
