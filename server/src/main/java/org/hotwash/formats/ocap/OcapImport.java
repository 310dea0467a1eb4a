package org.hotwash.formats.ocap;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.hotwash.io.json.JsonValues.text;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.hotwash.formats.HashedJson;
import org.hotwash.formats.ImportBudget;
import org.hotwash.formats.ImportLimits;
import org.hotwash.io.file.DurableFiles;
import org.hotwash.io.json.Json;
import org.hotwash.io.json.JsonValues;
import org.hotwash.mission.Detail;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.ProfileChange;
import org.hotwash.mission.RecordingId;
import org.hotwash.mission.Remarks;
import org.hotwash.mission.Slugs;
import org.hotwash.mission.Update;
import org.hotwash.mission.Warnings;
import org.hotwash.mission.assembly.Assembler;
import org.hotwash.recording.Manifest;
import org.hotwash.recording.OcapMending;
import org.hotwash.recording.PackageWriter;

/**
 * Makes a package of an OCAP v1 recording, gzipped or plain, of any generation.
 *
 * <p>It streams: memory follows the number of entities and the longest entity's rows, not the file's size.
 */
public final class OcapImport {
    private OcapImport() {}

    /** The JSON in an OCAP file. */
    public static InputStream expand(InputStream file) throws IOException {
        return OcapFileReader.expand(file, ImportLimits.EXPANDED_BYTES);
    }

    /**
     * Scratch files go beside the package. Its id comes from what the file says, and not from how it was saved.
     *
     * @param startedAt on what day the mission began, if the file does not say
     */
    public static Manifest toPackage(InputStream file, Instant startedAt, Path target) throws IOException {
        return toPackage(file, startedAt, target, ImportBudget.FULL);
    }

    public static Manifest toPackage(InputStream file, Instant startedAt, Path target, ImportBudget budget)
            throws IOException {
        Path draft = DurableFiles.draftOf(target);
        try {
            writeAsReported(file, startedAt, draft, budget);
            return OcapMending.finish(draft, target);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static void writeAsReported(InputStream file, Instant startedAt, Path target, ImportBudget budget)
            throws IOException {
        Warnings warnings = new Warnings();
        try (OcapTimeline timeline =
                new OcapTimeline(requireNonNull(target.toAbsolutePath().getParent()), budget)) {
            OcapFileReader.Content content = OcapFileReader.read(file, budget.expandedBytes(), timeline, warnings);
            MissionInfo mission = mission(content, startedAt, warnings);
            // A game may cut a name inside a character, so a bad byte cannot be a reason to refuse its recording.
            Stream.concat(Stream.of(mission), content.entities().declarations().stream())
                    .filter(described -> described.toString().contains("\uFFFD"))
                    .forEach(described -> warnings.add("warning.notUtf8"));
            double endFrame = JsonValues.number(content.head().path("endFrame"));
            if (isByExtension(content.head()) && content.entities().areUnitsEarly(endFrame)) {
                timeline.delay(content.entities().unitsThatMayBeEarly());
            }
            if (timeline.lastFrame() >= 0 && endFrame - timeline.lastFrame() > Manifest.USUAL_LATENESS_FRAMES) {
                warnings.add("warning.positionsStop");
            }
            try (PackageWriter writer = new PackageWriter(target)) {
                writer.mendAsOcap();
                writer.setHideKills(content.head().path("hideKills").asBoolean());
                Assembler assembler = new Assembler(writer, Assembler.Numbering.UNCHANGED);
                assembler.preview(new Update.Declare(0, content.entities().declarations()));
                for (Update warning : warnings.toUpdates(0)) {
                    assembler.accept(warning);
                }
                int lastFrame = timeline.lastFrame();
                timeline.play(mission, content.entities()::entityNamed, update -> {
                    if (!endsMarkerAfter(lastFrame, update)) {
                        assembler.accept(update);
                    }
                });
                Remarks remarks = assembler.finish("", List.of());
                writer.finish(idOf(content, timeline.hash()), mission, remarks, assembler.entities());
            }
        }
    }

    /** Whether OCAP2's Arma 3 extension wrote the file. It says so before its lists, and only that much is read. */
    public static boolean isByExtension(InputStream file) throws IOException {
        return isByExtension(OcapFileReader.readHead(file));
    }

    private static boolean isByExtension(JsonNode head) {
        return head.has("extensionVersion")
                && !text(head.path("extensionVersion")).startsWith("Hotwash");
    }

    private static RecordingId idOf(OcapFileReader.Content content, ContentHash hash) throws IOException {
        for (String key : List.of("worldName", "missionName", "missionAuthor")) {
            hash.add(key.hashCode(), text(content.head().path(key)).getBytes(UTF_8));
        }
        hash.add(0, Json.bytes(JsonValues.number(content.head().path("captureDelay"))));
        hash.add(1, String.valueOf(content.clock()).getBytes(UTF_8));
        for (ProfileChange entity : content.entities().declarations()) {
            hash.add(entity.id(), HashedJson.of(entity));
        }
        return RecordingId.ofContent(hash.value());
    }

    /** One writer gives the last frame as the end of each marker that was never removed. */
    private static boolean endsMarkerAfter(int lastFrame, Update update) {
        return update.frame() > lastFrame
                && update instanceof Update.Events events
                && events.events().get(0).detail() instanceof Detail.MarkerRemoved;
    }

    private static MissionInfo mission(OcapFileReader.Content content, Instant startedAt, Warnings warnings) {
        JsonNode head = content.head();
        String title = text(head.path("missionName"));
        String world = text(head.path("worldName"));
        double frameSeconds = MissionInfo.frameSecondsOf(JsonValues.number(head.path("captureDelay")), warnings);
        Map.Entry<Integer, Instant> clock = content.clock();
        return new MissionInfo(
                title.isBlank() ? MissionInfo.UNTITLED : title,
                text(head.path("missionAuthor")),
                Slugs.ofWorld(world),
                "",
                Slugs.isEnginePath(world) ? "reforger" : "",
                text(head.path("tags")),
                "",
                frameSeconds,
                clock == null
                        ? startedAt
                        : clock.getValue().minusMillis(Math.round(clock.getKey() * frameSeconds * 1000)),
                List.of(),
                clock == null);
    }
}
