package org.hotwash.recording;

import java.io.IOException;
import java.util.Comparator;
import org.hotwash.mission.Event;
import org.hotwash.mission.RecordingSink;
import org.hotwash.mission.Snapshot;

/** Plays a package's rows, shots and events in step, holding one block of each. */
public final class RecordingOrder {
    private static final Comparator<Event> IN_ORDER =
            Comparator.comparingInt(Event::frame).thenComparingLong(Event::ms);

    private RecordingOrder() {}

    /** A frame's rows come before its events, and a shot before a hit of the same instant. */
    public static void play(PackageReader source, RecordingSink sink) throws IOException {
        EventCursor shots = new EventCursor(source, Series.SHOTS);
        EventCursor events = new EventCursor(source, Series.EVENTS);
        Manifest manifest = source.manifest();
        long lastMs = manifest.lastMs();
        for (Manifest.Block block : manifest.blocksOf(Series.TRACKS)) {
            for (Snapshot snapshot : source.tracks(block).snapshots()) {
                if (snapshot.ms() <= lastMs) {
                    playUpTo(snapshot.frame() - 1, shots, events, sink);
                    sink.add(snapshot);
                }
            }
        }
        playUpTo(Integer.MAX_VALUE, shots, events, sink);
    }

    private static void playUpTo(int frame, EventCursor shots, EventCursor events, RecordingSink sink)
            throws IOException {
        while (true) {
            Event shot = shots.peek();
            Event other = events.peek();
            boolean shotFirst = other == null || (shot != null && IN_ORDER.compare(shot, other) <= 0);
            Event next = (shotFirst ? shots : events).nextUpTo(frame);
            if (next == null) {
                return;
            }
            sink.add(next);
        }
    }
}
