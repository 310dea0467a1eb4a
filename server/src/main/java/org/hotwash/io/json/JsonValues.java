package org.hotwash.io.json;

import com.fasterxml.jackson.databind.JsonNode;
import org.hotwash.mission.Axes;
import org.hotwash.mission.Position;
import org.jspecify.annotations.Nullable;

/** Reads single values as games and old tools write them: {@code 7}, {@code 7.0} and {@code "7"} are all seven. */
public final class JsonValues {
    private JsonValues() {}

    /** NaN if it is no number. */
    public static double number(JsonNode value) {
        if (value.isNumber()) {
            return value.doubleValue();
        }
        try {
            return value.isTextual() ? Double.parseDouble(value.textValue()) : Double.NaN;
        } catch (NumberFormatException notNumber) {
            return Double.NaN;
        }
    }

    /** An id or a frame: a whole number from 0 to 2^31-1. Anything else gives -1. */
    public static int index(JsonNode value) {
        return index(number(value));
    }

    public static int index(double value) {
        return value >= 0 && value <= Integer.MAX_VALUE && value == Math.rint(value) ? (int) value : -1;
    }

    /** Empty for null, an absent value, an array or an object. */
    public static String text(JsonNode value) {
        return value.isNull() ? "" : value.asText();
    }

    public static boolean flag(JsonNode value) {
        return value.isBoolean() ? value.booleanValue() : Math.abs(number(value)) > 0;
    }

    /** Two or three numbers in metres; null for anything else. */
    public static @Nullable Position position(JsonNode value, Axes axes) {
        if (!value.isArray() || value.size() < 2) {
            return null;
        }
        try {
            double first = number(value.get(0));
            double second = number(value.get(1));
            return value.size() == 2
                    ? Position.ofMetres(first, second, 0)
                    : axes.ofMetres(first, second, number(value.get(2)));
        } catch (IllegalArgumentException unusable) {
            return null;
        }
    }
}
