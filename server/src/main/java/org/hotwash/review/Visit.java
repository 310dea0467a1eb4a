package org.hotwash.review;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.LongSupplier;
import org.hotwash.encoding.Json;
import org.jdbi.v3.core.JdbiException;
import org.jspecify.annotations.Nullable;

/**
 * One connection, from before it says hello until it ends: reads its messages, holds it to a rate, and notices when it has
 * died. Messages must come one at a time, and the rest may be called from any thread.
 */
public final class Visit {
    public static final int MAX_MESSAGE_BYTES = 64 << 10;

    /** A message costs one, and one more for each KiB. A presenter who pans and draws spends about 100 a second. */
    private static final int ALLOWANCE_A_SECOND = 300;

    private static final int MAX_ALLOWANCE = 1000;
    private static final long PING_EVERY_MS = 10_000;
    private static final int MAX_UNANSWERED_PINGS = 2;

    private record Place(Room room, Member member) {}

    private final Rooms rooms;
    private final String recording;
    private final Line line;
    private final Outlet outlet;
    private final LongSupplier clock;
    private final AtomicInteger unansweredPings = new AtomicInteger();
    private volatile Sight sight;
    private volatile @Nullable Place place;
    private volatile boolean ended;
    private volatile long pingedAt;
    private double allowance = MAX_ALLOWANCE;
    private long heardAt;

    Visit(Rooms rooms, String recording, Sight sight, Line line, Executor sender, LongSupplier clock) {
        this.rooms = rooms;
        this.recording = recording;
        this.sight = sight;
        this.line = line;
        this.clock = clock;
        outlet = new Outlet(line, sender);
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
                act(Json.MAPPER.readValue(message, Said.class));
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

    private void act(@Nullable Said said) {
        Place known = place;
        if (known != null && said != null) {
            unansweredPings.set(0);
            known.room().hear(known.member(), said);
        } else if (said instanceof Said.Hello hello) {
            enter(hello);
        } else {
            throw new RoomRefusal("The room expects a hello first, and JSON objects after it.");
        }
    }

    private void enter(Said.Hello hello) {
        String code = hello.room().isEmpty() ? new BrowserKey(hello.key()).roomOn(recording) : hello.room();
        place = rooms.within(recording, code, sight, room -> new Place(room, room.join(hello, sight, outlet)));
        if (ended) {
            end();
        }
    }

    public void changeSight(Sight changed) {
        sight = changed;
        Place known = place;
        if (known != null) {
            known.room().changeSight(known.member(), changed);
        }
    }

    /** The page answers pings itself, since a hidden tab's timers are too slow to show that it is alive. */
    void tick() {
        if (clock.getAsLong() - pingedAt >= PING_EVERY_MS) {
            pingedAt = clock.getAsLong();
            if (unansweredPings.incrementAndGet() > MAX_UNANSWERED_PINGS) {
                cut();
            } else {
                outlet.offer("ping", Told.PING);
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
