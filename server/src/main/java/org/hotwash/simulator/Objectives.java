package org.hotwash.simulator;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.hotwash.mission.Detail;
import org.hotwash.simulator.math.Point;

/** Who holds which objective, and so what comes next for each army and who is winning. */
final class Objectives {
    /** Objectives whose distances from the attackers' base differ by less than this are attacked together. */
    private static final double BELT_DEPTH = 250;

    private final Ground ground;
    private final Map<NamedSpot, Army> owners = new LinkedHashMap<>();
    private final Set<NamedSpot> foughtOver = new LinkedHashSet<>();

    Objectives(Ground ground) {
        this.ground = ground;
        ground.objectives().forEach(objective -> owners.put(objective, Army.USSR));
    }

    void settle(NamedSpot objective, Army owner) {
        owners.put(objective, owner);
        foughtOver.add(objective);
    }

    /** The nearest belt of the enemy's objectives; empty if he has none left. */
    List<NamedSpot> targetsOf(Army attacker) {
        Point base = ground.baseOf(attacker).centre();
        List<NamedSpot> held =
                heldBy(attacker.enemy()).stream().sorted(byDistanceFrom(base)).toList();
        return held.stream()
                .filter(place -> base.distanceTo(place.centre())
                        < base.distanceTo(held.get(0).centre()) + BELT_DEPTH)
                .toList();
    }

    /** The defenders' nearest objective behind the belt that is under attack, or else their base. */
    Point fallbackFrom(NamedSpot objective, Army defender) {
        List<NamedSpot> threatened = targetsOf(defender.enemy());
        return heldBy(defender).stream()
                .filter(place -> !threatened.contains(place))
                .min(byDistanceFrom(objective.centre()))
                .orElse(ground.baseOf(defender))
                .centre();
    }

    /** The invaders win by holding more than half of what was fought over. */
    Detail.Outcome outcome() {
        long taken = heldBy(Army.US).size();
        if (2 * taken > foughtOver.size()) {
            String score = taken + " of the " + foughtOver.size();
            return new Detail.Outcome(
                    Army.US.key(),
                    "The " + Army.US.title + " holds " + score + " objectives fought over",
                    "objectives");
        }
        return new Detail.Outcome(Army.USSR.key(), "The " + Army.USSR.title + " has held the island", "timeLimit");
    }

    List<NamedSpot> heldBy(Army army) {
        return owners.keySet().stream()
                .filter(place -> owners.get(place) == army)
                .toList();
    }

    private static Comparator<NamedSpot> byDistanceFrom(Point point) {
        return Comparator.comparingDouble(place -> point.distanceTo(place.centre()));
    }
}
