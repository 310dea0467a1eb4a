package org.hotwash.io.json;

import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Event;

/** An event as one flat object: {@code frame}, {@code ms}, {@code type} and that type's own keys. */
public final class EventJson {
    private EventJson() {}

    public static ObjectNode write(Event event) {
        ObjectNode node =
                Json.MAPPER.createObjectNode().put("frame", event.frame()).put("ms", event.ms());
        ObjectNode detail = Json.MAPPER.valueToTree(event.detail());
        detail.properties()
                .removeIf(entry -> isEmpty(entry.getValue()) && !entry.getKey().equals("id"));
        return node.setAll(detail);
    }

    public static Event read(JsonNode node) throws JsonProcessingException {
        return new Event(node.path("frame").asInt(), node.path("ms").asLong(), readDetail(node));
    }

    /** Refuses a required key that is null, which the mapper lets through. */
    public static Detail readDetail(JsonNode node) throws JsonProcessingException {
        if (!(node instanceof ObjectNode object)) {
            throw new JsonParseException("an event must be an object");
        }
        object.properties().removeIf(entry -> entry.getValue().isNull());
        return Json.MAPPER.treeToValue(object, Detail.class);
    }

    private static boolean isEmpty(JsonNode value) {
        return value.isTextual() ? value.textValue().isEmpty() : value.isArray() && value.isEmpty();
    }
}
