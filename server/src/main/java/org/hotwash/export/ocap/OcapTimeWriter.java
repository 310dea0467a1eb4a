package org.hotwash.export.ocap;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.hotwash.io.json.Json;
import org.hotwash.mission.Detail;
import org.hotwash.mission.MissionInfo;
import org.hotwash.recording.Manifest;
import org.hotwash.recording.PackageReader;
import org.hotwash.recording.Series;

/** Writes an export's {@code times}: on the first and last frames, after each pause, and where the game gave its clock. */
final class OcapTimeWriter {
    /** No zone letter: the players append their own. */
    private static final DateTimeFormatter REAL = DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSS", Locale.ROOT);

    private static final DateTimeFormatter IN_GAME = DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss", Locale.ROOT);
    private static final double FASTEST_CLOCK = 1_000;

    private OcapTimeWriter() {}

    static void write(PackageReader source, int endFrame, OcapJsonWriter out) throws IOException {
        Manifest manifest = source.manifest();
        MissionInfo mission = manifest.mission();
        TreeMap<Long, Detail.GameClock> clocks = new TreeMap<>();
        TreeMap<Integer, Long> samples = new TreeMap<>();
        source.forEachEvent(Series.TELEMETRY, event -> {
            if (event.detail() instanceof Detail.GameClock clock) {
                clocks.put(event.ms(), clock);
                samples.putIfAbsent(event.frame(), event.ms());
            }
        });
        manifest.remarks().pauses().forEach(pause -> samples.put(pause.frame(), pause.toMs()));
        samples.put(0, Math.max(0, manifest.firstMs() - mission.nominalMs(manifest.firstFrame())));
        samples.put(endFrame, manifest.lastMs() + mission.nominalMs(endFrame - manifest.lastFrame()));

        for (Map.Entry<Integer, Long> sample : samples.headMap(endFrame, true).entrySet()) {
            long ms = sample.getValue();
            LocalDateTime real = LocalDateTime.ofInstant(mission.startedAt().plusMillis(ms), ZoneOffset.UTC);
            // The format demands a date in the game. Where the game gave none, the real one stands in.
            Map.Entry<Long, Detail.GameClock> known = clocks.isEmpty()
                    ? Map.entry(ms, new Detail.GameClock(real, null))
                    : requireNonNullElse(clocks.floorEntry(ms), clocks.firstEntry());
            double rate = Math.min(Math.max(requireNonNullElse(known.getValue().multiplier(), 1.0), 0), FASTEST_CLOCK);
            LocalDateTime inGame = known.getValue().date().plusSeconds(Math.round((ms - known.getKey()) * rate / 1000));
            out.commaUnlessFirst()
                    .json(Json.MAPPER
                            .createObjectNode()
                            .put("frameNum", sample.getKey())
                            .put("systemTimeUTC", REAL.format(real))
                            .put("date", IN_GAME.format(inGame))
                            .put("timeMultiplier", rate)
                            .put("time", ms / 1000.0));
        }
    }
}
