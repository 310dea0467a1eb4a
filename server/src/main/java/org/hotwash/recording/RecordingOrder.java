package org.hotwash.recording;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.hotwash.mission.Event;
import org.hotwash.mission.RecordingSink;
import org.hotwash.mission.Snapshot;

/** Plays a package's rows and events in step, holding one block of each series. */
public final class RecordingOrder {
    private static final Comparator<Event> IN_ORDER =
            Comparator.comparingInt(Event::frame).thenComparingLong(Event::ms);

    private RecordingOrder() {}

    /** A frame's rows come before its events, and events of the same instant come in the order of these series. */
    public static void play(PackageReader source, RecordingSink sink, Series... series) throws IOException {
        List<EventCursor> cursors =
                Stream.of(series).map(one -> new EventCursor(source, one)).toList();
        Manifest manifest = source.manifest();
        long lastMs = manifest.lastMs();
        for (Manifest.Block block : manifest.blocksOf(Series.TRACKS)) {
            for (Snapshot snapshot : source.tracks(block).snapshots()) {
                if (snapshot.ms() <= lastMs) {
                    playUpTo(snapshot.frame() - 1, cursors, sink);
                    sink.add(snapshot);
                }
            }
        }
        playUpTo(Integer.MAX_VALUE, cursors, sink);
    }

    private static void playUpTo(int frame, List<EventCursor> cursors, RecordingSink sink) throws IOException {
        while (true) {
            EventCursor earliest = null;
            Event next = null;
            for (EventCursor cursor : cursors) {
                Event event = cursor.peek();
                if (event != null && event.frame() <= frame && (next == null || IN_ORDER.compare(event, next) < 0)) {
                    earliest = cursor;
                    next = event;
                }
            }
            if (earliest == null) {
                return;
            }
            sink.add(requireNonNull(earliest.nextUpTo(frame)));
        }
    }
}
