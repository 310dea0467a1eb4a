package org.hotwash.recording;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.hotwash.mission.Event;
import org.hotwash.mission.RecordingSink;
import org.hotwash.mission.Snapshot;

/** Plays a recording's rows and events in step, holding one block of each series. It can go on where it stopped. */
public final class RecordingOrder {
    private static final Comparator<Event> IN_ORDER =
            Comparator.comparingInt(Event::frame).thenComparingLong(Event::ms);

    private final List<Series> series;
    private final long[] passed;
    private int frame = -1;

    /** A frame's rows come before its events, and events of the same instant come in the order of these series. */
    public RecordingOrder(Series... series) {
        this.series = List.of(series);
        passed = new long[series.length];
    }

    public static void play(Playable source, RecordingSink sink, Series... series) throws IOException {
        new RecordingOrder(series).playOn(source, sink, Integer.MAX_VALUE);
    }

    /** The last frame whose rows it has played, or -1. */
    public int frame() {
        return frame;
    }

    /** Plays the rows that are new, and the events up to a frame. The recording may have grown since the last call. */
    public void playOn(Playable source, RecordingSink sink, int lastEventFrame) throws IOException {
        List<EventCursor> cursors = IntStream.range(0, passed.length)
                .mapToObj(i -> new EventCursor(source, series.get(i), passed[i]))
                .toList();
        Manifest manifest = source.manifest();
        long lastMs = manifest.lastMs();
        for (Manifest.Block block : manifest.blocksOf(Series.TRACKS)) {
            for (Snapshot snapshot :
                    block.lastFrame() > frame ? source.tracks(block).snapshots() : List.<Snapshot>of()) {
                if (snapshot.ms() <= lastMs && snapshot.frame() > frame) {
                    playUpTo(snapshot.frame() - 1, cursors, sink);
                    sink.add(snapshot);
                    frame = snapshot.frame();
                }
            }
        }
        playUpTo(lastEventFrame, cursors, sink);
        Arrays.setAll(passed, i -> cursors.get(i).passed());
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
