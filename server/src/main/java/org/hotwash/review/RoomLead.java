package org.hotwash.review;

import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Who presents in a room, and who may take over. The room's lock guards it. */
final class RoomLead {
    /** How long the lead is kept from the others for a presenter who has dropped out. */
    private static final long KEPT_MS = 30_000;

    private final LongSupplier clock;
    private final @Nullable String earlierMark;
    private final Consumer<String> onChange;
    private @Nullable RoomMember holder;
    /** The browser that has it, even while away. Null until someone has had it, and empty once it is laid down. */
    private @Nullable String mark;

    private long openFrom;

    /**
     * @param earlierMark who had it before a restart, if that is known
     * @param onChange hears of each new mark
     */
    RoomLead(LongSupplier clock, @Nullable String earlierMark, Consumer<String> onChange) {
        this.earlierMark = earlierMark;
        this.onChange = onChange;
        this.clock = clock;
        openFrom = clock.getAsLong() + KEPT_MS;
    }

    /** Null while the presenter is away. */
    @Nullable
    RoomMember holder() {
        return holder;
    }

    /** Whether it goes straight back to someone who connects. A second tab only watches. */
    boolean returnsTo(RoomMember member, boolean wasLeading) {
        if (mark == null) {
            return wasLeading && (earlierMark == null ? member.host : member.mark.equals(earlierMark));
        }
        return member.mark.equals(mark) && (holder == null || wasLeading);
    }

    boolean mayBeTakenBy(RoomMember member) {
        boolean open = holder == null && clock.getAsLong() >= openFrom;
        return !member.equals(holder) && (open || member.host || member.rights.admin() || member.mark.equals(mark));
    }

    void giveTo(RoomMember member) {
        holder = member;
        mark = member.mark;
        onChange.accept(mark);
    }

    void layDown() {
        holder = null;
        mark = "";
        onChange.accept(mark);
        openFrom = clock.getAsLong();
    }

    void noteGone(RoomMember member) {
        if (member.equals(holder)) {
            holder = null;
            openFrom = clock.getAsLong() + KEPT_MS;
        }
    }
}
