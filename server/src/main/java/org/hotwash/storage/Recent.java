package org.hotwash.storage;

import java.io.IOException;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** The values that were used last, up to a total weight. Thread-safe. */
public final class Recent<K, V> {
    /** Makes a value that is not kept. */
    public interface Maker<V> {
        V make() throws IOException;
    }

    private final Map<K, V> values = new LinkedHashMap<>(16, 0.75f, true);
    private final Object making = new Object();
    private final long capacity;
    private final ToLongFunction<V> weigher;
    private long weight;

    public Recent(long capacity, ToLongFunction<V> weigher) {
        this.capacity = capacity;
        this.weigher = weigher;
    }

    /** One value is made at a time, so a crowd that wants the same one costs no more than one caller, and one core. */
    public V get(K key, Maker<V> maker) throws IOException {
        V value = find(key);
        if (value != null) {
            return value;
        }
        synchronized (making) {
            value = find(key);
            return value == null ? keep(key, maker.make()) : value;
        }
    }

    private synchronized @Nullable V find(K key) {
        return values.get(key);
    }

    private synchronized V keep(K key, V value) {
        weight += weigher.applyAsLong(value);
        for (Iterator<V> oldest = values.values().iterator(); weight > capacity && oldest.hasNext(); oldest.remove()) {
            weight -= weigher.applyAsLong(oldest.next());
        }
        values.put(key, value);
        return value;
    }
}
