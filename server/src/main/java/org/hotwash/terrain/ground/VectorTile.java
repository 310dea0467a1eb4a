package org.hotwash.terrain.ground;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.DoubleNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.hotwash.io.bytes.ByteReader;
import org.hotwash.io.json.Json;
import org.hotwash.terrain.BadMapException;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.TerrainFile;
import org.locationtech.jts.algorithm.Orientation;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;

/** Decodes a Mapbox vector tile, version 2. The libraries for it that are still kept need Java 21. */
final class VectorTile {
    private static final int POINT = 1;
    private static final int LINE = 2;
    private static final int MOVE = 1;
    private static final int CLOSE = 7;
    private static final int USUAL_EXTENT = 4_096;

    /** A protocol buffer's fields, by their numbers. */
    private record Message(Map<Long, Long> numbers, Map<Long, List<byte[]>> parts) {
        static Message of(byte[] bytes) {
            Message message = new Message(new HashMap<>(), new HashMap<>());
            for (ByteReader in = new ByteReader(bytes); in.hasMore(); ) {
                long key = in.unsigned();
                switch ((int) (key & 7)) {
                    case 0 -> message.numbers.put(key >> 3, in.unsigned());
                    case 1 -> message.numbers.put(key >> 3, fixed(in, Long.BYTES));
                    case 5 -> message.numbers.put(key >> 3, fixed(in, Integer.BYTES));
                    case 2 ->
                        message.parts
                                .computeIfAbsent(key >> 3, field -> new ArrayList<>())
                                .add(in.sized());
                    default -> throw new IllegalArgumentException("a field has an unknown type");
                }
            }
            return message;
        }

        private static long fixed(ByteReader in, int bytes) {
            long value = 0;
            for (int index = 0; index < bytes; index++) {
                value |= (long) in.u8() << (8 * index);
            }
            return value;
        }

        long number(long field, long otherwise) {
            return numbers.getOrDefault(field, otherwise);
        }

        List<byte[]> all(long field) {
            return parts.getOrDefault(field, List.of());
        }

        byte[] one(long field) {
            return all(field).isEmpty() ? new byte[0] : all(field).get(0);
        }
    }

    private VectorTile() {}

    /** Gives the features of the layers that are wanted, in metres. They reach a little beyond the tile's square. */
    static void read(byte[] bytes, Bounds square, Predicate<String> wanted, Layers into) throws BadMapException {
        try {
            for (byte[] part : Message.of(bytes).all(3)) {
                Message layer = Message.of(part);
                String name = new String(layer.one(1), StandardCharsets.UTF_8);
                for (byte[] each : Layers.wants(name) && wanted.test(name) ? layer.all(2) : List.<byte[]>of()) {
                    Message feature = Message.of(each);
                    List<Coordinate[]> paths =
                            paths(feature.one(4), square, square.width() / layer.number(5, USUAL_EXTENT));
                    JsonNode properties = properties(layer, feature);
                    for (Geometry shape : shapes(feature.number(3, 0), paths)) {
                        into.add(name, shape, properties, square);
                    }
                }
            }
        } catch (IllegalArgumentException | IndexOutOfBoundsException damage) {
            throw new BadMapException("a vector tile in it is damaged");
        }
    }

    private static JsonNode properties(Message layer, Message feature) {
        ObjectNode properties = Json.MAPPER.createObjectNode();
        for (ByteReader tags = new ByteReader(feature.one(2)); tags.hasMore(); ) {
            byte[] key = layer.all(3).get(tags.unsignedInt());
            byte[] value = layer.all(4).get(tags.unsignedInt());
            if (key.length + value.length < 1_000) {
                properties.set(new String(key, StandardCharsets.UTF_8), valueOf(Message.of(value)));
            }
        }
        return properties;
    }

    private static JsonNode valueOf(Message value) {
        for (Map.Entry<Long, Long> field : value.numbers.entrySet()) {
            long bits = field.getValue();
            if (field.getKey() > 1) {
                return new DoubleNode(
                        switch (field.getKey().intValue()) {
                            case 2 -> Float.intBitsToFloat((int) bits);
                            case 3 -> Double.longBitsToDouble(bits);
                            case 6 -> (double) ByteReader.unzigzag(bits);
                            default -> (double) bits;
                        });
            }
        }
        return new TextNode(new String(value.one(1), StandardCharsets.UTF_8));
    }

    private static List<Coordinate[]> paths(byte[] commands, Bounds square, double unit) {
        List<List<Coordinate>> paths = new ArrayList<>();
        long x = 0;
        long y = 0;
        int points = 0;
        for (ByteReader in = new ByteReader(commands); in.hasMore(); ) {
            long command = in.unsigned();
            for (long left = (command & 7) == CLOSE ? 0 : command >> 3; left > 0; left--) {
                if (++points > TerrainFile.MOST_WAY_POINTS) {
                    throw new IllegalArgumentException("a feature has too many points");
                } else if ((command & 7) == MOVE) {
                    paths.add(new ArrayList<>());
                }
                x += in.signed();
                y += in.signed();
                paths.get(paths.size() - 1).add(new Coordinate(square.west() + x * unit, square.north() - y * unit));
            }
        }
        return paths.stream().map(path -> path.toArray(Coordinate[]::new)).toList();
    }

    /** A polygon's outer ring runs clockwise, and its holes follow it. */
    private static List<Geometry> shapes(long type, List<Coordinate[]> paths) {
        if (type == POINT || type == LINE) {
            return paths.stream()
                    .map(type == POINT ? path -> Shapes.point(path[0]) : Shapes::line)
                    .toList();
        }
        List<List<Coordinate[]>> polygons = new ArrayList<>();
        for (Coordinate[] ring : paths) {
            if (polygons.isEmpty() || !Orientation.isCCWArea(Shapes.closed(ring))) {
                polygons.add(new ArrayList<>());
            }
            polygons.get(polygons.size() - 1).add(ring);
        }
        return polygons.stream().map(Shapes::polygon).toList();
    }
}
