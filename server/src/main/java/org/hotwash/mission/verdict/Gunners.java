package org.hotwash.mission.verdict;

import java.util.Comparator;
import java.util.List;
import java.util.function.IntToLongFunction;
import org.hotwash.mission.Seat;
import org.jspecify.annotations.Nullable;

/** Says who of a vehicle's crew fired, where the game names only the vehicle. */
public final class Gunners {
    /** About the longest that a missile flies. */
    public static final long FLIGHT_MS = 30_000;

    private Gunners() {}

    /**
     * The one who fired last, or else the only gunner, or else the only one aboard. Null if it could be several.
     *
     * @param msSinceShot for each unit's id
     */
    public static @Nullable Integer of(List<Seat> crew, IntToLongFunction msSinceShot) {
        List<Seat> gunners =
                crew.stream().filter(seat -> seat.role() == Seat.Role.GUNNER).toList();
        List<Seat> likely = gunners.isEmpty() ? crew : gunners;
        return crew.stream()
                .filter(seat -> seat.role() != Seat.Role.PASSENGER)
                .map(Seat::unit)
                .filter(unit -> msSinceShot.applyAsLong(unit) <= FLIGHT_MS)
                .min(Comparator.comparingLong(msSinceShot::applyAsLong))
                .orElse(likely.size() == 1 ? likely.get(0).unit() : null);
    }
}
