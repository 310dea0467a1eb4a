package org.hotwash.recording;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import org.hotwash.mission.Event;
import org.jspecify.annotations.Nullable;

/** Goes through a series of events in frame order, holding one block of it. */
public final class EventCursor {
    private final Playable source;
    private final Series series;
    private final Iterator<Manifest.Block> blocks;
    private final Deque<Event> loaded = new ArrayDeque<>();
    private long passed;
    private long reached;

    public EventCursor(Playable source, Series series) {
        this(source, series, 0);
    }

    /** It begins after so many events. */
    EventCursor(Playable source, Series series, long passed) {
        this.passed = passed;
        this.source = source;
        this.series = series;
        blocks = source.manifest().blocksOf(series).iterator();
    }

    /** Null if the next event lies after this frame, or there is none. */
    public @Nullable Event nextUpTo(int frame) throws IOException {
        Event next = peek();
        if (next == null || next.frame() > frame) {
            return null;
        }
        passed++;
        return loaded.remove();
    }

    long passed() {
        return passed;
    }

    /** The next event, which stays the next. */
    public @Nullable Event peek() throws IOException {
        while (loaded.isEmpty() && blocks.hasNext()) {
            Manifest.Block block = blocks.next();
            if (passed < reached + block.count()) {
                source.events(series, block).stream()
                        .skip(Math.max(0, passed - reached))
                        .forEach(loaded::add);
            }
            reached += block.count();
        }
        return loaded.peek();
    }
}
