package org.hotwash.access;

import java.net.InetAddress;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.function.LongSupplier;

/** Allows each address so many wrong guesses a minute. Thread-safe. */
public final class GuessLimit {

    private static final long WINDOW_MS = 60_000;
    private static final int MAX_ADDRESSES = 10_000;
    private static final int IPV6_NETWORK_BYTES = 8;

    private final int allowed;
    private final LongSupplier clock;
    private final Map<String, Deque<Long>> guesses = new HashMap<>();

    /** The clock is monotonic, in milliseconds. */
    public GuessLimit(int allowed, LongSupplier clock) {
        this.allowed = allowed;
        this.clock = clock;
    }

    /** Counts a guess before it is checked, so that guessing in parallel gains nothing. False if there are none left. */
    public synchronized boolean take(InetAddress address) {
        long now = clock.getAsLong();
        guesses.values().removeIf(times -> {
            times.removeIf(time -> now - time >= WINDOW_MS);
            return times.isEmpty();
        });
        if (guesses.size() >= MAX_ADDRESSES) {
            return false;
        }
        Deque<Long> times = guesses.computeIfAbsent(key(address), absent -> new ArrayDeque<>());
        return times.size() < allowed && times.add(now);
    }

    /** A right guess does not count. */
    public synchronized void giveBack(InetAddress address) {
        Deque<Long> times = guesses.get(key(address));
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
