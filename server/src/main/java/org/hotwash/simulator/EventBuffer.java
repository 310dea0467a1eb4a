package org.hotwash.simulator;

import java.util.ArrayList;
import java.util.List;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Event;

/** The battle's clock, and the events of the frame in progress. The clock never goes back, so they are in order. */
final class EventBuffer {
    private final List<Event> events = new ArrayList<>();
    private int frame;
    private long ms;

    void beginFrame(int number, long startMs) {
        frame = number;
        advanceTo(startMs);
    }

    void advanceTo(long time) {
        ms = Math.max(ms, time);
    }

    long ms() {
        return ms;
    }

    void add(Detail detail) {
        events.add(new Event(frame, ms, detail));
    }

    List<Event> drain() {
        List<Event> drained = List.copyOf(events);
        events.clear();
        return drained;
    }
}
