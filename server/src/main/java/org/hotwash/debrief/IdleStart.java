package org.hotwash.debrief;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Finds where the briefing ends: when a fifth of the players have set off, or the sides first meet. */
final class IdleStart {
    /** Further than people wander at a briefing. */
    private static final double SET_OFF_METRES = 150;

    private static final double SHARE = 0.2;
    /** About the time that it takes to go that far. */
    private static final double LEAD_SECONDS = 45;

    private final Map<Actor, Spot> starts = new HashMap<>();
    private double endedAt = Double.NaN;

    boolean isOver() {
        return !Double.isNaN(endedAt);
    }

    void end(double seconds) {
        if (!isOver()) {
            endedAt = seconds;
        }
    }

    /** 0 if nothing ever happened, since then there is nothing to skip to. */
    double seconds() {
        return isOver() && endedAt >= 2 * LEAD_SECONDS ? Math.floor(endedAt - LEAD_SECONDS) : 0;
    }

    void follow(List<Actor> living, double seconds) {
        if (isOver()) {
            return;
        }
        List<Actor> players =
                living.stream().filter(unit -> unit.post().person != null).toList();
        List<Actor> watched = players.isEmpty() ? living : players;
        int gone = 0;
        for (Actor unit : watched) {
            Spot start = starts.computeIfAbsent(unit, Actor::spot);
            gone += unit.distanceTo(start.east(), start.north()) > SET_OFF_METRES ? 1 : 0;
        }
        if (gone > 0 && gone >= SHARE * watched.size()) {
            end(seconds);
        }
    }
}
