package org.hotwash.ingest.relay;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hotwash.ingest.recorder.Supersession;
import org.hotwash.io.file.DurableFiles;
import org.hotwash.io.json.Json;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.Update;
import org.jspecify.annotations.Nullable;

/** The missions in a spool, and where each lies. The owner serialises changes; reading may go on beside them. */
final class MissionTable {
    /** From the position at which a mission fell silent to the one at which it was heard again. */
    record Silence(long from, long to) {}

    /**
     * One mission.
     *
     * @param first the position of its first line
     * @param overAt the position at which it ended or fell silent; 0 while it runs
     * @param ended false for one that only fell silent, and may go on
     */
    record Mission(
            String title,
            String server,
            String installation,
            Instant startedAt,
            long first,
            long overAt,
            boolean ended,
            List<Silence> silences) {
        static Mission beginningAt(long position) {
            return new Mission("", "", "", Instant.EPOCH, position, 0, false, List.of());
        }

        boolean isRunning() {
            return overAt == 0;
        }

        boolean isSilent() {
            return !isRunning() && !ended;
        }

        boolean isOverBy(long position) {
            return !isRunning() && overAt <= position;
        }

        /** Where it was heard again, if it was silent at this position; otherwise -1. */
        long resumptionAfter(long position) {
            for (Silence silence : silences) {
                if (silence.from() <= position && position <= silence.to()) {
                    return silence.to();
                }
            }
            return -1;
        }

        Supersession.Source source() {
            return new Supersession.Source(server, installation);
        }

        Mission named(Update.Start start) {
            MissionInfo info = start.info();
            return new Mission(
                    info.title(),
                    info.server(),
                    start.installation(),
                    info.startedAt(),
                    first,
                    overAt,
                    ended,
                    silences);
        }

        Mission over(long position, boolean nowEnded) {
            return new Mission(title, server, installation, startedAt, first, position, nowEnded, silences);
        }

        Mission resumed(long position) {
            List<Silence> all = new ArrayList<>(silences);
            all.add(new Silence(overAt, position));
            return new Mission(title, server, installation, startedAt, first, 0, false, all);
        }
    }

    private record Stored(int version, String spool, long loggedTo, Map<String, Mission> missions) {}

    private static final int VERSION = 1;

    /** A crashed game's mission never ends, so only so many are kept in case they go on. */
    private static final int MOST_SILENT = 100;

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

    /** Those that have nothing past this position, and are not expected to go on. */
    Set<String> finishedBy(long position) {
        Stream<Map.Entry<String, Mission>> ended =
                missions.entrySet().stream().filter(entry -> entry.getValue().ended());
        Stream<Map.Entry<String, Mission>> longSilent = missions.entrySet().stream()
                .filter(entry -> entry.getValue().isSilent())
                .sorted(Comparator.comparingLong(entry -> -entry.getValue().overAt()))
                .skip(MOST_SILENT);
        return Stream.concat(ended, longSilent)
                .filter(entry -> entry.getValue().isOverBy(position))
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
    }

    void forget(Set<String> keys) {
        missions.keySet().removeAll(keys);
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
