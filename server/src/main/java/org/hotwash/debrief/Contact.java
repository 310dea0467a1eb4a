package org.hotwash.debrief;

import org.jspecify.annotations.Nullable;

/**
 * A shot, hit or kill between enemies.
 *
 * @param from where the attacker was
 * @param struck whether the target is known from a hit or a kill. Otherwise it was the likeliest in the line of fire.
 */
record Contact(
        double seconds,
        Assignment attacker,
        Assignment target,
        @Nullable GroundPoint from,
        GroundPoint at,
        @Nullable Integer range,
        boolean struck) {
    /** The target must have a position. */
    static Contact of(double seconds, Assignment attacker, Assignment target, boolean struck) {
        TrackedEntity from = attacker.actor;
        return new Contact(
                seconds,
                attacker,
                target,
                from.spotIfPlaced(),
                target.actor.spot(),
                from.isPlaced() ? from.rangeTo(target.actor) : null,
                struck);
    }
}
