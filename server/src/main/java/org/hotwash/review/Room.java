package org.hotwash.review;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** People who watch one recording together. It keeps the last that its presenter showed, for whoever comes next. Thread-safe. */
final class Room {
    private static final int MAX_MEMBERS = 250;

    /** @param neededMs how far a member's rights must reach for the message to give nothing away */
    private record Presented(String message, double neededMs) {
        /** A presenter who is held back by the delay has nothing to give away. */
        static Presented by(RoomMember presenter, ClientMessage message, double neededMs) {
            return new Presented(
                    ServerMessage.text(message), presenter.rights.isDelayed() ? Double.NEGATIVE_INFINITY : neededMs);
        }

        boolean isFor(RoomMember member) {
            return neededMs <= member.rights.horizonMs();
        }
    }

    private final String recording;
    private final String code;
    private final LongSupplier clock;
    private final RoomLead lead;
    /** A line that breaks while it is being sent to leaves in the middle of the loop. */
    private final List<RoomMember> members = new CopyOnWriteArrayList<>();

    private @Nullable Presented showing;
    private @Nullable Presented sketches;
    private int lastId;
    private boolean peopleChanged;
    private long lastLeftAt;

    Room(String recording, String code, RoomLead lead, LongSupplier clock) {
        this.recording = recording;
        this.code = code;
        this.clock = clock;
        this.lead = lead;
        lastLeftAt = clock.getAsLong();
    }

    String recording() {
        return recording;
    }

    synchronized RoomMember join(ClientMessage.Hello hello, ViewerRights rights, SendQueue sendQueue) {
        if (members.size() >= MAX_MEMBERS && !rights.admin()) {
            throw new RoomRefusal("This room is at its limit of " + MAX_MEMBERS + " people.");
        }
        BrowserKey key = new BrowserKey(hello.key());
        boolean host = key.roomOn(recording).equals(code);
        RoomMember member = new RoomMember(++lastId, sendQueue, key.markOn(recording), host, rights, hello.name());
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

    synchronized void leave(RoomMember member) {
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
    synchronized void hear(RoomMember member, ClientMessage message) {
        if (!members.contains(member)) {
            return;
        }
        if (message instanceof ClientMessage.Name name) {
            member.name = name.name();
            peopleChanged = true;
        } else if (message instanceof ClientMessage.Take && lead.mayBeTakenBy(member)) {
            lead.giveTo(member);
            tellSeats();
        } else if (member.equals(lead.holder())) {
            setPolicy(member, message);
        }
    }

    private void setPolicy(RoomMember presenter, ClientMessage message) {
        List<RoomMember> audience =
                members.stream().filter(other -> !other.equals(presenter)).toList();
        if (message instanceof ClientMessage.View view) {
            showing = Presented.by(presenter, view, view.ms());
            audience.forEach(this::show);
        } else if (message instanceof ClientMessage.Pointer) {
            String pointer = ServerMessage.text(message);
            audience.stream().filter(this::maySee).forEach(member -> member.sendQueue.offer("pointer", pointer));
        } else if (message instanceof ClientMessage.Sketches) {
            sketches = Presented.by(presenter, message, Long.MAX_VALUE);
            audience.forEach(this::showSketches);
        } else if (message instanceof ClientMessage.Hand hand) {
            if (hand.to() == 0) {
                lead.layDown();
            }
            audience.stream().filter(member -> member.id == hand.to()).forEach(lead::giveTo);
            tellSeats();
        }
    }

    private boolean maySee(RoomMember member) {
        return showing != null && showing.isFor(member);
    }

    private void show(RoomMember member) {
        if (showing != null) {
            member.sendQueue.offer("view", maySee(member) ? showing.message() : ServerMessage.AHEAD);
        }
    }

    private void showSketches(RoomMember member) {
        if (sketches != null && sketches.isFor(member)) {
            member.sendQueue.offer("sketches", sketches.message());
        }
    }

    synchronized void changeRights(RoomMember member, ViewerRights rights) {
        boolean saw = maySee(member);
        member.rights = rights;
        if (saw != maySee(member)) {
            show(member);
        }
    }

    synchronized void tellOfNote(String id, String message) {
        members.stream()
                .filter(member -> !member.rights.isDelayed())
                .forEach(member -> member.sendQueue.offer("note " + id, message));
    }

    /** The list of people waits for this, so that a crowd's arrival does not send it once for each of them. */
    synchronized void tick() {
        if (peopleChanged) {
            peopleChanged = false;
            String people = ServerMessage.people(
                    members.stream().map(RoomMember::person).toList());
            members.forEach(member -> member.sendQueue.offer("people", people));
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

    private void tellSeat(RoomMember member) {
        RoomMember holder = lead.holder();
        ServerMessage.Seat seat = new ServerMessage.Seat(
                code, member.id, holder == null ? null : holder.person(), lead.mayBeTakenBy(member));
        if (!seat.equals(member.seat)) {
            member.seat = seat;
            member.sendQueue.offer("seat", ServerMessage.text(seat));
        }
    }
}
