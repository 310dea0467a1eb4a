package org.hotwash.ingest.feed;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.hotwash.io.json.Json;
import org.hotwash.mission.Kind;
import org.hotwash.mission.Position;
import org.hotwash.mission.Seat;
import org.hotwash.mission.Update;

/** Reads any {@code frames} body. A row that it cannot use costs only that row. */
final class LenientFrameReader {
    private final JsonParser parser;
    private final FrameRows rows;

    LenientFrameReader(JsonParser parser, Update.Start start) {
        this.parser = parser;
        rows = new FrameRows(start);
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
        return rows.toUpdates(FeedLimits.requiredFrame(rest, "frameNum"));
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
                rows.drop();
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
        int id = FrameRows.id(nextNumber());
        require(parser.nextToken() == JsonToken.START_ARRAY);
        Position position = rows.position(nextNumber(), nextNumber(), nextNumber());
        require(parser.nextToken() == JsonToken.END_ARRAY);
        FrameRows.Head head = FrameRows.head(id, position, nextNumber(), nextNumber());
        if (kind == Kind.VEHICLE) {
            rows.addVehicle(head, readCrew());
        } else {
            rows.addUnit(
                    head,
                    nextNumber(),
                    nextText(),
                    nextNumber(),
                    parser.nextToken() == JsonToken.VALUE_STRING ? parser.getText() : "");
        }
    }

    private List<Seat> readCrew() throws IOException {
        List<Seat> crew = new ArrayList<>();
        if (parser.nextToken() != JsonToken.VALUE_NULL) {
            require(parser.isExpectedStartArrayToken());
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                FrameRows.addSeat(crew, currentNumber());
            }
        }
        return crew;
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
        double value = parser.getDoubleValue();
        require(Double.isFinite(value));
        return value;
    }

    private String nextText() throws IOException {
        require(parser.nextToken().isScalarValue());
        return parser.getValueAsString("");
    }

    private static void require(boolean wellFormed) {
        if (!wellFormed) {
            throw new IllegalArgumentException(FrameRows.DROPPED);
        }
    }
}
