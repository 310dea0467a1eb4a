package org.hotwash.mission.verdict;

import org.hotwash.mission.Position;
import org.jspecify.annotations.Nullable;

/** A reported death or wreck, or one that only the rows show, with what was known at that moment. */
final class Death {

    final int frame;
    final long ms;
    final Trace victim;
    final @Nullable Position at;
    final @Nullable Trace aboard;
    final boolean atStartingPlace;
    final boolean wasDown;

    /** When the victim went down, or else died. */
    final long fellMs;

    final boolean drove;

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

    /** A vehicle that was blamed, or whose crew was, while it stood beside the victim and did not fire at them. */
    @Nullable
    Trace beside;

    boolean repeated;

    /** Whether only the rows showed it, and a report has taken its place or the vehicle was repaired. */
    boolean superseded;

    Death(int frame, long ms, Trace victim, @Nullable Trace aboard, Loss.@Nullable Reported reported) {

        this.frame = frame;
        this.ms = ms;
        this.victim = victim;
        this.aboard = aboard;
        this.reported = reported;
        at = victim.position;
        wasDown = victim.wasDown();
        fellMs = wasDown ? victim.downSinceMs : ms;
        drove = aboard != null && victim.isDriver();
        atStartingPlace = victim.setOffFrame == Trace.NEVER;
    }
}
