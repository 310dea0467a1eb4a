package org.hotwash.relay;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.time.Instant;
import java.util.Collections;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.hotwash.encoding.Json;
import org.hotwash.mission.MissionInfo;
import org.hotwash.storage.DurableFiles;
import org.jspecify.annotations.Nullable;

/** The missions in a spool, and where each lies. The owner serialises changes; reading may go on beside them. */
final class MissionTable {
    /**
     * One mission.
     *
     * @param first the position of its first line
     * @param overAt the position at which it ended or fell silent; 0 while it runs
     * @param ended false for one that only fell silent, and may go on
     */
    record Mission(String title, String server, Instant startedAt, long first, long overAt, boolean ended) {
        boolean isRunning() {
            return overAt == 0;
        }

        boolean isOverBy(long position) {
            return !isRunning() && overAt <= position;
        }

        Mission named(MissionInfo info) {
            return new Mission(info.title(), info.server(), info.startedAt(), first, overAt, ended);
        }

        Mission with(long newOverAt, boolean nowEnded) {
            return new Mission(title, server, startedAt, first, newOverAt, nowEnded);
        }
    }

    private record Stored(int version, String spool, long loggedTo, Map<String, Mission> missions) {}

    private static final int VERSION = 1;

    private final Path file;
    private final String spool;
    private final Map<String, Mission> missions = new ConcurrentHashMap<>();
    private final AtomicLong loggedTo = new AtomicLong();
    private long savedLoggedTo;

    MissionTable(Path file) throws IOException {
        this.file = file;
        if (!Files.exists(file)) {
            spool = HexFormat.of().toHexDigits(new SecureRandom().nextLong());
            save(missions);
            return;
        }
        Stored stored;
        try {
            stored = Json.MAPPER.readValue(file.toFile(), Stored.class);
        } catch (JsonProcessingException damage) {
            throw new IOException(
                    file + " is damaged: " + Json.describe(damage)
                            + ". Move its folder away to start with an empty spool",
                    damage);
        }
        if (stored.version() > VERSION) {
            throw new IOException(file + " is of a newer release: upgrade Hotwash");
        }
        spool = stored.spool();
        missions.putAll(stored.missions());
        savedLoggedTo = stored.loggedTo();
        loggedTo.set(savedLoggedTo);
    }

    String spool() {
        return spool;
    }

    @Nullable
    Mission get(String key) {
        return missions.get(key);
    }

    Map<String, Mission> all() {
        return Collections.unmodifiableMap(missions);
    }

    /** On disk first, so that a failure changes nothing. */
    void put(String key, Mission mission) throws IOException {
        Map<String, Mission> changed = new HashMap<>(missions);
        changed.put(key, mission);
        save(changed);
        missions.put(key, mission);
    }

    void forgetThoseOverBy(long position) {
        missions.values().removeIf(mission -> mission.isOverBy(position));
    }

    /** How far any logger has been sent the spool. */
    long loggedTo() {
        return loggedTo.get();
    }

    void noteLoggedTo(long position) {
        loggedTo.accumulateAndGet(position, Math::max);
    }

    /** The mark matters only once it has passed a mission's end. */
    void saveLoggedTo() throws IOException {
        long mark = loggedTo();
        if (missions.values().stream()
                .anyMatch(mission -> mission.isOverBy(mark) && !mission.isOverBy(savedLoggedTo))) {
            save(missions);
        }
    }

    private void save(Map<String, Mission> all) throws IOException {
        long mark = loggedTo();
        DurableFiles.write(file, Json.bytes(new Stored(VERSION, spool, mark, all)));
        savedLoggedTo = mark;
    }
}
