package org.hotwash.simulator;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Event;
import org.hotwash.mission.ProfileChange;
import org.hotwash.mission.Sample;
import org.hotwash.mission.Update;

/** What a game is about to say of one frame, while it can still be changed. */
final class FrameReport {
    final int frame;
    final long ms;
    final List<ProfileChange> declared;
    final List<ProfileChange> changes;
    final List<Sample> rows;
    final List<Integer> removed;
    final List<Event> events;

    FrameReport(Update.Frame given, List<ProfileChange> declared, List<Event> events) {
        frame = given.frame();
        ms = given.ms();
        this.declared = declared;
        this.events = events;
        changes = new ArrayList<>(given.changes());
        rows = new ArrayList<>(given.samples());
        removed = new ArrayList<>(given.removed());
    }

    void add(Detail detail) {
        events.add(new Event(frame, ms, detail));
    }

    List<Update> updates() {
        List<Update> updates = new ArrayList<>();
        if (!declared.isEmpty()) {
            updates.add(new Update.Declare(frame, declared));
        }
        updates.add(new Update.Frame(frame, ms, false, rows, changes, removed));
        if (!events.isEmpty()) {
            updates.add(new Update.Events(
                    frame,
                    events.stream().sorted(Comparator.comparingLong(Event::ms)).toList()));
        }
        return updates;
    }
}
