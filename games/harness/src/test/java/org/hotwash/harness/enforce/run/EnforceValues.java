package org.hotwash.harness.enforce.run;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import org.hotwash.harness.enforce.Type;
import org.hotwash.harness.enforce.Types;

/**
 * How script values look in Java: Integer, Float, Boolean, {@link Vec}, {@link Instance} or null, and String with one
 * char for each byte of UTF-8, since that is what the game counts.
 */
public final class EnforceValues {
    /** In place of an argument that a call leaves out. */
    static final Object OMITTED = new Object();

    private static final Map<Integer, String> ENUM_VALUES = new ConcurrentHashMap<>();

    private EnforceValues() {}

    public static String bytes(String text) {
        return new String(text.getBytes(UTF_8), ISO_8859_1);
    }

    public static String text(String bytes) {
        return new String(bytes.getBytes(ISO_8859_1), UTF_8);
    }

    /** Such as {@code FileMode.READ}. The number is arbitrary, so that no script can come to depend on it. */
    public static int constant(String enumValue) {
        ENUM_VALUES.putIfAbsent(enumValue.hashCode(), enumValue);
        return enumValue.hashCode();
    }

    /** The name of a value that {@link #constant} has given. */
    public static String enumName(String enumType, int value) {
        String known = ENUM_VALUES.getOrDefault(value, "");
        return known.startsWith(enumType + ".") ? known.substring(enumType.length() + 1) : "unknown";
    }

    /** A reference to what has been deleted reads as null. */
    static Object live(Object value) {
        return value instanceof Instance instance && instance.isDeleted() ? null : value;
    }

    static boolean isTrue(Object value) {
        return value instanceof Boolean flag ? flag : value != null;
    }

    static Object initial(Types types, Type type) {
        if (types.isWhole(type)) {
            return 0;
        } else if (type.is(Type.FLOAT)) {
            return 0f;
        } else if (type.is(Type.BOOL)) {
            return false;
        } else if (type.is(Type.VECTOR)) {
            return Vec.ZERO;
        }
        return types.isText(type) ? "" : null;
    }

    /** What happens to a value that is stored as this type. A float is truncated to an int. */
    static UnaryOperator<Object> conversionTo(Type type) {
        if (type.is(Type.INT)) {
            return value -> ((Number) value).intValue();
        }
        return type.is(Type.FLOAT) ? value -> ((Number) value).floatValue() : UnaryOperator.identity();
    }
}
