package org.hotwash.terrain.survey;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.Optional;
import org.hotwash.io.json.Json;
import org.hotwash.terrain.Bounds;

/** A piece that the game is asked for. */
@JsonFormat(shape = JsonFormat.Shape.ARRAY)
@JsonPropertyOrder({"number", "layer", "west", "south", "step", "columns", "rows"})
public record PieceRequest(int number, Layer layer, int west, int south, int step, int columns, int rows) {
    /** Their order is the protocol's. */
    @JsonFormat(shape = JsonFormat.Shape.NUMBER)
    public enum Layer {
        OUTLINE,
        HEIGHTS,
        FEATURES
    }

    /** Empty for the answer that asks for nothing. */
    public static Optional<PieceRequest> read(JsonNode wire) {
        return wire.size() < 7 ? Optional.empty() : Optional.of(Json.MAPPER.convertValue(wire, PieceRequest.class));
    }

    public int size() {
        return columns * rows;
    }

    /** The cells of a piece of features. */
    public Bounds box() {
        return new Bounds(west, south, west + step * columns, south + step * rows);
    }
}
