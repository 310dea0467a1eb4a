package org.hotwash.formats.ocap;

import static org.hotwash.io.json.JsonValues.text;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.BufferedInputStream;
import java.io.CharConversionException;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringWriter;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.Map;
import java.util.Set;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.apache.commons.io.function.IOConsumer;
import org.hotwash.formats.BadRecordingException;
import org.hotwash.formats.ImportLimits;
import org.hotwash.formats.ImportQuota;
import org.hotwash.formats.JsonItems;
import org.hotwash.io.bytes.LimitedInput;
import org.hotwash.io.json.Json;
import org.hotwash.io.json.JsonValues;
import org.hotwash.io.json.Times;
import org.hotwash.io.log.Failures;
import org.hotwash.mission.Axes;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Warnings;
import org.jspecify.annotations.Nullable;

/** Reads an OCAP v1 file of any generation in one pass, into an {@link OcapTimeline} and the facts around it. */
final class OcapFileReader {
    private static final JsonFactory FACTORY = Json.replacingBadBytes()
            .enable(JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS)
            .enable(JsonReadFeature.ALLOW_BACKSLASH_ESCAPING_ANY_CHARACTER)
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
            .streamReadConstraints(ImportLimits.JSON)
            .build();
    private static final Set<String> KEPT_KEYS = Set.of(
            "worldName",
            "missionName",
            "missionAuthor",
            "captureDelay",
            "tags",
            "hideKills",
            "endFrame",
            "extensionVersion");
    private static final int HEAD_BYTES = 1 << 20;
    private static final int GZIP_MAGIC = 0x1F8B;
    private static final String NOT_JSON = "not a recording: it is neither JSON nor gzipped JSON";

    /**
     * What a file holds besides its timeline.
     *
     * @param head the top-level values that describe the mission
     * @param clock the real time of the earliest frame that has one
     */
    record Content(JsonNode head, Map.@Nullable Entry<Integer, Instant> clock, OcapEntityReader entities) {}

    private final JsonParser parser;
    private final OcapTimeline timeline;
    private final Warnings warnings;
    private final OcapEntityReader entities;
    private final OcapMarkerReader markers;
    private final ObjectNode head = Json.MAPPER.createObjectNode();
    private Map.@Nullable Entry<Integer, Instant> clock;
    private boolean hasEntities;

    private OcapFileReader(JsonParser parser, OcapTimeline timeline, Warnings warnings) {
        this.parser = parser;
        this.timeline = timeline;
        this.warnings = warnings;
        ImportQuota names = ImportQuota.ofNames();
        entities = new OcapEntityReader(parser, timeline, warnings, names);
        markers = new OcapMarkerReader(timeline, warnings, names);
    }

    static Content read(InputStream file, long mostExpanded, OcapTimeline timeline, Warnings warnings)
            throws IOException {
        try (InputStream json = expand(file, mostExpanded);
                JsonParser parser = FACTORY.createParser(json)) {
            OcapFileReader reader = new OcapFileReader(parser, timeline, warnings);
            reader.readNamingFaults((Reader) parser.getInputSource());
            return new Content(reader.head, reader.clock, reader.entities);
        } catch (EOFException cut) {
            throw new BadRecordingException("the file is cut off near its start");
        } catch (LimitedInput.PastLimitException tooLarge) {
            throw new BadRecordingException(Failures.describe(tooLarge));
        } catch (CharConversionException notText) {
            throw new BadRecordingException(NOT_JSON);
        } catch (ZipException damage) {
            throw new BadRecordingException("its gzip compression is damaged: " + damage.getMessage());
        }
    }

    /** The values that come before the file's first list. None if it is no recording. */
    static JsonNode readHead(InputStream file) {
        ObjectNode head = Json.MAPPER.createObjectNode();
        try (InputStream json = new LimitedInput(expand(file, HEAD_BYTES), HEAD_BYTES);
                JsonParser parser = FACTORY.createParser(json)) {
            parser.nextToken();
            while (parser.nextToken() == JsonToken.FIELD_NAME
                    && parser.nextToken().isScalarValue()) {
                head.put(parser.currentName(), parser.getText());
            }
            return head;
        } catch (IOException notRecording) {
            return head.removeAll();
        }
    }

    /** Told by the first two bytes and not by the name. OCAP2's server sometimes compresses twice. */
    static InputStream expand(InputStream file, long mostExpanded) throws IOException {
        InputStream in = new BufferedInputStream(file, 1 << 16);
        for (int layers = 1; startsWithGzip(in); layers++) {
            ImportLimits.check(layers, ImportLimits.GZIP_LAYERS, "the number of times that it is gzipped");
            in = new BufferedInputStream(new LimitedInput(new GZIPInputStream(in, 1 << 16), mostExpanded));
        }
        return in;
    }

    private static boolean startsWithGzip(InputStream in) throws IOException {
        in.mark(2);
        int magic = in.read() << Byte.SIZE | in.read();
        in.reset();
        return magic == GZIP_MAGIC;
    }

    private void readNamingFaults(Reader text) throws IOException {
        try {
            readObject();
            requireNothingMore(text);
        } catch (EOFException cut) {
            throw new BadRecordingException("the file is cut off" + place());
        } catch (StreamConstraintsException pastLimit) {
            throw new BadRecordingException("it is past a limit" + place() + ": " + Json.describe(pastLimit));
        } catch (JsonProcessingException malformed) {
            if (parser.getParsingContext().inRoot()) {
                throw new BadRecordingException(NOT_JSON);
            }
            throw new BadRecordingException(
                    isCutOff(malformed.getOriginalMessage(), text)
                            ? "the file is cut off" + place()
                            : "its JSON is malformed" + place() + ": " + Json.describe(malformed));
        } catch (BadRecordingException refusal) {
            throw new BadRecordingException(
                    refusal.getMessage() + (parser.getParsingContext().inRoot() ? "" : place()));
        }
    }

    /** A fault in the very last character is a word or a number that was cut short, unless that is a closing bracket. */
    private boolean isCutOff(String fault, Reader text) throws IOException {
        return fault.startsWith("Unexpected end-of-input")
                || (!fault.matches("(?s)Unexpected (character \\(|close marker )'[}\\]]'.*")
                        && text.read() < 0
                        && parser.releaseBuffered(new StringWriter()) <= 0);
    }

    private String place() {
        String path = parser.getParsingContext().pathAsPointer().toString();
        return " at character " + parser.currentLocation().getCharOffset()
                + (path.isEmpty() ? "" : ", in " + path.substring(1, Math.min(path.length(), 80)));
    }

    private void readObject() throws IOException {
        JsonToken first = parser.nextToken();
        if (first != JsonToken.START_OBJECT) {
            throw new BadRecordingException(
                    first == null ? "the file is empty" : "not a recording: it is no JSON object");
        }
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String key = parser.currentName();
            if (parser.nextToken() == JsonToken.START_ARRAY) {
                readList(key);
            } else if (parser.currentToken().isScalarValue() && KEPT_KEYS.contains(key)) {
                head.set(key, JsonItems.read(parser));
            } else {
                parser.skipChildren();
            }
        }
        if (!hasEntities) {
            throw new BadRecordingException("not a recording: it is JSON, but has no list of entities");
        }
    }

    private void readList(String key) throws IOException {
        switch (key) {
            case "entities" -> {
                hasEntities = true;
                for (int index = 0; parser.nextToken() != JsonToken.END_ARRAY; index++) {
                    entities.read(index);
                }
            }
            case "events" -> forEachItem(this::addEvent);
            case "Markers" -> forEachItem(markers::read);
            case "EditorMarkers" -> forEachItem(markers::readEditorMarker);
            case "times" -> forEachItem(this::addTime);
            default -> parser.skipChildren();
        }
    }

    private void forEachItem(IOConsumer<JsonNode> consumer) throws IOException {
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            JsonNode item = JsonItems.read(parser);
            if (item.isContainerNode()) {
                consumer.accept(item);
            }
        }
    }

    private void addEvent(JsonNode event) throws IOException {
        Detail detail = OcapEventReader.read(event, Axes.EAST_NORTH_UP, warnings);
        if (detail != null) {
            timeline.addEvent(ImportLimits.frame(JsonValues.number(event.path(0))), detail, "");
        }
    }

    private void addTime(JsonNode sample) throws IOException {
        int frame = ImportLimits.frame(JsonValues.number(sample.path("frameNum")));
        Instant real = Times.parse(text(sample.path("systemTimeUTC")));
        if (real != null && (clock == null || frame < clock.getKey())) {
            clock = Map.entry(frame, real);
        }
        Instant inGame = Times.parse(text(sample.path("date")));
        double multiplier = JsonValues.number(sample.path("timeMultiplier"));
        if (inGame != null) {
            LocalDateTime date = LocalDateTime.ofInstant(inGame, ZoneOffset.UTC);
            timeline.addEvent(frame, new Detail.GameClock(date, Double.isFinite(multiplier) ? multiplier : null), "");
        }
    }

    /** Reading to the end also checks the gzip checksum. Some tools pad a file with NUL or Ctrl-Z. */
    private void requireNothingMore(Reader text) throws IOException {
        StringWriter buffered = new StringWriter();
        parser.releaseBuffered(buffered);
        char[] more = new char[1 << 13];
        for (String rest = buffered.toString(); rest.trim().isEmpty(); ) {
            int length = text.read(more);
            if (length < 0) {
                return;
            }
            rest = new String(more, 0, length);
        }
        throw new BadRecordingException("there is more after the recording's closing brace" + place());
    }
}
