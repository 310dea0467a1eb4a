package org.hotwash.mission.verdict;

import org.hotwash.mission.Position;
import org.jspecify.annotations.Nullable;

/** A reported death or wreck, or one that only the rows show, with what was known at that moment. */
final class Death {
    /** Its place among the deaths and departures, since times can be equal. */
    final int order;

    final int frame;
    final long ms;
    final Trace victim;
    final @Nullable Position at;
    final @Nullable Trace aboard;
    final boolean atStartingPlace;
    final boolean wasDown;

    /** Null if only the rows show it. */
    final Loss.@Nullable Reported reported;

    /** Null if nobody else is to blame. */
    @Nullable
    Blow blow;

    /** The cause if there is no blow. */
    Cause cause = Cause.UNKNOWN;

    /** Whether the game named nobody, or nobody outside the victim's own vehicle. */
    boolean blameless;

    /** Whether a hit or a shot shows that the victim was under that attack just then. */
    boolean underFire;

    boolean repeated;

    /** Whether a report has taken the place of this one, which only the rows showed. */
    boolean superseded;

    Death(int order, int frame, long ms, Trace victim, @Nullable Trace aboard, Loss.@Nullable Reported reported) {
        this.order = order;
        this.frame = frame;
        this.ms = ms;
        this.victim = victim;
        this.aboard = aboard;
        this.reported = reported;
        at = victim.position;
        wasDown = victim.wasDown();
        atStartingPlace = victim.setOffFrame == Trace.NEVER;
    }
}
