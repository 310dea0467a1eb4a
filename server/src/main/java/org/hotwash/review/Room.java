package org.hotwash.review;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** People who watch one recording together. It keeps the last that its presenter showed, for whoever comes next. Thread-safe. */
final class Room {
    private static final int MAX_MEMBERS = 250;

    /** @param neededMs how far a member's sight must reach for the message to give nothing away */
    private record Presented(String message, double neededMs) {
        /** A presenter who is held back by the delay has nothing to give away. */
        static Presented by(Member presenter, Said said, double neededMs) {
            return new Presented(Told.text(said), presenter.sight.isDelayed() ? Double.NEGATIVE_INFINITY : neededMs);
        }

        boolean isFor(Member member) {
            return neededMs <= member.sight.horizonMs();
        }
    }

    private final String recording;
    private final String code;
    private final LongSupplier clock;
    private final Lead lead;
    /** A line that breaks while it is being sent to leaves in the middle of the loop. */
    private final List<Member> members = new CopyOnWriteArrayList<>();

    private @Nullable Presented showing;
    private @Nullable Presented sketches;
    private int lastId;
    private boolean peopleChanged;
    private long lastLeftAt;

    Room(String recording, String code, Lead lead, LongSupplier clock) {
        this.recording = recording;
        this.code = code;
        this.clock = clock;
        this.lead = lead;
        lastLeftAt = clock.getAsLong();
    }

    String recording() {
        return recording;
    }

    synchronized Member join(Said.Hello hello, Sight sight, Outlet outlet) {
        if (members.size() >= MAX_MEMBERS && !sight.admin()) {
            throw new RoomRefusal("This room is at its limit of " + MAX_MEMBERS + " people.");
        }
        BrowserKey key = new BrowserKey(hello.key());
        boolean host = key.roomOn(recording).equals(code);
        Member member = new Member(++lastId, outlet, key.markOn(recording), host, sight, hello.name());
        members.add(member);
        peopleChanged = true;
        // Before the seat, so that a presenter who comes back picks up where the room is.
        show(member);
        showSketches(member);
        if (hello.room().isEmpty() || lead.returnsTo(member, hello.leading())) {
            lead.giveTo(member);
            tellSeats();
        } else {
            tellSeat(member);
        }
        return member;
    }

    synchronized void leave(Member member) {
        boolean led = member.equals(lead.holder());
        if (!members.remove(member)) {
            return;
        }
        peopleChanged = true;
        lastLeftAt = clock.getAsLong();
        lead.noteGone(member);
        if (led) {
            tellSeats();
        }
    }

    /** What only a presenter may say is passed over from anyone else, who may have had the lead a moment ago. */
    synchronized void hear(Member member, Said said) {
        if (!members.contains(member)) {
            return;
        }
        if (said instanceof Said.Name name) {
            member.name = name.name();
            peopleChanged = true;
        } else if (said instanceof Said.Take && lead.mayBeTakenBy(member)) {
            lead.giveTo(member);
            tellSeats();
        } else if (member.equals(lead.holder())) {
            obey(member, said);
        }
    }

    private void obey(Member presenter, Said said) {
        List<Member> audience =
                members.stream().filter(other -> !other.equals(presenter)).toList();
        if (said instanceof Said.View view) {
            showing = Presented.by(presenter, view, view.ms());
            audience.forEach(this::show);
        } else if (said instanceof Said.Pointer) {
            String pointer = Told.text(said);
            audience.stream().filter(this::maySee).forEach(member -> member.outlet.offer("pointer", pointer));
        } else if (said instanceof Said.Sketches) {
            sketches = Presented.by(presenter, said, Long.MAX_VALUE);
            audience.forEach(this::showSketches);
        } else if (said instanceof Said.Hand hand) {
            if (hand.to() == 0) {
                lead.layDown();
            }
            audience.stream().filter(member -> member.id == hand.to()).forEach(lead::giveTo);
            tellSeats();
        }
    }

    private boolean maySee(Member member) {
        return showing != null && showing.isFor(member);
    }

    private void show(Member member) {
        if (showing != null) {
            member.outlet.offer("view", maySee(member) ? showing.message() : Told.AHEAD);
        }
    }

    private void showSketches(Member member) {
        if (sketches != null && sketches.isFor(member)) {
            member.outlet.offer("sketches", sketches.message());
        }
    }

    synchronized void changeSight(Member member, Sight sight) {
        boolean saw = maySee(member);
        member.sight = sight;
        if (saw != maySee(member)) {
            show(member);
        }
    }

    synchronized void tellOfNote(String id, String message) {
        members.stream()
                .filter(member -> !member.sight.isDelayed())
                .forEach(member -> member.outlet.offer("note " + id, message));
    }

    /** The list of people waits for this, so that a crowd's arrival does not send it once for each of them. */
    synchronized void tick() {
        if (peopleChanged) {
            peopleChanged = false;
            String people = Told.people(members.stream().map(Member::person).toList());
            members.forEach(member -> member.outlet.offer("people", people));
        }
        tellSeats();
    }

    /** Negative while anyone is in it. */
    synchronized long emptyForMs() {
        return members.isEmpty() ? clock.getAsLong() - lastLeftAt : -1;
    }

    private void tellSeats() {
        members.forEach(this::tellSeat);
    }

    private void tellSeat(Member member) {
        Member holder = lead.holder();
        Told.Seat seat =
                new Told.Seat(code, member.id, holder == null ? null : holder.person(), lead.mayBeTakenBy(member));
        if (!seat.equals(member.seat)) {
            member.seat = seat;
            member.outlet.offer("seat", Told.text(seat));
        }
    }
}
