package org.hotwash.debrief;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Finds where the briefing ends: when a fifth of the players have set off, or the sides first meet. Defenders are often
 * let out early, so a later rush of as many in one minute moves the end to the greatest such rush.
 */
final class IdleStart {
    /** Further than people wander at a briefing. */
    private static final double SET_OFF_METRES = 150;

    private static final double SHARE = 0.2;
    private static final double RUSH_SECONDS = 60;
    /** About the time that it takes to go that far. */
    private static final double LEAD_SECONDS = 30;

    private final boolean hasPlayers;
    private final Map<TrackedEntity, GroundPoint> starts = new HashMap<>();
    private final Set<TrackedEntity> gone = new HashSet<>();
    /** The times of those who set off within the last minute. */
    private final Deque<Double> rush = new ArrayDeque<>();

    private int greatestRush;
    private double endedAt = Double.NaN;
    private boolean settled;

    /** Where nobody played, the AI is watched instead. */
    IdleStart(boolean hasPlayers) {
        this.hasPlayers = hasPlayers;
    }

    boolean isOver() {
        return !Double.isNaN(endedAt);
    }

    /** The sides have met. */
    void settle(double seconds) {
        settled = true;
        if (!isOver()) {
            endedAt = seconds;
        }
    }

    /** 0 if nothing ever happened, since then there is nothing to skip to. */
    double seconds() {
        return isOver() && endedAt >= 2 * LEAD_SECONDS ? Math.floor(endedAt - LEAD_SECONDS) : 0;
    }

    /** True if the end has moved to about now, so that all before was idle after all. */
    boolean follow(List<TrackedEntity> living, double seconds) {
        if (settled) {
            return false;
        }
        List<TrackedEntity> watched = living.stream()
                .filter(unit -> unit.isPlaced() && (!hasPlayers || unit.assignment().person != null))
                .toList();
        for (TrackedEntity unit : watched) {
            GroundPoint start = starts.computeIfAbsent(unit, TrackedEntity::spot);
            if (unit.distanceTo(start.east(), start.north()) > SET_OFF_METRES && gone.add(unit)) {
                rush.add(seconds);
            }
        }
        rush.removeIf(setOff -> setOff < seconds - RUSH_SECONDS);
        double enough = Math.max(1, SHARE * watched.size());
        boolean rushing = rush.size() >= enough && rush.size() > greatestRush;
        if (rushing || (!isOver() && gone.size() >= enough && !rush.isEmpty())) {
            greatestRush = rush.size();
            endedAt = rush.element();
            return true;
        }
        return false;
    }
}
