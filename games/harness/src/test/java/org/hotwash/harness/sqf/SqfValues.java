package org.hotwash.harness.sqf;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Collection;
import java.util.Locale;
import java.util.stream.IntStream;

/** How values compare and print. A number is a {@link Float}, and nil is null. */
public final class SqfValues {
    private static final MathContext SIX_FIGURES = new MathContext(6, RoundingMode.HALF_EVEN);

    private SqfValues() {}

    /** Makes a script's value of a Java one. */
    static Object of(Object value) {
        if (value instanceof Number number && !(value instanceof Float)) {
            return number.floatValue();
        }
        return value instanceof Collection<?> items && !(value instanceof SqfArray) ? new SqfArray(items) : value;
    }

    static <T> T as(Class<T> type, Object value) {
        if (!type.isInstance(value)) {
            throw new SqfError("Type " + typeOf(value) + ", expected " + type.getSimpleName());
        }
        return type.cast(value);
    }

    static String typeOf(Object value) {
        return value == null ? "nil" : value.getClass().getSimpleName();
    }

    /** As {@code isEqualTo}: letter case counts, and nil equals nothing, not even within an array. */
    static boolean same(Object one, Object other) {
        if (one instanceof SqfArray these && other instanceof SqfArray those) {
            return these.size() == those.size()
                    && IntStream.range(0, these.size()).allMatch(i -> same(these.get(i), those.get(i)));
        }
        if (one instanceof Float a && other instanceof Float b) {
            return a.floatValue() == b.floatValue();
        }
        return one != null && one.equals(other);
    }

    /** The form in which names are compared. Only ASCII letters are known to lose their case. */
    public static String caseless(String name) {
        char[] folded = name.toCharArray();
        for (int i = 0; i < folded.length; i++) {
            folded[i] = folded[i] < 128 ? Character.toLowerCase(folded[i]) : folded[i];
        }
        return new String(folded);
    }

    /** As {@code str}, with the decimals that {@code toFixed} has set, or -1. */
    static String print(Object value, int decimals) {
        if (value instanceof String text) {
            return '"' + text.replace("\"", "\"\"") + '"';
        } else if (value instanceof SqfArray items) {
            return items.stream().map(item -> print(item, decimals)).collect(joining(",", "[", "]"));
        } else if (value instanceof Float number) {
            return printNumber(number, decimals);
        }
        return value == null ? "any" : value.toString();
    }

    private static String printNumber(float number, int decimals) {
        if (!Float.isFinite(number)) {
            return Float.isNaN(number) ? "-1.#IND" : number > 0 ? "1.#INF" : "-1.#INF";
        }
        BigDecimal exact = new BigDecimal(number);
        if (decimals >= 0) {
            return exact.setScale(decimals, RoundingMode.HALF_EVEN).toPlainString();
        }
        BigDecimal rounded = exact.round(SIX_FIGURES).stripTrailingZeros();
        int exponent = rounded.precision() - rounded.scale() - 1;
        return exponent >= -4 && exponent < 6
                ? rounded.toPlainString()
                : rounded.movePointLeft(exponent).stripTrailingZeros().toPlainString()
                        + String.format(Locale.ROOT, "e%+04d", exponent);
    }
}
