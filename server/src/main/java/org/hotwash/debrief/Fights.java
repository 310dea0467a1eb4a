package org.hotwash.debrief;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sorts fire into fights as it comes: each exchange joins the nearest fight that is still going on, or begins one. */
final class Fights {
    static final double LULL_SECONDS = 40;
    static final double RADIUS = 500;
    /** An exchange lies halfway between the two, but long-range fire belongs where it lands. */
    private static final double FURTHEST_FROM_TARGET = 200;

    private final List<Fight> all = new ArrayList<>();
    private final List<Fight> ongoing = new ArrayList<>();

    Fight exchange(Contact contact, @Nullable Tally weapon) {
        Assignment attacker = contact.attacker();
        Assignment target = contact.target();
        TrackedEntity from = attacker.actor.isPlaced() ? attacker.actor : target.actor;
        TrackedEntity to = target.actor;
        double range = to.distanceTo(from.east, from.north);
        double back = Math.min(0.5, FURTHEST_FROM_TARGET / range);
        Fight fight = at(
                to.east + (from.east - to.east) * back, to.north + (from.north - to.north) * back, contact.seconds());
        if (fight.opening == null) {
            fight.opening = contact;
        }
        for (Assignment assignment : List.of(attacker, target)) {
            fight.shareOf(assignment).exchanges++;
            assignment.actor.fight = fight;
        }
        fight.ground.add(to.east, to.north);
        if (range <= RADIUS) {
            fight.ground.add(from.east, from.north);
        }
        if (weapon != null) {
            fight.weapons.add(weapon);
        }
        return fight;
    }

    /** The fight that something at this point belongs to, and prolongs. */
    Fight at(double east, double north, double seconds) {
        ongoing.removeIf(fight -> isOver(fight, seconds));
        Fight nearest = null;
        double least = RADIUS;
        for (Fight fight : ongoing) {
            double distance = fight.middle.distanceTo(east, north);
            if (distance < least) {
                nearest = fight;
                least = distance;
            }
        }
        if (nearest == null) {
            nearest = new Fight(seconds);
            ongoing.add(nearest);
            all.add(nearest);
        }
        nearest.middle.add(east, north);
        nearest.end = Math.max(nearest.end, seconds);
        return nearest;
    }

    @Nullable
    Fight ongoingOf(TrackedEntity actor, double seconds) {
        return actor.fight == null || isOver(actor.fight, seconds) ? null : actor.fight;
    }

    /** In order of their starts. */
    List<Fight> all() {
        return all;
    }

    private static boolean isOver(Fight fight, double seconds) {
        return seconds - fight.end >= LULL_SECONDS;
    }
}
