package org.hotwash.formats.athena;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.hotwash.io.json.Json;
import org.hotwash.io.json.JsonValues;
import org.hotwash.mission.Axes;
import org.hotwash.mission.Position;
import org.jspecify.annotations.Nullable;

/** One of Athena's objects. Keys match in any case, and a number or a flag may come as text. */
final class AthenaObject {
    private final Map<String, JsonNode> values = new HashMap<>();
    private final Map<String, List<AthenaObject>> lists = new HashMap<>();

    AthenaObject(JsonNode object) {
        object.properties().forEach(field -> values.put(field.getKey().toLowerCase(Locale.ROOT), field.getValue()));
    }

    /** The first of these keys that has a value. */
    JsonNode get(String... keys) {
        for (String key : keys) {
            JsonNode value = values.get(key);
            if (value != null
                    && !value.isNull()
                    && !(value.isTextual() && value.textValue().isEmpty())) {
                return value;
            }
        }
        return Json.MAPPER.missingNode();
    }

    boolean has(String key) {
        return get(key).isArray();
    }

    List<AthenaObject> list(String key) {
        return lists.computeIfAbsent(
                key, absent -> get(key).valueStream().map(AthenaObject::new).toList());
    }

    String text(String... keys) {
        return get(keys).asText();
    }

    boolean flag(String... keys) {
        String text = text(keys);
        return text.equalsIgnoreCase("true") || text.equals("1");
    }

    /** A Windows program may write a decimal comma. */
    double number(double fallback, String... keys) {
        JsonNode value = get(keys);
        double number = JsonValues.number(
                value.isTextual()
                        ? Json.MAPPER
                                .getNodeFactory()
                                .textNode(value.textValue().replace(',', '.'))
                        : value);
        return Double.isFinite(number) ? number : fallback;
    }

    int bearing() {
        return Math.floorMod(Math.round(number(0, "dir")), 360);
    }

    @Nullable
    Position position() {
        try {
            return Position.ofMetres(
                    number(Double.NaN, "posx", "x"), number(Double.NaN, "posy", "y"), number(0, "posz", "z"));
        } catch (IllegalArgumentException none) {
            return JsonValues.position(get("pos", "position"), Axes.EAST_NORTH_UP);
        }
    }
}
