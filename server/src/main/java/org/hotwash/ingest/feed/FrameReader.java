package org.hotwash.ingest.feed;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.hotwash.io.bytes.ByteReader;
import org.hotwash.io.json.Json;
import org.hotwash.io.json.JsonValues;
import org.hotwash.mission.Kind;
import org.hotwash.mission.Life;
import org.hotwash.mission.Position;
import org.hotwash.mission.ProfileChange;
import org.hotwash.mission.Sample;
import org.hotwash.mission.Seat;
import org.hotwash.mission.Update;
import org.hotwash.mission.Warnings;

/** Reads a baseline {@code frames} body, which is nearly all of that feed's bytes, so it builds no tree. A bad row costs only itself. */
final class FrameReader {
    static final String DROPPED = "warning.rowsDropped.malformed";

    private final JsonParser parser;
    private final Update.Start start;
    private final List<Sample> samples = new ArrayList<>();
    private final List<ProfileChange> changes = new ArrayList<>();
    private final Warnings warnings = new Warnings();

    FrameReader(JsonParser parser, Update.Start start) {
        this.parser = parser;
        this.start = start;
    }

    List<Update> read() throws IOException, Refusal {
        ObjectNode rest = Json.MAPPER.createObjectNode();
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            String key = parser.currentName();
            parser.nextToken();
            switch (key) {
                case "units" -> readRows(key, Kind.UNIT);
                case "vehicles" -> readRows(key, Kind.VEHICLE);
                case "frameNum" -> rest.set(key, Json.MAPPER.readTree(parser));
                default -> parser.skipChildren();
            }
        }
        int frame = FeedLimits.requiredFrame(rest, "frameNum");
        Update rows = new Update.Frame(frame, start.info().nominalMs(frame), false, samples, changes, List.of());
        return CommonMessages.withWarnings(List.of(rows), warnings);
    }

    private void readRows(String key, Kind kind) throws IOException, Refusal {
        if (parser.currentToken() == JsonToken.VALUE_NULL) {
            return;
        }
        if (!parser.isExpectedStartArrayToken()) {
            throw Refusal.malformed(key + " must be a list");
        }
        int listDepth = depth();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
            try {
                readRow(kind);
            } catch (IllegalArgumentException badRow) {
                warnings.add(DROPPED);
            }
            while (depth() > listDepth) {
                parser.nextToken();
            }
        }
    }

    private int depth() {
        return parser.getParsingContext().getNestingDepth();
    }

    private void readRow(Kind kind) throws IOException, Refusal {
        require(parser.isExpectedStartArrayToken());
        int id = id(nextNumber());
        require(parser.nextToken() == JsonToken.START_ARRAY);
        Position position = start.axes().ofMetres(nextNumber(), nextNumber(), nextNumber());
        require(parser.nextToken() == JsonToken.END_ARRAY);
        int bearing = (int) (Math.round(nextNumber()) % 360);
        Life life = Life.ofCode(id(nextNumber()));
        if (kind == Kind.VEHICLE) {
            samples.add(new Sample(id, position, bearing, life, false, FeedLimits.crew(readCrew())));
            changes.add(new ProfileChange(id, kind, null, null, null, null, null, null));
            return;
        }
        boolean mounted = nextNumber() > 0;
        String name = nextText();
        boolean player = nextNumber() != 0;
        String role = parser.nextToken() == JsonToken.VALUE_STRING ? parser.getText() : "";
        samples.add(new Sample(id, position, bearing, life, mounted, List.of()));
        changes.add(new ProfileChange(id, kind, name, null, player, null, null, role.isEmpty() ? null : role));
    }

    private List<Seat> readCrew() throws IOException {
        List<Seat> crew = new ArrayList<>();
        if (parser.nextToken() != JsonToken.VALUE_NULL) {
            require(parser.isExpectedStartArrayToken());
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                // An occupant that the game does not track comes as -1.
                if (currentNumber() >= 0) {
                    crew.add(new Seat(id(currentNumber()), Seat.Role.UNKNOWN));
                }
            }
        }
        return crew;
    }

    /** A number that is out of range is an {@link IllegalArgumentException}. */
    static int id(double value) {
        return ByteReader.toUnsignedInt(JsonValues.index(value));
    }

    private double nextNumber() throws IOException {
        parser.nextToken();
        return currentNumber();
    }

    private double currentNumber() throws IOException {
        JsonToken token = parser.currentToken();
        if (token.isBoolean()) {
            return token == JsonToken.VALUE_TRUE ? 1 : 0;
        }
        require(token.isNumeric());
        double value = token == JsonToken.VALUE_NUMBER_INT && parser.getTextLength() < 10
                ? parser.getIntValue()
                : parser.getDoubleValue();
        require(Double.isFinite(value));
        return value;
    }

    private String nextText() throws IOException {
        require(parser.nextToken().isScalarValue());
        return parser.getValueAsString("");
    }

    private static void require(boolean wellFormed) {
        if (!wellFormed) {
            throw new IllegalArgumentException("malformed row");
        }
    }
}
