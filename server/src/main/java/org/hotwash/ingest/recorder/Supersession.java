package org.hotwash.ingest.recorder;

import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import org.hotwash.io.json.Json;
import org.hotwash.mission.Update;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Decides when a game server's new mission takes the place of one that never sent its end, as after a crash.
 *
 * <p>A new start proves nothing, since two servers may have been given one id. So the earlier mission is superseded only
 * once it has stayed silent for {@link Timing#GRACE} after the later one was heard. If it goes on sending, the id is
 * shared, and neither mission is ever superseded. Thread-safe.
 */
public final class Supersession {
    static final String SHARED_ID = "warning.anotherServerHasThisId";

    private static final Logger LOG = LoggerFactory.getLogger(Supersession.class);

    /** A request that was under way when the next mission began may arrive this much later. */
    private static final long OVERTAKEN_MS = 10_000;

    /** A game server, by the name that its admin gave it and the id that its mod made. Either may be empty. */
    public record Source(String server, String installation) {
        private static final Source UNKNOWN = new Source("", "");

        public static Source of(Update.Start start) {
            return new Source(start.info().server(), start.installation());
        }
    }

    private record Rival(Mission later, long since) {}

    private static final class Mission {
        final Source source;
        final Instant startedAt;
        final long serial;
        long lastHeard;
        boolean ended;
        boolean sharesId;

        @Nullable
        Rival rival;

        Mission(Source source, Instant startedAt, long serial, long now) {
            this.source = source;
            this.startedAt = startedAt;
            this.serial = serial;
            lastHeard = now;
        }

        boolean follows(Mission other) {
            return source.equals(other.source)
                    && (startedAt.equals(other.startedAt) ? serial > other.serial : startedAt.isAfter(other.startedAt));
        }
    }

    private final Timing timing;
    private final Map<String, Mission> missions = new HashMap<>();
    private long serial;

    public Supersession(Timing timing) {
        this.timing = timing;
    }

    /** Takes note of a mission from before a restart, which has not been heard since. */
    public synchronized void restore(String key, Source source, Instant startedAt) {
        if (!source.equals(Source.UNKNOWN)) {
            missions.computeIfAbsent(key, absent -> new Mission(source, startedAt, serial++, timing.now()));
        }
    }

    /** Call it for each request, even one that could not be stored. */
    public synchronized void noteRequest(String key, Source source, Instant startedAt, boolean ended) {
        restore(key, source, startedAt);
        Mission mission = missions.get(key);
        if (mission == null) {
            return;
        }
        long now = timing.now();
        mission.lastHeard = now;
        mission.ended = ended;
        Rival rival = mission.rival;
        if (rival != null && !ended && !mission.sharesId && now - rival.since() >= OVERTAKEN_MS) {
            mission.sharesId = true;
            rival.later().sharesId = true;
            LOG.warn(
                    "Two game servers are running with the serverId {}. Both are recorded. Give each its own serverId",
                    Json.MAPPER.valueToTree(source.server()).toString());
        }
        for (Mission other : missions.values()) {
            if (other.rival == null && mission.follows(other)) {
                other.rival = new Rival(mission, now);
            }
        }
    }

    public synchronized boolean isSuperseded(String key) {
        Mission mission = missions.get(key);
        return mission != null
                && mission.rival != null
                && !mission.ended
                && !mission.sharesId
                && timing.now() - Math.max(mission.lastHeard, mission.rival.since()) >= Timing.GRACE.toMillis();
    }

    synchronized boolean sharesId(String key) {
        Mission mission = missions.get(key);
        return mission != null && mission.sharesId;
    }

    /** Silence proves nothing while no mission can be heard, so each wait begins again with the later one's next request. */
    synchronized void noteOutage() {
        missions.values().forEach(mission -> mission.rival = null);
    }

    public synchronized void forget(String key) {
        missions.remove(key);
    }
}
