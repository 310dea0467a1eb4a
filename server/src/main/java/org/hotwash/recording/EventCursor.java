package org.hotwash.recording;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import org.hotwash.mission.Event;
import org.jspecify.annotations.Nullable;

/** Goes through a series of events in frame order, holding one block of it. */
public final class EventCursor {
    private final PackageReader source;
    private final Series series;
    private final Iterator<Manifest.Block> blocks;
    private final Deque<Event> loaded = new ArrayDeque<>();

    public EventCursor(PackageReader source, Series series) {
        this.source = source;
        this.series = series;
        blocks = source.manifest().blocksOf(series).iterator();
    }

    /** Null if the next event lies after this frame, or there is none. */
    public @Nullable Event nextUpTo(int frame) throws IOException {
        Event next = peek();
        return next == null || next.frame() > frame ? null : loaded.remove();
    }

    /** The next event, which stays the next. */
    public @Nullable Event peek() throws IOException {
        while (loaded.isEmpty() && blocks.hasNext()) {
            loaded.addAll(source.events(series, blocks.next()));
        }
        return loaded.peek();
    }
}
