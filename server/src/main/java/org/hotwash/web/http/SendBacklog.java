package org.hotwash.web.http;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Bounds the memory that is kept for clients who have not yet taken what they were sent. Bytes that many of them share
 * count once. Past the limit, those who have waited longest are cut off. Thread-safe.
 */
public final class SendBacklog {
    private static final long MOST_BYTES = 48 << 20;

    private final long mostBytes;
    private final Set<Hold> oldestFirst = new LinkedHashSet<>();
    private final IdentityHashMap<byte[], Integer> holders = new IdentityHashMap<>();
    private long bytes;

    public SendBacklog() {
        this(MOST_BYTES);
    }

    public SendBacklog(long mostBytes) {
        this.mostBytes = mostBytes;
    }

    /** Gives what to run once the client has taken the content, or has gone. */
    public Runnable hold(byte[] content, Runnable cutOff) {
        Hold hold = new Hold(content, cutOff);
        List<Hold> overdue = new ArrayList<>();
        synchronized (this) {
            if (content.length > 0) {
                oldestFirst.add(hold);
                bytes += holders.merge(content, 1, Integer::sum) == 1 ? content.length : 0;
            }
            while (bytes > mostBytes && holders.size() > 1) {
                Hold oldest = oldestFirst.iterator().next();
                release(oldest);
                overdue.add(oldest);
            }
        }
        overdue.forEach(slow -> slow.cutOff.run());
        return () -> release(hold);
    }

    private synchronized void release(Hold hold) {
        if (oldestFirst.remove(hold) && holders.merge(hold.content, -1, Integer::sum) == 0) {
            holders.remove(hold.content);
            bytes -= hold.content.length;
        }
    }

    private static final class Hold {
        final byte[] content;
        final Runnable cutOff;

        Hold(byte[] content, Runnable cutOff) {
            this.content = content;
            this.cutOff = cutOff;
        }
    }
}
