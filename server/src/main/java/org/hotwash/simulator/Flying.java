package org.hotwash.simulator;

import java.util.List;
import org.hotwash.simulator.Squad.Travel;
import org.hotwash.simulator.math.Point;

/** Flies the helicopter: it inserts its squad, goes home, and afterwards circles each assault that the squad makes. */
record Flying(Battlefield field) {
    private static final double CRUISE_HEIGHT = 90;
    private static final double CLIMB_RATE = 6;
    private static final double ACCELERATION = 3.5;
    private static final double TURN_RATE = 14;
    private static final double HOVER_TURN_RATE = 40;
    private static final double GLIDE_SLOPE = 0.25;
    private static final double SKIMMING = 3;
    private static final double LOOK_AHEAD = 400;
    private static final double TOUCHDOWN = 12;
    /** Wider than the tightest turn at cruising speed, or a waypoint could be circled for ever. */
    private static final double WAYPOINT_RADIUS = 220;

    private static final double ORBIT_RADIUS = 520;

    void step(Crew crew, double seconds) {
        Vehicle helicopter = crew.vehicle;
        if (helicopter.isParked()) {
            if (field.now() >= helicopter.waitUntil && !crew.passengersAre(Travel.BOARDING)) {
                planSortie(crew);
            }
        } else if (helicopter.route.isEmpty()) {
            helicopter.speed = 0;
            helicopter.aboveGround = Math.max(0, helicopter.aboveGround - CLIMB_RATE / 3 * seconds);
        } else {
            fly(helicopter, seconds);
        }
    }

    private void planSortie(Crew crew) {
        Order order = crew.supported.order;
        if (crew.passengersAre(Travel.RIDING)) {
            planLegTo(crew.vehicle, order.destination());
        } else if (crew.location().distanceTo(crew.home) > 4 * TOUCHDOWN) {
            planLegTo(crew.vehicle, crew.home);
        } else if (order.task() == Order.Task.ASSAULT && !order.equals(crew.overflown)) {
            crew.overflown = order;
            double entry = order.destination().bearingTo(crew.home);
            for (int degrees = 60; degrees <= 300; degrees += 12) {
                crew.vehicle.route.add(
                        field.ground.withinMap(order.destination().ahead(entry + degrees, ORBIT_RADIUS)));
            }
            crew.vehicle.route.add(crew.home);
        }
    }

    /** Always swings out to the left, so that the way back is not the way in. */
    private void planLegTo(Vehicle helicopter, Point landing) {
        Point from = helicopter.position;
        double length = from.distanceTo(landing);
        Point turn = from.offset(from.bearingTo(landing), length * 0.6, -length * 0.28);
        helicopter.route.addAll(List.of(field.ground.withinMap(turn), landing));
    }

    private double highestAhead(Vehicle helicopter, double distance) {
        Point end = helicopter.position.ahead(helicopter.bearing, distance);
        double highest = 0;
        for (int part = 0; part <= 4; part++) {
            highest = Math.max(highest, field.ground.heightAt(helicopter.position.partWayTo(end, part / 4.0)));
        }
        return highest;
    }

    private void fly(Vehicle helicopter, double seconds) {
        Point waypoint = helicopter.route.getFirst();
        double distance = helicopter.position.distanceTo(waypoint);
        boolean landing = helicopter.route.size() == 1;
        double height = landing ? Math.min(CRUISE_HEIGHT, SKIMMING + distance * GLIDE_SLOPE) : CRUISE_HEIGHT;
        double under = field.ground.heightAt(helicopter.position);
        double toClear = highestAhead(helicopter, landing ? Math.min(distance, LOOK_AHEAD) : LOOK_AHEAD);
        helicopter.aboveGround =
                Steering.approach(helicopter.aboveGround, toClear + height - under, CLIMB_RATE * seconds);

        // Its speed is tied to its height, so it transport off before it goes and slows as it comes down.
        double wanted = Math.min(helicopter.type.cruiseSpeed, helicopter.aboveGround);
        if (landing) {
            wanted = Math.min(wanted, 2 + distance / 9);
        }
        helicopter.speed = Steering.approach(helicopter.speed, wanted, ACCELERATION * seconds);
        double turnRate = helicopter.speed < 20 ? HOVER_TURN_RATE : TURN_RATE;
        double heading = Steering.turn(helicopter.bearing, helicopter.position.bearingTo(waypoint), turnRate * seconds);
        Point next = field.ground.withinMap(helicopter.position.ahead(heading, helicopter.speed * seconds));
        double rise = field.ground.heightAt(next) - under;
        helicopter.aboveGround = Math.max(Math.min(helicopter.aboveGround, SKIMMING), helicopter.aboveGround - rise);
        helicopter.moveTo(next, heading);
        if (distance < (landing ? TOUCHDOWN : WAYPOINT_RADIUS)) {
            helicopter.route.removeFirst();
        }
    }
}
