package org.hotwash.formats.athena;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.CharConversionException;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.hotwash.formats.BadRecordingException;
import org.hotwash.formats.HashedJson;
import org.hotwash.formats.ImportBudget;
import org.hotwash.formats.ImportLimits;
import org.hotwash.formats.JsonItems;
import org.hotwash.io.bytes.LimitedInput;
import org.hotwash.io.bytes.Text;
import org.hotwash.io.crypto.Digests;
import org.hotwash.io.file.ZipFiles;
import org.hotwash.io.json.Json;
import org.hotwash.io.log.Failures;
import org.hotwash.mission.RecordingId;
import org.hotwash.mission.RecordingSink;
import org.hotwash.mission.Remarks;
import org.hotwash.mission.Update;
import org.hotwash.mission.assembly.Assembler;
import org.hotwash.recording.Manifest;
import org.hotwash.recording.PackageWriter;

/** Makes a package of an Athena recording: a zip of JSON files, each with some minutes of frames. It holds one frame at a time. */
public final class AthenaImport {
    /** Athena uses the recording machine's zone, which the zip does not name. */
    public static final DateTimeFormatter FILE_NAME =
            DateTimeFormatter.ofPattern("uuuuMMddHHmmss", Locale.ROOT).withZone(ZoneOffset.UTC);

    private static final int BYTES_TO_RECOGNISE = 1 << 16;
    private static final int FILES_TO_RECOGNISE = 100;
    private static final JsonFactory FACTORY =
            Json.replacingBadBytes().streamReadConstraints(ImportLimits.JSON).build();
    private static final Pattern OWN_KEY = Pattern.compile("(?i)\"(Children|MissionGUID)\"\\s*:");

    private final AthenaFrames frames = new AthenaFrames();
    private final MessageDigest content = Digests.sha256();
    private final Assembler assembler;
    private final ImportBudget budget;
    private JsonNode head = Json.MAPPER.missingNode();
    private int frame;
    private long rows;

    private AthenaImport(RecordingSink sink, ImportBudget budget) {
        this.budget = budget;
        assembler = new Assembler(sink, Assembler.Numbering.UNCHANGED);
    }

    /** False for a package, and for a zip that cannot be opened. */
    public static boolean recognises(Path file) {
        try (ZipFile zip = ZipFiles.open(file)) {
            if (zip.getEntry(Manifest.ENTRY) == null) {
                for (ZipEntry entry :
                        filesOf(zip).stream().limit(FILES_TO_RECOGNISE).toList()) {
                    try (InputStream in = zip.getInputStream(entry)) {
                        String text = Text.decode(in.readNBytes(BYTES_TO_RECOGNISE));
                        if (OWN_KEY.matcher(text).find()) {
                            return true;
                        }
                    }
                }
            }
            return false;
        } catch (IOException notReadable) {
            return false;
        }
    }

    /** In any folder, since someone may have zipped them again. */
    private static List<? extends ZipEntry> filesOf(ZipFile zip) {
        return zip.stream()
                .filter(entry -> nameOf(entry).matches("(?i)[^.].*\\.json"))
                .sorted(Comparator.comparing(AthenaImport::nameOf))
                .toList();
    }

    private static String nameOf(ZipEntry entry) {
        String path = entry.getName().replace('\\', '/');
        return path.substring(path.lastIndexOf('/') + 1);
    }

    /** The time stands in for the mission's start if the files' names do not give it. */
    public static Manifest toPackage(Path file, Instant saved, Path target) throws IOException {
        return toPackage(file, saved, target, ImportBudget.FULL);
    }

    public static Manifest toPackage(Path file, Instant saved, Path target, ImportBudget budget) throws IOException {
        long mostExpanded = budget.expandedBytes();
        try (ZipFile zip = ZipFiles.open(file);
                PackageWriter writer = new PackageWriter(target)) {

            AthenaImport reading = new AthenaImport(writer, budget);
            Instant start = null;
            String fault = "it has no frames";
            long expanded = 0;
            for (ZipEntry entry : filesOf(zip)) {
                LimitedInput whole = new LimitedInput(zip.getInputStream(entry), mostExpanded - expanded);
                try (whole) {
                    reading.readFile(new LimitedInput(whole, ImportLimits.ITEM_CHARACTERS));
                } catch (StreamConstraintsException pastLimit) {
                    throw new BadRecordingException(nameOf(entry) + " is past a limit: " + Json.describe(pastLimit));
                } catch (JsonProcessingException | CharConversionException | ZipException | EOFException damage) {
                    String reason = damage instanceof JsonProcessingException json
                            ? Json.describe(json)
                            : Failures.describe(damage);
                    fault = nameOf(entry) + " is damaged or cut off: " + reason;
                    Map<String, String> arguments = Map.of("file", nameOf(entry), "reason", reason);
                    reading.assembler.accept(new Update.Warning(
                            reading.frame, new Remarks.Warning("warning.framesMissing", arguments, "", 1)));
                } catch (LimitedInput.PastLimitException tooLarge) {
                    throw new BadRecordingException(
                            expanded + whole.count() > mostExpanded
                                    ? "its files expand past the limit of " + (mostExpanded >> 20) + " MiB"
                                    : nameOf(entry) + ": " + tooLarge.getMessage());
                }
                expanded += whole.count();
                // A file is named for the moment at which it was written.
                start = start != null
                        ? start
                        : timeOf(entry)
                                .map(written -> written.minusSeconds(reading.frame))
                                .orElse(saved);
            }
            if (reading.frame == 0) {
                throw new BadRecordingException("this Athena recording cannot be read: " + fault);
            }
            return reading.finish(writer, requireNonNull(start));
        }
    }

    private static Optional<Instant> timeOf(ZipEntry entry) {
        try {
            return Optional.of(Instant.from(FILE_NAME.parse(nameOf(entry).replaceFirst("\\..*", ""))));
        } catch (DateTimeException otherName) {
            return Optional.empty();
        }
    }

    private void readFile(LimitedInput in) throws IOException {
        try (JsonParser parser = FACTORY.createParser(in)) {
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                throw new EOFException("it holds no JSON object");
            }
            while (parser.nextToken() == JsonToken.FIELD_NAME) {
                String key = parser.currentName();
                if (parser.nextToken() == JsonToken.START_ARRAY && key.equalsIgnoreCase("Children")) {
                    while (parser.nextToken() != JsonToken.END_ARRAY) {
                        in.restart();
                        add(JsonItems.read(parser));
                    }
                } else if (key.equalsIgnoreCase("Mission") && head.isEmpty()) {
                    head = JsonItems.read(parser);
                } else {
                    parser.skipChildren();
                }
            }
        }
    }

    private void add(JsonNode child) throws IOException {
        for (Update update : frames.read(child, ImportLimits.frame(frame))) {
            rows += update instanceof Update.Frame each ? each.samples().size() : 0;
            content.update(HashedJson.of(update));
            assembler.preview(update);
            assembler.accept(update);
        }
        ImportLimits.check(rows, budget.rows(), "the number of rows");
        ImportLimits.check(frames.entityCount(), budget.entities(), "the number of entities");
        frame++;
    }

    private Manifest finish(PackageWriter writer, Instant start) throws IOException {
        content.update(Json.bytes(AthenaFrames.mission(head, "", Instant.EPOCH)));
        Remarks remarks = assembler.finish("", List.of());
        return writer.finish(
                RecordingId.ofContent(ByteBuffer.wrap(content.digest()).getLong()),
                AthenaFrames.mission(head, "", start).withDateOnly(true),
                remarks,
                assembler.entities());
    }
}
