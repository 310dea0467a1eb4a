package org.hotwash.terrain.ground;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.hotwash.io.bytes.LimitedInput;
import org.hotwash.io.json.Json;
import org.hotwash.terrain.BadMapException;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.GroundParts;
import org.hotwash.terrain.MapLimits;
import org.hotwash.terrain.NumberText;
import org.hotwash.terrain.Raster;
import org.jspecify.annotations.Nullable;

/**
 * The heights of GeNeFRAG's Reforger maps: a list of lists of numbers, often in quotes. Their README calls each inner list
 * a row, but their viewer reads it as a column, from north to south. This follows the viewer.
 */
public final class HeightJson {
    private static final double USUAL_STEP = 10;
    /** The list is held whole, since its size is known only at its end. */
    private static final int MOST_POINTS_A_SIDE = 4_097;

    private static final int MOST_BYTES = 256 << 20;

    private HeightJson() {}

    /** Without the world's bounds, the points are taken to be 10 m apart. */
    public static GroundParts read(InputStream in, @Nullable Bounds world, String credit) throws IOException {
        List<float[]> columns = columns(in);
        int rows = columns.isEmpty() ? 0 : columns.get(0).length;
        Bounds bounds = world == null ? new Bounds(0, 0, USUAL_STEP * columns.size(), USUAL_STEP * rows) : world;
        // A list may or may not have the far edge, and the stated sizes are a few metres out.
        double step = Math.abs(bounds.width() / USUAL_STEP - columns.size()) <= 1
                ? USUAL_STEP
                : bounds.width() / columns.size();
        HeightRows heights = new HeightRows(
                new Raster.Lattice(bounds.west(), bounds.north() - (rows - 1) * step, step, columns.size(), rows));
        if (Math.abs(bounds.depth() / step - rows) > 2) {
            throw new BadMapException("its " + columns.size() + " by " + rows + " heights do not fit a terrain of "
                    + NumberText.of(bounds.width()) + " by " + NumberText.metres(bounds.depth()));
        }
        for (int column = 0; column < columns.size(); column++) {
            for (int row = 0; row < rows; row++) {
                heights.put(column, row, columns.get(column)[row]);
            }
        }
        return new GroundParts("Reforger height JSON", credit, bounds).heights(heights.finish());
    }

    private static List<float[]> columns(InputStream in) throws IOException {
        List<float[]> columns = new ArrayList<>();
        float[] column = new float[MOST_POINTS_A_SIDE];
        try (JsonParser json = Json.MAPPER.createParser(new LimitedInput(in, MOST_BYTES))) {
            boolean isList = json.nextToken() == JsonToken.START_ARRAY;
            while (isList && json.nextToken() == JsonToken.START_ARRAY) {
                int count = 0;
                while (json.nextToken() != JsonToken.END_ARRAY) {
                    MapLimits.check(
                            Math.max(count, columns.size()) + 1L,
                            MOST_POINTS_A_SIDE,
                            "its number of heights along a side");
                    column[count++] = height(json, columns.size() + 1);
                }
                if (count == 0 || (!columns.isEmpty() && count != columns.get(0).length)) {
                    throw new BadMapException("list " + (columns.size() + 1) + " has " + count + " heights"
                            + (columns.isEmpty() ? "" : ", but the first has " + columns.get(0).length));
                }
                columns.add(Arrays.copyOf(column, count));
            }
            if (!isList || columns.isEmpty() || json.currentToken() != JsonToken.END_ARRAY) {
                throw new BadMapException("it is not a list of lists of heights");
            }
        } catch (JsonProcessingException | CharConversionException malformed) {
            throw new BadMapException("it is not JSON: " + Json.describe(malformed));
        }
        return columns;
    }

    private static float height(JsonParser json, int list) throws IOException {
        try {
            return json.currentToken() == JsonToken.VALUE_NULL || json.getTextLength() == 0
                    ? Float.NaN
                    : Float.parseFloat(json.getText());
        } catch (NumberFormatException notNumber) {
            throw new BadMapException(
                    "list " + list + " has " + AsciiGrid.quoted(json.getText()) + ", which is not a height");
        }
    }
}
