package org.hotwash.terrain.survey;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Optional;
import org.hotwash.terrain.Bounds;

/** A piece that the game is asked for. */
public record PieceRequest(int number, Layer layer, int west, int south, int step, int columns, int rows) {
    /** Their order is the protocol's. */
    public enum Layer {
        OUTLINE,
        HEIGHTS,
        FEATURES
    }

    /** Empty for the answer that asks for nothing. */
    public static Optional<PieceRequest> read(JsonNode wire) {
        int[] numbers = wire.valueStream().mapToInt(JsonNode::asInt).toArray();
        return numbers.length < 7
                ? Optional.empty()
                : Optional.of(new PieceRequest(
                        numbers[0],
                        Layer.values()[numbers[1]],
                        numbers[2],
                        numbers[3],
                        numbers[4],
                        numbers[5],
                        numbers[6]));
    }

    @SuppressWarnings("EnumOrdinal")
    public List<Integer> toWire() {
        return List.of(number, layer.ordinal(), west, south, step, columns, rows);
    }

    public int size() {
        return columns * rows;
    }

    /** The cells of a piece of features. */
    public Bounds box() {
        return new Bounds(west, south, west + step * columns, south + step * rows);
    }
}
