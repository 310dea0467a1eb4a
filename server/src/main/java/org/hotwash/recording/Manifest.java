package org.hotwash.recording;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.time.Duration;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.hotwash.Release;
import org.hotwash.io.json.Times;
import org.hotwash.messages.Wording;
import org.hotwash.mission.Corrections;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.RecordingId;
import org.hotwash.mission.Remarks;
import org.hotwash.mission.Slugs;
import org.jspecify.annotations.Nullable;

/**
 * A package's {@code manifest.json}: what the recording is, and where its blocks lie.
 *
 * @param writer the program and release that wrote it
 * @param winner a faction's key, or empty
 * @param hideKills whether the library that it came from hid each person's kill count
 * @param corrections what an admin of that library had said of it
 * @param endFrame where the recording ends, if that is not where its last chunk does
 * @param endMs likewise
 * @param mended false only as the first release wrote it; see {@link FirstRelease}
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
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean hideKills,
        @Nullable Corrections corrections,
        @Nullable Integer endFrame,
        @Nullable Long endMs,
        boolean mended,
        @JsonProperty(required = true) Remarks remarks,
        @JsonProperty(required = true) Map<String, List<Block>> blocks) {

    public static final String ENTRY = "manifest.json";

    /** The notes and running order that a download carries. The manifest does not list it. */
    public static final String REVIEW_ENTRY = "review.json";

    public static final String FORMAT = "hotwash-recording";
    public static final int VERSION = 1;

    /** A recording may go on a little after its last positions without anything being wrong. */
    public static final int USUAL_LATENESS_FRAMES = 10;

    private static final DateTimeFormatter FILE_TIME =
            DateTimeFormatter.ofPattern("uuuu-MM-dd_HHmm", Locale.ROOT).withZone(ZoneOffset.UTC);

    /** One entry of a series, with the span that it covers and its number of rows or events. */
    public record Block(String entry, int firstFrame, int lastFrame, long firstMs, long lastMs, int count) {}

    static Manifest of(
            RecordingId id, MissionInfo mission, String winner, Remarks remarks, Map<String, List<Block>> blocks) {
        return new Manifest(
                FORMAT,
                VERSION,
                "Hotwash " + Release.VERSION,
                id.id(),
                id.part(),
                id.previous(),
                mission,
                winner,
                false,
                null,
                null,
                null,
                true,
                remarks,
                blocks);
    }

    /** Refuses values that the rest of the program could not work with. */
    Manifest checked() {
        require(version >= 1, "its version must be at least 1");
        require(RecordingId.isWellFormed(id), "its id must be 12 digits and lower-case letters");
        require(mission != null && remarks != null && blocks != null, "mission, remarks and blocks are required");
        require(
                mission.startedAt() != null && Times.parse(mission.startedAt().toString()) != null,
                "mission.startedAt must be a date with a four-digit year");
        require(remarks.warnings().stream().allMatch(Objects::nonNull), "each warning must be an object");
        require(mission.frameSeconds() > 0, "mission.frameSeconds must be above 0");
        require(
                mission.factions().stream().allMatch(faction -> faction != null && faction.side() != null),
                "each faction needs a side");
        require(
                blocks.values().stream().allMatch(series -> series != null && !series.contains(null)),
                "each series must be a list of blocks");
        for (Series series : Series.values()) {
            require(
                    blocksOf(series).stream().allMatch(block -> series.owns(block.entry())),
                    "a block of " + series.key() + " has a name that is not of its series");
            require(
                    blocksOf(series).stream().map(Block::entry).distinct().count()
                            == blocksOf(series).size(),
                    "a block is listed twice");
            require(blocksOf(series).stream().allMatch(block -> block.count() >= 0), "a block's count is negative");
        }
        require((endMs == null) == (endFrame == null), "endMs and endFrame must be given together");
        require(
                endMs == null || (endMs >= firstMs() && lastFrame() >= firstFrame()),
                "it must not end before its start");
        return this;
    }

    private static void require(boolean condition, String rule) {
        if (!condition) {
            throw new IllegalArgumentException(rule);
        }
    }

    Manifest withMission(MissionInfo edited) {
        return new Manifest(
                format,
                version,
                writer,
                id,
                part,
                previous,
                edited,
                winner,
                hideKills,
                corrections,
                endFrame,
                endMs,
                mended,
                remarks,
                blocks);
    }

    /** As it is sent to programs, which read the text of each warning. */
    public Manifest worded(Wording wording) {
        return withContent(endFrame, endMs, wording.withText(remarks), blocks);
    }

    Manifest withHideKills(boolean hides) {
        return withChoices(hides, corrections);
    }

    Manifest withCorrections(Corrections given) {
        return withChoices(hideKills, given.equals(Corrections.NONE) ? null : given);
    }

    private Manifest withChoices(boolean hides, @Nullable Corrections given) {
        return new Manifest(
                format, version, writer, id, part, previous, mission, winner, hides, given, endFrame, endMs, mended,
                remarks, blocks);
    }

    Manifest withBlocks(Series series, List<Block> replacement) {
        Map<String, List<Block>> all = new LinkedHashMap<>(blocks);
        all.put(series.key(), replacement);
        return withContent(endFrame, endMs, remarks, all);
    }

    Manifest endingAt(int frame, long ms) {
        return withContent(frame, ms, remarks, blocks);
    }

    /** Adds the warning, unless it has it. */
    Manifest warningOf(String warning) {
        Set<Remarks.Warning> all = new LinkedHashSet<>(remarks.warnings());
        all.add(Remarks.Warning.of(warning, 1));
        return withContent(
                endFrame,
                endMs,
                new Remarks(remarks.endReason(), List.copyOf(all), remarks.gaps(), remarks.pauses()),
                blocks);
    }

    private Manifest withContent(
            @Nullable Integer frame, @Nullable Long ms, Remarks said, Map<String, List<Block>> all) {
        return new Manifest(
                format,
                version,
                writer,
                id,
                part,
                previous,
                mission,
                winner,
                hideKills,
                corrections,
                frame,
                ms,
                mended,
                said,
                all);
    }

    Manifest markedMended() {
        return new Manifest(
                format,
                version,
                writer,
                id,
                part,
                previous,
                mission,
                winner,
                hideKills,
                corrections,
                endFrame,
                endMs,
                true,
                remarks,
                blocks);
    }

    /** The entries that make up the package. Whatever else its zip holds is never handed out. */
    public List<String> entries() {
        List<String> entries =
                new ArrayList<>(List.of(ENTRY, StoredEntity.ENTRY, NameTable.NAMES_ENTRY, NameTable.UIDS_ENTRY));
        for (Series series : Series.values()) {
            blocksOf(series).forEach(block -> entries.add(block.entry()));
        }
        return entries;
    }

    /** Whether an entry holds UIDs or chat. */
    public static boolean isPrivate(String entry) {
        return entry.startsWith("private/");
    }

    /** Whether it was made of another program's file. Those name no server, factions or reason for their end. */
    @JsonIgnore
    public boolean isImported() {
        return remarks.endReason().isEmpty()
                && mission.server().isEmpty()
                && mission.terrain().isEmpty()
                && mission.factions().isEmpty();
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

    /** The frame in which it ends, or 0. A stray frame of positions may follow it, and it may have none of its own. */
    public int lastFrame() {
        if (endFrame != null) {
            return endFrame;
        }
        List<Block> tracks = blocksOf(Series.TRACKS);
        return tracks.isEmpty() ? 0 : tracks.get(tracks.size() - 1).lastFrame();
    }

    public long firstMs() {
        List<Block> tracks = blocksOf(Series.TRACKS);
        return tracks.isEmpty() ? 0 : tracks.get(0).firstMs();
    }

    public long lastMs() {
        if (endMs != null) {
            return endMs;
        }
        List<Block> tracks = blocksOf(Series.TRACKS);
        return tracks.isEmpty() ? 0 : tracks.get(tracks.size() - 1).lastMs();
    }

    /** The frame nearest to a time. Frames are taken as evenly spaced between the ends of chunks and pauses. */
    public int frameAt(long ms) {
        TreeMap<Long, Integer> known = new TreeMap<>(Map.of(lastMs(), lastFrame()));
        for (Block chunk : blocksOf(Series.TRACKS)) {
            known.put(chunk.firstMs(), chunk.firstFrame());
            known.put(chunk.lastMs(), chunk.lastFrame());
        }
        for (Remarks.Pause pause : remarks.pauses()) {
            known.put(pause.fromMs(), pause.frame() - 1);
            known.put(pause.toMs(), pause.frame());
        }
        Map.Entry<Long, Integer> before = Objects.requireNonNullElse(known.floorEntry(ms), known.firstEntry());
        Map.Entry<Long, Integer> after = Objects.requireNonNullElse(known.ceilingEntry(ms), known.lastEntry());
        double share = (double) (ms - before.getKey()) / Math.max(1, after.getKey() - before.getKey());
        return before.getValue() + (int) Math.round(share * (after.getValue() - before.getValue()));
    }

    public Duration duration() {
        return Duration.ofMillis(lastMs() - firstMs());
    }

    /** Names the recording's files: in order of date, safe on any system, and unique by the id at its end. */
    public String fileStem() {
        return fileStem(mission, id);
    }

    public static String fileStem(MissionInfo mission, String id) {
        return FILE_TIME.format(mission.startedAt()) + "_" + Slugs.of(mission.title(), "mission") + "_" + id;
    }
}
