package org.hotwash.messages;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.HashMap;
import java.util.Map;

/**
 * Text that is not yet worded: an id in the catalogue, with its arguments. In JSON it is English.
 *
 * @param arguments each a number, a string or another message
 */
public record Message(String id, Map<String, Object> arguments) {
    public static Message of(String id) {
        return new Message(id, Map.of());
    }

    public static Message of(String id, String name, Object value) {
        return new Message(id, Map.of(name, value));
    }

    public Message with(String name, Object value) {
        Map<String, Object> more = new HashMap<>(arguments);
        more.put(name, value);
        return new Message(id, Map.copyOf(more));
    }

    @JsonValue
    @Override
    public String toString() {
        return Wording.ENGLISH.text(this);
    }
}
