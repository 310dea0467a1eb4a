package org.hotwash.review;

import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.function.Function;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Every room of a site. A room is made by whoever comes to it first and only its presenter is stored, so after a restart its
 * pages bring the rest back. Admins are let in past the limits. Thread-safe.
 */
public final class Rooms implements NoteStore.Listener {
    private static final int MAX_ROOMS = 100;
    /** A compressed socket costs up to a third of a MiB. */
    private static final int MAX_VISITS = 300;

    private static final long EMPTY_KEPT_MS = 10 * 60_000;

    private final LongSupplier clock;
    private final Presenters presenters;

    /** Read without the lock, so that no thread waits for it while it holds a room's. */
    private final Map<String, Room> rooms = new ConcurrentHashMap<>();

    private final Set<RoomSession> visits = ConcurrentHashMap.newKeySet();

    /** The clock is monotonic, in milliseconds. */
    public Rooms(LongSupplier clock, Presenters presenters) {
        this.presenters = presenters;
        this.clock = clock;
    }

    /** For a caller who has been found to have this sight of the recording. The sender writes to the line. */
    public RoomSession admit(String recording, ViewerRights rights, RoomConnection line, Executor sender) {
        RoomSession session = new RoomSession(this, recording, rights, line, sender, clock);
        visits.add(session);
        if (visits.size() > MAX_VISITS && !rights.admin()) {
            session.refuse("This site's rooms are at their limit of " + MAX_VISITS + " people.");
        }
        return session;
    }

    void forget(RoomSession session) {
        visits.remove(session);
    }

    /** The room cannot be cleared away while it is being entered. */
    <T> T within(String recording, String code, ViewerRights rights, Function<Room, T> enter) {
        String name = recording + " " + code;
        // Outside the lock, so that a slow database holds up no other room.
        String earlierMark = presenters.lastOf(name).orElse(null);
        synchronized (this) {
            if (!rooms.containsKey(name) && rooms.size() >= MAX_ROOMS) {
                clearThoseEmptyFor(0);
                if (rooms.size() >= MAX_ROOMS && !rights.admin()) {
                    throw new RoomRefusal("This site is at its limit of " + MAX_ROOMS + " rooms.");
                }
            }
            RoomLead lead = new RoomLead(clock, earlierMark, mark -> presenters.remember(name, mark));
            return enter.apply(rooms.computeIfAbsent(name, absent -> new Room(recording, code, lead, clock)));
        }
    }

    /** To be called a few times a second. */
    public void tick() {
        visits.forEach(RoomSession::tick);
        rooms.values().forEach(Room::tick);
        clearThoseEmptyFor(EMPTY_KEPT_MS);
    }

    private synchronized void clearThoseEmptyFor(long ms) {
        rooms.values().removeIf(room -> room.emptyForMs() >= ms);
    }

    @Override
    public void noteChanged(String recording, String id, @Nullable Note note) {
        tell(recording, id, ServerMessage.note(id, note));
    }

    public void orderChanged(String recording) {
        // No note can have this id.
        tell(recording, "running order", ServerMessage.ORDER);
    }

    private void tell(String recording, String id, String message) {
        rooms.values().stream()
                .filter(room -> room.recording().equals(recording))
                .forEach(room -> room.tellOfNote(id, message));
    }
}
