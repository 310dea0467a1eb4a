package org.hotwash.simulator;

import java.util.Comparator;
import org.hotwash.simulator.island.Mainland;
import org.hotwash.simulator.math.Point;

/** Moves a squad on foot: in formation, to ground on first contact, and then by bounds of one fire team at a time. */
record Walking(Battlefield field) {
    private static final double SPRINT = 4.8;
    private static final double PACE_UNDER_FIRE = 1.5;
    private static final double SECONDS_PINNED = 15;
    private static final double SECONDS_PER_BOUND = 9;
    private static final double WHEELING_RATE = 15;
    private static final double WEAVE_DEGREES = 18;

    void step(Squad squad, double seconds) {
        double now = field.now();
        if (squad.travel == Squad.Travel.ON_FOOT) {
            if (squad.isExposed()) {
                moveAnchor(squad, seconds);
            } else {
                reformOnSurvivor(squad);
            }
        }
        boolean bounding = isBounding(squad);
        long bound = (long) ((now + squad.rhythm) / SECONDS_PER_BOUND);
        Formation formation = Formation.of(squad, now);
        // A bound ends past the anchor, so each team leapfrogs the other.
        Point centre = bounding
                ? squad.anchor.towards(squad.order.destination(), PACE_UNDER_FIRE * SECONDS_PER_BOUND)
                : squad.anchor;
        for (int i = 0; i < squad.members.size(); i++) {
            Soldier soldier = squad.members.get(i);
            if (!soldier.isFitOnFoot()) {
                continue;
            }
            boolean startsBound = bound != squad.bound && bound % 2 == i % 2;
            if (soldier.patient != null) {
                soldier.goal = soldier.patient.position;
            } else if (squad.travel == Squad.Travel.BOARDING && squad.transport != null) {
                soldier.goal = squad.transport.location();
            } else if (!bounding || startsBound || !squad.isWithSquad(soldier)) {
                soldier.goal = field.ground.nearestLand(
                        formation.place(i, centre, squad.heading).plus(soldier.cover));
            }
            walk(soldier, squad, formation, seconds);
        }
        squad.bound = bound;
    }

    private boolean isBounding(Squad squad) {
        return squad.order.task() == Order.Task.ASSAULT
                && squad.inContact(field.now())
                && !isPinned(squad)
                && !squad.hasArrived();
    }

    private boolean isPinned(Squad squad) {
        return squad.order.task() != Order.Task.WITHDRAW && field.now() < squad.contactBegan + SECONDS_PINNED;
    }

    private void moveAnchor(Squad squad, double seconds) {
        Order order = squad.order;
        Mainland mainland = field.ground.mainland;
        Point next = squad.detour.next(mainland, squad.anchor, order.destination());
        double course = squad.anchor.bearingTo(next);
        boolean fighting = squad.inContact(field.now()) && order.task() != Order.Task.WITHDRAW;
        double stride = isPinned(squad) ? 0 : (fighting ? PACE_UNDER_FIRE : order.task().pace) * seconds;
        // Nobody crosses country in a straight line, but by the water there is no room to wander.
        double weaving = course + WEAVE_DEGREES * StrictMath.sin(field.now() / 17 + squad.rhythm);
        if (squad.distanceToGo() >= 40
                && next.equals(order.destination())
                && mainland.isClear(squad.anchor.ahead(weaving, 20), next)) {
            course = weaving;
            squad.anchor = squad.anchor.ahead(course, stride);
        } else {
            squad.anchor = squad.anchor.towards(next, stride);
        }
        double facing = squad.hasArrived() ? order.facing() : course;
        if (fighting && squad.enemyInfantry != null) {
            facing = squad.anchor.bearingTo(squad.enemyInfantry.anchor);
        }
        // Slowly under fire, or the ends of the line would spend the fight running.
        squad.heading = Steering.turn(squad.heading, facing, (fighting ? 2 : WHEELING_RATE) * seconds);
    }

    /** A squad with nobody left at its anchor starts again from whoever is nearest. */
    private static void reformOnSurvivor(Squad squad) {
        squad.members.stream()
                .filter(Soldier::isFitOnFoot)
                .min(Comparator.comparingDouble(member -> member.position.distanceTo(squad.anchor)))
                .ifPresent(survivor -> squad.anchor = survivor.position);
    }

    private void walk(Soldier soldier, Squad squad, Formation formation, double seconds) {
        Point goal = soldier.detour.next(field.ground.mainland, soldier.position, soldier.goal);
        double distance = soldier.position.distanceTo(goal);
        boolean strolling = formation == Formation.RING && squad.travel == Squad.Travel.ON_FOOT && distance < 30;
        double stride = Math.min(distance, (strolling ? 1.5 : SPRINT) * seconds);
        soldier.running = stride > 2 * seconds;
        if (stride > 0.5 * seconds) {
            soldier.bearing = soldier.position.bearingTo(goal);
        } else if (!squad.inContact(field.now())) {
            soldier.bearing = formation == Formation.RING ? squad.anchor.bearingTo(goal) : squad.heading;
        }
        soldier.position = soldier.position.towards(goal, stride);
    }
}
