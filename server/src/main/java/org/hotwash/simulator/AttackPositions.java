package org.hotwash.simulator;

import org.hotwash.simulator.math.Point;

/**
 * Where squads stand around a place that is attacked from one direction.
 *
 * @param approach the bearing from the place to the attackers
 */
record AttackPositions(Ground ground, Point centre, double approach) {
    /** Keeps those who are forming up out of the defenders' sight. */
    private static final double STAND_OFF = Spotting.SIGHT + 110;

    private static final int SQUADS_PER_WAVE = 12;
    private static final double GOLDEN_ANGLE = 137.508;

    /** How far out so many squads stand when they hold the place. */
    static double radiusFor(int squads) {
        return Math.min(200, 20 + 26 * StrictMath.sqrt(squads));
    }

    /** A place on the arc from which the attack starts, counted from the left as the defenders see it. */
    Order assembly(int index, int count) {
        int abreast = Math.min(count, SQUADS_PER_WAVE);
        int waves = (count + abreast - 1) / abreast;
        double bearing = approach + fan(index / waves, abreast, Math.min(24, 130.0 / abreast));
        double distance = STAND_OFF + radiusFor(count) + 200.0 * (index % waves) / waves;
        return order(Order.Task.ASSEMBLE, centre.ahead(bearing, distance), bearing + 180);
    }

    Order assault(int index, int count) {
        return order(Order.Task.ASSAULT, post(index, count), approach + 180);
    }

    Order hold(Order.Task task, int index, int count) {
        return order(task, post(index, count), approach);
    }

    /** A few squads stand on an arc that faces the approach; many fill the whole place evenly. */
    private Point post(int index, int count) {
        if (count <= 6) {
            return centre.ahead(approach + fan(index, count, Math.min(70, 260.0 / count)), radiusFor(count) * 0.9);
        }
        return centre.ahead(index * GOLDEN_ANGLE, radiusFor(count) * StrictMath.sqrt((index + 0.5) / count));
    }

    private static double fan(int index, int count, double degreesApart) {
        return (index - (count - 1) / 2.0) * degreesApart;
    }

    private Order order(Order.Task task, Point destination, double facing) {
        return new Order(task, ground.nearestLand(destination), facing);
    }
}
