package org.hotwash.debrief;

import java.util.List;
import org.hotwash.mission.Side;
import org.hotwash.terrain.Bounds;
import org.jspecify.annotations.Nullable;

/**
 * Fighting between sides that hangs together in place and time.
 *
 * @param id that of its item in the agenda, which has its title, summary and rank
 * @param box what a camera should show, as {@code [west, south, east, north]}
 * @param sides the side that fired first comes first
 * @param firstFire who opened it
 * @param ranges null if none is known
 * @param kills every death and destroyed vehicle in it
 */
public record Engagement(
        String id,
        double startSeconds,
        double endSeconds,
        Place place,
        Bounds box,
        List<Part> sides,
        @Nullable Opening firstFire,
        @Nullable Ranges ranges,
        List<Integer> kills) {

    /**
     * One side's part in it.
     *
     * @param squads the most involved first
     * @param entities those who fired, were fired at, or died
     */
    public record Part(
            Side side,
            int force,
            List<Integer> squads,
            List<Integer> entities,
            @Nullable Integer shots,
            @Nullable Integer hits,
            int deaths,
            int vehiclesLost) {}

    /** The first shot, hit or kill. */
    public record Opening(
            double seconds, Side side, int force, @Nullable Integer squad) {}

    /** Of its hits and kills or, where it has none, of its shots. */
    public record Ranges(int shortest, int median, int longest) {}
}
