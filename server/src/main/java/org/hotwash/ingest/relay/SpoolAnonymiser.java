package org.hotwash.ingest.relay;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.apache.commons.io.function.IOConsumer;
import org.hotwash.io.json.Json;
import org.hotwash.privacy.Blocklist;
import org.hotwash.privacy.NameHolder;

/**
 * Takes the anonymised players out of the spooled missions that are not running. Each line keeps its length, so every
 * client's cursor stays good.
 */
final class SpoolAnonymiser implements NameHolder {
    private final Spool spool;
    /** The missions with lines that have not been searched, and a position at or before the first of those. */
    private final Map<String, Long> unsearched = new HashMap<>();

    private final List<Segments.Line> changed = new ArrayList<>();
    private Blocklist clearedOf = Blocklist.EMPTY;
    private long listedTo;

    SpoolAnonymiser(Spool spool) {
        this.spool = spool;
    }

    @Override
    public boolean clear(Blocklist blocklist, BooleanSupplier mustGiveWay) throws IOException {
        if (!blocklist.equals(clearedOf)) {
            clearedOf = blocklist;
            spool.missions().keySet().forEach(mission -> unsearched.put(mission, 0L));
            listedTo = 0;
        }
        long end = spool.end();
        long from = listedTo;
        if (!forEachLine(from, end, mustGiveWay, line -> unsearched.merge(line.mission(), from, Math::min))) {
            return false;
        }
        listedTo = end;
        Map<String, Long> due = new HashMap<>(unsearched);
        spool.missions().forEach((key, mission) -> {
            if (mission.isRunning()) {
                due.remove(key);
            }
        });
        if (!due.isEmpty() && !search(due, end, mustGiveWay)) {
            return false;
        }
        unsearched.keySet().removeAll(due.keySet());
        return true;
    }

    private boolean search(Map<String, Long> due, long end, BooleanSupplier mustGiveWay) throws IOException {
        long from = Collections.min(due.values());
        Map<String, LineScrubber> scrubbers = new HashMap<>();
        due.keySet().forEach(mission -> scrubbers.put(mission, new LineScrubber(clearedOf)));
        for (JsonNode line : spool.summary().lines()) {
            LineScrubber scrubber = scrubbers.get(line.path("mission").asText());
            if (scrubber != null) {
                scrubber.meet(line);
            }
        }
        changed.clear();
        boolean whole = forEachLine(from, end, mustGiveWay, line -> {
                    LineScrubber scrubber = scrubbers.get(line.mission());
                    if (scrubber != null) {
                        scrubber.meet(Json.MAPPER.readTree(line.json()));
                    }
                })
                // Not broken off, since the lines that tell a UID's names would be gone the next time.
                && forEachLine(from, end, Thread.currentThread()::isInterrupted, line -> {
                    LineScrubber scrubber = scrubbers.get(line.mission());
                    if (scrubber != null) {
                        scrub(line, scrubber);
                    }
                });
        if (whole) {
            flush();
            spool.scrubTables(scrubbers);
        }
        return whole;
    }

    private void scrub(Segments.Line line, LineScrubber scrubber) throws IOException {
        JsonNode original = Json.MAPPER.readTree(line.json());
        JsonNode tree = original.deepCopy();
        scrubber.scrub(tree);
        if (tree.equals(original)) {
            return;
        }
        byte[] json = Json.bytes(tree);
        if (json.length > line.json().length) {
            throw new IOException("a line of the spool would grow by being anonymised");
        }
        byte[] padded = Arrays.copyOf(json, line.json().length);
        Arrays.fill(padded, json.length - 1, padded.length - 1, (byte) ' ');
        padded[padded.length - 1] = '}';
        if (!changed.isEmpty() && changed.get(0).file() != line.file()) {
            flush();
        }
        changed.add(new Segments.Line(padded, line.end()));
    }

    private void flush() throws IOException {
        if (!changed.isEmpty()) {
            spool.overwrite(changed);
            changed.clear();
        }
    }

    /** False if it gave way. */
    private boolean forEachLine(long from, long to, BooleanSupplier mustGiveWay, IOConsumer<Segments.Line> consumer)
            throws IOException {
        for (long position = from; position < to; ) {
            if (mustGiveWay.getAsBoolean()) {
                return false;
            }
            Segments.Chunk chunk = spool.readAll(position);
            for (Segments.Line line : chunk.lines()) {
                consumer.accept(line);
            }
            position = chunk.next();
        }
        return true;
    }
}
