package org.hotwash.web.routes;

import static java.util.Objects.requireNonNull;

import io.javalin.http.Context;
import io.javalin.websocket.WsContext;
import java.io.Closeable;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.function.Consumer;
import org.hotwash.access.Role;
import org.hotwash.io.concurrent.Scheduler;
import org.hotwash.io.concurrent.Threads;
import org.hotwash.io.log.Failures;
import org.hotwash.review.RoomSession;
import org.hotwash.review.Rooms;
import org.hotwash.review.ViewerRights;
import org.hotwash.web.http.AccessCheck;
import org.hotwash.web.http.Routes;
import org.hotwash.web.http.Rule;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The WebSocket of a review room. A change in a member's rights takes effect within a second. */
public final class RoomRoutes implements Routes.Group, Closeable {
    private static final Logger LOG = LoggerFactory.getLogger(RoomRoutes.class);
    private static final String ADMISSION = Admission.class.getName();
    private static final int TICK_MS = 250;

    private record Claim(String recording, AccessCheck.Caller caller) {}

    private record Admission(Claim claim, ViewerRights rights) {}

    private record Guest(Claim claim, RoomSession session) {}

    private final RecordingLookup lookup;
    private final AccessCheck accessCheck;
    private final Rooms rooms;
    private final Map<String, Guest> guests = new ConcurrentHashMap<>();
    /** Two threads, so that a slow catalog does not hold up the rooms. */
    private final Scheduler timer = new Scheduler("rooms", 2);

    /** Each connection has at most one task waiting. */
    private final ExecutorService sender = Threads.pool("room-sender", 2);

    public RoomRoutes(RecordingLookup lookup, AccessCheck accessCheck, Rooms rooms) {
        this.lookup = lookup;
        this.accessCheck = accessCheck;
        this.rooms = rooms;
        timer.every(TICK_MS, "look after the rooms", rooms::tick);
        timer.every(1000, "check the rights of people in rooms", this::recheckAll);
    }

    @Override
    public void addTo(Routes routes) {
        routes.socket(Routes.RECORDING + "/room", Rule.VIEWER, this::admit, socket -> {
            socket.onConnect(this::join);
            socket.onMessage(event -> withSession(event, session -> session.hear(event.message())));
            socket.onBinaryMessage(
                    message -> withSession(message, session -> session.refuse("The room takes only text.")));
            socket.onClose(this::leave);
            socket.onError(this::leave);
        });
    }

    private void admit(Context context) throws IOException {
        Claim claim = new Claim(context.pathParam("id"), AccessCheck.caller(context));
        context.attribute(ADMISSION, new Admission(claim, ViewerRightsLookup.of(context, lookup)));
    }

    private void join(WsContext socket) {
        Admission admission = requireNonNull(socket.attribute(ADMISSION));
        socket.session.setMaxTextMessageSize(RoomSession.MAX_MESSAGE_BYTES);
        RoomSession session =
                rooms.admit(admission.claim().recording(), admission.rights(), new RoomSocket(socket.session), sender);
        guests.put(socket.sessionId(), new Guest(admission.claim(), session));
        if (!socket.session.isOpen()) {
            leave(socket);
        }
    }

    private void withSession(WsContext socket, Consumer<RoomSession> action) {
        Guest guest = guests.get(socket.sessionId());
        if (guest != null) {
            action.accept(guest.session());
        }
    }

    private void leave(WsContext socket) {
        withSession(socket, RoomSession::end);
        guests.remove(socket.sessionId());
    }

    private void recheckAll() {
        // A whole room has much the same rights, so the catalog is asked once for each role.
        Map<String, Optional<ViewerRights>> rightsByRole = new HashMap<>();
        for (Guest guest : guests.values()) {
            try {
                Claim claim = guest.claim();
                Role role = accessCheck.roleOf(
                        claim.caller().token(), claim.caller().cookie());
                String question = role + " " + claim.recording();
                Optional<ViewerRights> rights = rightsByRole.get(question);
                if (rights == null) {
                    rights = ViewerRightsLookup.of(lookup.recordings().find(claim.recording(), role), role);
                    rightsByRole.put(question, rights);
                }
                rights.ifPresentOrElse(
                        guest.session()::changeRights,
                        () -> guest.session().refuse("You may no longer see this recording."));
            } catch (IOException | RuntimeException failure) {
                LOG.warn(
                        "Cannot check a room member's rights, so they must connect again: {}",
                        Failures.describe(failure));
                guest.session().cut();
            }
        }
    }

    @Override
    public void close() {
        timer.close();
        Threads.finish(sender);
    }
}
