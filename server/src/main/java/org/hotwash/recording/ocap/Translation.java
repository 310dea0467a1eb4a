package org.hotwash.recording.ocap;

import java.util.List;
import org.hotwash.mission.Event;

/** Turns one series of events into what they mean. Events go in and come out in frame order. */
public interface Translation {
    /** Gives the events that are now settled. */
    List<Event> add(Event event);

    /** Gives the rest. */
    default List<Event> finish() {
        return List.of();
    }
}
