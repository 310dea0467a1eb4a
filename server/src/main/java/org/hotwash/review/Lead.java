package org.hotwash.review;

import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Who presents in a room, and who may take over. The room's lock guards it. */
final class Lead {
    /** How long the lead is kept from the others for a presenter who has dropped out. */
    private static final long KEPT_MS = 30_000;

    private final LongSupplier clock;
    private @Nullable Member holder;
    /** The browser that has it, even while away. Null until someone has had it, and empty once it is laid down. */
    private @Nullable String mark;

    private long openFrom;

    Lead(LongSupplier clock) {
        this.clock = clock;
        openFrom = clock.getAsLong() + KEPT_MS;
    }

    /** Null while the presenter is away. */
    @Nullable
    Member holder() {
        return holder;
    }

    /**
     * Whether it goes straight back to someone who connects. A second tab only watches. A room that comes back after a
     * restart remembers nobody, so it takes the word of the first page that says it was leading.
     */
    boolean returnsTo(Member member, boolean wasLeading) {
        return member.mark.equals(mark) ? holder == null || wasLeading : mark == null && wasLeading;
    }

    boolean mayBeTakenBy(Member member) {
        boolean open = holder == null && clock.getAsLong() >= openFrom;
        return !member.equals(holder) && (open || member.host || member.sight.admin() || member.mark.equals(mark));
    }

    void giveTo(Member member) {
        holder = member;
        mark = member.mark;
    }

    void layDown() {
        holder = null;
        mark = "";
        openFrom = clock.getAsLong();
    }

    void noteGone(Member member) {
        if (member.equals(holder)) {
            holder = null;
            openFrom = clock.getAsLong() + KEPT_MS;
        }
    }
}
