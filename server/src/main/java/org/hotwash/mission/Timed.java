package org.hotwash.mission;

import java.util.List;
import java.util.function.ToLongFunction;

/** Looks things up in lists of changes. */
public final class Timed {
    private Timed() {}

    /** The index of the last change that is due by this time, or else 0. The list is in order of time. */
    public static <T> int indexAt(List<T> changes, ToLongFunction<T> timeOf, long time) {
        int low = 0;
        int high = changes.size() - 1;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (timeOf.applyAsLong(changes.get(middle)) <= time) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }
}
