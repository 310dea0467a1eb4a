package org.hotwash.terrain;

import com.fasterxml.jackson.annotation.JsonCreator;
import java.util.Map;
import java.util.TreeMap;

/** Something odd in a map's source, as the id of a message and its arguments. */
public record MapWarning(String id, Map<String, String> arguments) {
    /** The first release stored the English text. */
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static MapWarning ofText(String text) {
        return of("mapWarning.asStored").with("text", text);
    }

    public static MapWarning of(String id) {
        return new MapWarning(id, Map.of());
    }

    public MapWarning with(String name, String text) {
        Map<String, String> more = new TreeMap<>(arguments);
        more.put(name, text);
        return new MapWarning(id, more);
    }

    public MapWarning with(String name, double number) {
        return with(name, NumberText.of(number));
    }

    public MapWarning withMetres(String name, double metres) {
        return with(name, NumberText.metres(metres));
    }
}
