package org.hotwash.io.concurrent;

import java.io.IOException;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.ToLongFunction;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;

/** The values that were used last, up to a total weight. Thread-safe. */
public final class LruCache<K, V> {
    private final Map<K, V> values = new LinkedHashMap<>(16, 0.75f, true);
    private final Map<K, CompletableFuture<V>> making = new ConcurrentHashMap<>();
    private final long capacity;
    private final ToLongFunction<V> weigher;
    private long weight;

    public LruCache(long capacity, ToLongFunction<V> weigher) {
        this.capacity = capacity;
        this.weigher = weigher;
    }

    /** A crowd that wants the same value costs no more than one caller, and holds up nobody who wants another. */
    public V get(K key, IOSupplier<V> maker) throws IOException {
        SpareCores.giveWay();
        V value = find(key);
        if (value != null) {
            return value;
        }
        CompletableFuture<V> mine = new CompletableFuture<>();
        CompletableFuture<V> theirs = making.putIfAbsent(key, mine);
        if (theirs != null) {
            return Futures.join(theirs);
        }
        try {
            value = find(key);
            value = value == null ? keep(key, maker.get()) : value;
            mine.complete(value);
            return value;
        } catch (IOException | RuntimeException | Error failure) {
            mine.completeExceptionally(failure);
            throw failure;
        } finally {
            making.remove(key);
        }
    }

    public synchronized @Nullable V find(K key) {
        return values.get(key);
    }

    /** The key must not be kept already. */
    public synchronized V keep(K key, V value) {
        weight += weigher.applyAsLong(value);
        for (Iterator<V> oldest = values.values().iterator(); weight > capacity && oldest.hasNext(); oldest.remove()) {
            weight -= weigher.applyAsLong(oldest.next());
        }
        values.put(key, value);
        return value;
    }
}
