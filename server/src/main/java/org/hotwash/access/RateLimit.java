package org.hotwash.access;

import java.net.InetAddress;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.function.LongSupplier;

/** Allows each address so many attempts a minute. Thread-safe. */
public final class RateLimit {

    private static final long WINDOW_MS = 60_000;
    private static final int MAX_ADDRESSES = 10_000;
    private static final int IPV6_NETWORK_BYTES = 8;

    private final int allowed;
    private final LongSupplier clock;
    private final Map<String, Deque<Long>> attempts = new HashMap<>();

    /** The clock is monotonic, in milliseconds. */
    public RateLimit(int allowed, LongSupplier clock) {
        this.allowed = allowed;
        this.clock = clock;
    }

    /** Counts an attempt before it is checked, so that guessing in parallel gains nothing. False if there are none left. */
    public synchronized boolean take(InetAddress address) {
        long now = clock.getAsLong();
        attempts.values().removeIf(times -> {
            times.removeIf(time -> now - time >= WINDOW_MS);
            return times.isEmpty();
        });
        if (attempts.size() >= MAX_ADDRESSES) {
            return false;
        }
        Deque<Long> times = attempts.computeIfAbsent(key(address), absent -> new ArrayDeque<>());
        return times.size() < allowed && times.add(now);
    }

    /** For an attempt that does not count, such as a right password. */
    public synchronized void giveBack(InetAddress address) {
        Deque<Long> times = attempts.get(key(address));
        if (times != null) {
            times.pollLast();
        }
    }

    /** One IPv6 subscriber has a whole network of addresses. */
    private static String key(InetAddress address) {
        byte[] bytes = address.getAddress();
        return HexFormat.of().formatHex(bytes, 0, Math.min(bytes.length, IPV6_NETWORK_BYTES));
    }
}
