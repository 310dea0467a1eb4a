package org.hotwash.cluster;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.hotwash.ingest.recorder.PartStatus;
import org.hotwash.ingest.recorder.Recorder;
import org.hotwash.io.concurrent.Scheduler;
import org.hotwash.io.crypto.Secrets;
import org.hotwash.io.file.DurableFiles;
import org.hotwash.io.json.Json;
import org.hotwash.io.log.Failures;
import org.hotwash.io.log.LogThrottle;
import org.hotwash.io.net.WebAddress;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.RecordingId;
import org.hotwash.mission.Remarks;
import org.hotwash.mission.assembly.Policy;
import org.hotwash.privacy.Blocklist;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.JdbiException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Meets the other nodes in PostgreSQL, once a second. Times are the database's, so the nodes' clocks need not agree. */
public final class Membership implements Peers, Closeable {
    private static final Logger LOG = LoggerFactory.getLogger(Membership.class);
    private static final String NOW = "CAST(EXTRACT(EPOCH FROM clock_timestamp()) * 1000 AS BIGINT)";
    private static final String LIVING = "SELECT id FROM nodes WHERE seen_at > " + NOW + " - 5000";

    /** What the others need of a {@link PartStatus}. */
    private record Report(
            RecordingId recording,
            MissionInfo mission,
            PartStatus.Stage stage,
            long durationMs,
            int entities,
            long silentMs,
            List<Remarks.Warning> warnings,
            String problem) {
        static Report of(PartStatus is) {
            return new Report(
                    is.recording(),
                    is.mission(),
                    is.stage(),
                    is.durationMs(),
                    is.entities(),
                    is.silentMs(),
                    is.warnings(),
                    is.problem());
        }

        PartStatus toPartStatus() {
            return new PartStatus(
                    recording,
                    mission,
                    stage,
                    durationMs,
                    entities,
                    silentMs,
                    warnings,
                    List.of(),
                    problem,
                    Policy.EVERYTHING,
                    false,
                    Path.of(""),
                    0,
                    Blocklist.EMPTY);
        }
    }

    private record Remote(WebAddress node, PartStatus partStatus) {}

    private final Jdbi jdbi;
    private final String id;
    private final Recorder recorder;
    private final Duration sessionTimeout;
    private final Scheduler timer = new Scheduler("nodes", 1);
    private volatile List<Remote> remotes = List.of();
    private volatile boolean leads;
    private boolean failing;
    private final LogThrottle throttle = new LogThrottle();

    /** A silent node's missions count as running for the session timeout, so their earlier parts stay closed. */
    public Membership(Jdbi jdbi, Path dataFolder, Recorder recorder, Duration sessionTimeout) throws IOException {
        this.jdbi = jdbi;
        this.recorder = recorder;
        this.sessionTimeout = sessionTimeout;
        Path file = dataFolder.resolve("node-id");
        if (Files.notExists(file)) {
            DurableFiles.write(file, Secrets.random(16).getBytes(US_ASCII));
        }
        id = new String(Files.readAllBytes(file), US_ASCII).strip();
        // Before anyone is served, or the part before another node's running one would be open.
        remotes = jdbi.withHandle(this::others);
    }

    public void join(WebAddress own) {
        meet(own);
        timer.every(1000, "hear of the other nodes", () -> meet(own));
        LOG.info("Other nodes reach this one at {}", own);
    }

    private void meet(WebAddress own) {
        try {
            List<Report> reports = recorder.partStatuses(part -> true).stream()
                    .filter(partStatus -> partStatus.stage() != PartStatus.Stage.ENDED)
                    .map(Report::of)
                    .toList();
            remotes = jdbi.withHandle(db -> {
                db.execute(
                        "INSERT INTO nodes (id, url, seen_at, missions) VALUES (?, ?, " + NOW
                                + ", ?) ON CONFLICT (id) DO UPDATE SET url = excluded.url, seen_at = excluded.seen_at, missions = excluded.missions",
                        id,
                        own.toString(),
                        new String(Json.bytes(reports), UTF_8));
                db.execute(
                        "DELETE FROM nodes WHERE seen_at < " + NOW + " - ?",
                        Math.max(60_000, sessionTimeout.toMillis()));
                leads = id.equals(db.select(LIVING + " ORDER BY id LIMIT 1")
                        .mapTo(String.class)
                        .findOne()
                        .orElse(""));
                return others(db);
            });
            failing = false;
        } catch (RuntimeException failure) {
            leads = false;
            if (!failing && !timer.isClosed()) {
                LOG.error("Cannot hear of the other nodes: {}", Failures.describe(Failures.rootOf(failure)));
            }
            failing = true;
        }
    }

    /** True on one of the living nodes, for work that only one should do. */
    public boolean leads() {
        return leads;
    }

    private List<Remote> others(Handle db) {
        return db
                .select("SELECT url, missions FROM nodes WHERE id <> ?", id)
                .map((row, context) -> remotesOf(row.getString("url"), row.getString("missions")))
                .list()
                .stream()
                .flatMap(List::stream)
                .toList();
    }

    private List<Remote> remotesOf(String url, String missions) {
        try {
            return Arrays.stream(Json.MAPPER.readValue(missions, Report[].class))
                    .map(report -> new Remote(WebAddress.parse(url), report.toPartStatus()))
                    .toList();
        } catch (JsonProcessingException unknown) {
            if (throttle.allows(url)) {
                LOG.error("The node at {} is of a release that this one does not understand. Upgrade them all", url);
            }
            return List.of();
        }
    }

    @Override
    public List<PartStatus> partStatuses() {
        return remotes.stream().map(Remote::partStatus).toList();
    }

    @Override
    public Optional<WebAddress> recorderOf(String recording) {
        return remotes.stream()
                .filter(remote -> remote.partStatus().id().equals(recording))
                .findFirst()
                .map(Remote::node);
    }

    @Override
    public Optional<WebAddress> roomHostOf(String recording, boolean claim) {
        return jdbi.withHandle(db -> {
            if (claim) {
                db.execute(
                        "INSERT INTO room_hosts (recording, node) VALUES (?, ?) ON CONFLICT (recording) DO UPDATE SET node = excluded.node WHERE room_hosts.node NOT IN ("
                                + LIVING + ")",
                        recording,
                        id);
            }
            return db.select(
                            "SELECT n.url FROM room_hosts r JOIN nodes n ON n.id = r.node WHERE r.recording = ? AND n.id <> ? AND n.id IN ("
                                    + LIVING + ")",
                            recording,
                            id)
                    .mapTo(String.class)
                    .findOne()
                    .map(WebAddress::parse);
        });
    }

    /** Its rooms can move at once. Its missions stay listed, since they go on when it is back. */
    @Override
    public void close() {
        timer.close();
        try {
            jdbi.useHandle(db -> db.execute("DELETE FROM room_hosts WHERE node = ?", id));
        } catch (JdbiException unreachable) {
            LOG.debug("The rooms move once this node is missed", unreachable);
        }
    }
}
