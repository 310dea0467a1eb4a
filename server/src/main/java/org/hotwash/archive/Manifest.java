package org.hotwash.archive;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.time.Duration;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.RecordingId;
import org.hotwash.mission.Remarks;
import org.hotwash.mission.Slugs;

/**
 * A package's {@code manifest.json}: what the recording is, and where its blocks lie.
 *
 * @param writer the program and release that wrote it
 * @param winner a faction's key, or empty
 * @param blocks by {@link Series#key()}, in time order
 */
public record Manifest(
        @JsonProperty(required = true) String format,
        @JsonProperty(required = true) int version,
        String writer,
        @JsonProperty(required = true) String id,
        int part,
        String previous,
        @JsonProperty(required = true) MissionInfo mission,
        String winner,
        @JsonProperty(required = true) Remarks remarks,
        @JsonProperty(required = true) Map<String, List<Block>> blocks) {

    public static final String ENTRY = "manifest.json";
    public static final String FORMAT = "hotwash-recording";
    public static final int VERSION = 1;

    private static final DateTimeFormatter FILE_TIME =
            DateTimeFormatter.ofPattern("uuuu-MM-dd_HHmm", Locale.ROOT).withZone(ZoneOffset.UTC);

    /** One entry of a series, with the span that it covers and its number of rows or events. */
    public record Block(String entry, int firstFrame, int lastFrame, long firstMs, long lastMs, int count) {}

    /** Refuses values that the rest of the program could not work with. */
    Manifest checked() {
        require(version >= 1, "its version must be at least 1");
        require(RecordingId.isWellFormed(id), "its id must be 12 digits and lower-case letters");
        require(mission != null && remarks != null && blocks != null, "mission, remarks and blocks are required");
        require(mission.startedAt() != null, "mission.startedAt is required");
        require(mission.frameSeconds() > 0, "mission.frameSeconds must be above 0");
        require(
                mission.factions().stream().allMatch(faction -> faction != null && faction.side() != null),
                "each faction needs a side");
        require(
                blocks.values().stream().allMatch(series -> series != null && !series.contains(null)),
                "each series must be a list of blocks");
        return this;
    }

    private static void require(boolean condition, String rule) {
        if (!condition) {
            throw new IllegalArgumentException(rule);
        }
    }

    public List<Block> blocksOf(Series series) {
        return blocks.getOrDefault(series.key(), List.of());
    }

    public long count(Series series) {
        return blocksOf(series).stream().mapToLong(Block::count).sum();
    }

    public int firstFrame() {
        List<Block> tracks = blocksOf(Series.TRACKS);
        return tracks.isEmpty() ? 0 : tracks.get(0).firstFrame();
    }

    /** The last frame that was sampled, or 0. */
    public int lastFrame() {
        List<Block> tracks = blocksOf(Series.TRACKS);
        return tracks.isEmpty() ? 0 : tracks.get(tracks.size() - 1).lastFrame();
    }

    public long firstMs() {
        List<Block> tracks = blocksOf(Series.TRACKS);
        return tracks.isEmpty() ? 0 : tracks.get(0).firstMs();
    }

    public long lastMs() {
        List<Block> tracks = blocksOf(Series.TRACKS);
        return tracks.isEmpty() ? 0 : tracks.get(tracks.size() - 1).lastMs();
    }

    public Duration duration() {
        return Duration.ofMillis(lastMs() - firstMs());
    }

    /** Names the recording's files: in order of date, safe on any system, and unique by the id at its end. */
    public String fileStem() {
        return FILE_TIME.format(mission.startedAt()) + "_" + Slugs.of(mission.title(), "mission") + "_" + id;
    }
}
