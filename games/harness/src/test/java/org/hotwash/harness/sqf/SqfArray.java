package org.hotwash.harness.sqf;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;

/** An array, which scripts share by reference. Nil is null. */
public final class SqfArray extends ArrayList<Object> {
    public SqfArray() {}

    public SqfArray(Collection<?> items) {
        items.forEach(item -> add(SqfValues.of(item)));
    }

    public static SqfArray of(Object... items) {
        return new SqfArray(Arrays.asList(items));
    }

    public <T> T get(int index, Class<T> type) {
        return SqfValues.as(type, orElse(index, null));
    }

    public String string(int index) {
        return get(index, String.class);
    }

    public float number(int index) {
        return get(index, Float.class);
    }

    public Object orElse(int index, Object fallback) {
        return index >= 0 && index < size() && get(index) != null ? get(index) : fallback;
    }
}
