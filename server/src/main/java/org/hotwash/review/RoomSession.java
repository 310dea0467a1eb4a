package org.hotwash.review;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongSupplier;
import org.hotwash.io.json.Json;
import org.jdbi.v3.core.JdbiException;
import org.jspecify.annotations.Nullable;

/**
 * One connection, from before it says hello until it ends: reads its messages, holds it to a rate, and notices when it has
 * died. Messages must come one at a time, and the rest may be called from any thread.
 */
public final class RoomSession {
    public static final int MAX_MESSAGE_BYTES = 64 << 10;

    /** A message costs one, and one more for each KiB. A presenter who pans and draws spends about 100 a second. */
    private static final int ALLOWANCE_A_SECOND = 300;

    private static final int MAX_ALLOWANCE = 1000;
    private static final long PING_EVERY_MS = 10_000;
    private static final int MAX_UNANSWERED_PINGS = 2;

    private record Place(Room room, RoomMember member) {}

    private final Rooms rooms;
    private final String recording;
    private final RoomConnection line;
    private final SendQueue sendQueue;
    private final LongSupplier clock;
    private final AtomicInteger unansweredPings = new AtomicInteger();
    private volatile ViewerRights rights;
    private volatile @Nullable Place place;
    private volatile boolean ended;
    private volatile long pingedAt;
    private double allowance = MAX_ALLOWANCE;
    private long heardAt;

    RoomSession(
            Rooms rooms,
            String recording,
            ViewerRights rights,
            RoomConnection line,
            Executor sender,
            LongSupplier clock) {
        this.rooms = rooms;
        this.recording = recording;
        this.rights = rights;
        this.line = line;
        this.clock = clock;
        sendQueue = new SendQueue(line, sender);
        heardAt = clock.getAsLong();
        pingedAt = heardAt;
    }

    public void hear(String message) {
        long now = clock.getAsLong();
        allowance = Math.min(MAX_ALLOWANCE, allowance + (now - heardAt) * ALLOWANCE_A_SECOND / 1000.0);
        allowance -= 1 + message.length() / 1024.0;
        heardAt = now;
        if (allowance < 0) {
            // It may only have been held up on the way, so it may come back.
            cut();
        } else if (!ended) {
            try {
                act(Json.MAPPER.readValue(message, ClientMessage.class));
            } catch (JsonProcessingException malformed) {
                refuse("The room cannot read a message: " + Json.describe(malformed) + ".");
            } catch (RoomRefusal refusal) {
                refuse(String.valueOf(refusal.getMessage()));
            } catch (JdbiException databaseAway) {
                // The page connects again, and the route then reports the cause.
                cut();
            }
        }
    }

    private void act(@Nullable ClientMessage message) {
        Place known = place;
        if (known != null && message != null) {
            unansweredPings.set(0);
            known.room().hear(known.member(), message);
        } else if (message instanceof ClientMessage.Hello hello) {
            enter(hello);
        } else {
            throw new RoomRefusal("The room expects a hello first, and JSON objects after it.");
        }
    }

    private void enter(ClientMessage.Hello hello) {
        String code = hello.room().isEmpty() ? new BrowserKey(hello.key()).roomOn(recording) : hello.room();
        place = rooms.within(recording, code, rights, room -> new Place(room, room.join(hello, rights, sendQueue)));
        if (ended) {
            end();
        }
    }

    public void changeRights(ViewerRights changed) {
        rights = changed;
        Place known = place;
        if (known != null) {
            known.room().changeRights(known.member(), changed);
        }
    }

    /** The page answers pings itself, since a hidden tab's timers are too slow to show that it is alive. */
    void tick() {
        if (clock.getAsLong() - pingedAt >= PING_EVERY_MS) {
            pingedAt = clock.getAsLong();
            if (unansweredPings.incrementAndGet() > MAX_UNANSWERED_PINGS) {
                cut();
            } else {
                sendQueue.offer("ping", ServerMessage.PING);
            }
        }
    }

    public void refuse(String reason) {
        end();
        line.refuse(reason);
    }

    public void cut() {
        end();
        line.cut();
    }

    /** For when the line has closed. It may be called again. */
    public void end() {
        ended = true;
        rooms.forget(this);
        Place known = place;
        if (known != null) {
            known.room().leave(known.member());
        }
    }
}
