package org.hotwash.terrain.ground;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.hotwash.io.bytes.LimitedInput;
import org.hotwash.io.json.Json;
import org.hotwash.io.json.JsonValues;
import org.hotwash.terrain.BadMapException;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.MapLimits;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;

/** Reads one of grad_meh's layers, a feature at a time: a bare list of features in the game's metres, or a collection. */
public final class GeoJson {
    private static final int FEATURE_BYTES = 16 << 20;
    private static final Bounds ANYWHERE = Bounds.around(0, 0, MapLimits.METRES);

    private static final Pattern TYPE = Pattern.compile("(Multi)?(Point|LineString|Polygon)");

    private GeoJson() {}

    /** Gives back what it has added to. */
    public static Layers read(InputStream in, String layer, Layers into) throws IOException {
        LimitedInput limited = new LimitedInput(in, FEATURE_BYTES);
        try (JsonParser json = Json.MAPPER.createParser(limited)) {
            if (json.nextToken() == JsonToken.START_OBJECT) {
                while (json.nextToken() == JsonToken.FIELD_NAME
                        && json.nextToken() != null
                        && !json.currentName().equals("features")) {
                    json.skipChildren();
                }
            }
            if (json.currentToken() != JsonToken.START_ARRAY) {
                throw new BadMapException("it is not a list of GeoJSON features");
            }
            for (int number = 1; json.nextToken() != JsonToken.END_ARRAY; number++) {
                JsonNode feature = json.readValueAsTree();
                limited.restart();
                for (Geometry shape : shapes(feature.path("geometry"), number)) {
                    into.add(layer, shape, feature.path("properties"), ANYWHERE);
                }
            }
        } catch (JsonProcessingException | CharConversionException malformed) {
            throw new BadMapException("it is not JSON: " + Json.describe(malformed));
        }
        return into;
    }

    private static List<Geometry> shapes(JsonNode geometry, int number) throws BadMapException {
        String type = geometry.path("type").asText();
        if (geometry.isObject() && !TYPE.matcher(type).matches()) {
            throw new BadMapException("feature " + number + " has the type " + AsciiGrid.quoted(type)
                    + ", where Point, LineString or Polygon must be");
        }
        JsonNode coordinates = geometry.path("coordinates");
        List<Geometry> shapes = new ArrayList<>(1);
        for (JsonNode each : type.startsWith("Multi") ? coordinates : List.of(coordinates)) {
            if (type.endsWith("Point")) {
                shapes.add(Shapes.point(position(each, number)));
            } else if (type.endsWith("LineString")) {
                shapes.add(Shapes.line(path(each, number)));
            } else if (type.endsWith("Polygon")) {
                List<Coordinate[]> rings = new ArrayList<>();
                for (JsonNode ring : each) {
                    rings.add(path(ring, number));
                }
                shapes.add(Shapes.polygon(rings));
            }
        }
        return shapes;
    }

    private static Coordinate[] path(JsonNode positions, int number) throws BadMapException {
        List<Coordinate> path = new ArrayList<>();
        for (JsonNode each : positions) {
            path.add(position(each, number));
        }
        return path.toArray(Coordinate[]::new);
    }

    /** NaN for null, which is how JSON writers give a number that could not be worked out. */
    private static Coordinate position(JsonNode pair, int number) throws BadMapException {
        Coordinate point = new Coordinate(JsonValues.number(pair.path(0)), JsonValues.number(pair.path(1)));
        if (!point.isValid() && !pair.path(0).isNull() && !pair.path(1).isNull()) {
            throw new BadMapException("feature " + number + " has a position that is not two numbers");
        }
        return point;
    }
}
