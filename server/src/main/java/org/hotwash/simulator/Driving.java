package org.hotwash.simulator;

import org.hotwash.simulator.Squad.Travel;
import org.hotwash.simulator.math.Point;

/** Drives a ground vehicle: to the squad's destination when carrying it, and otherwise to a station behind it. */
record Driving(Battlefield field) {
    private static final double ACCELERATION = 2.5;
    private static final double TURN_RATE = 40;
    private static final double CORNERING_SPEED = 2;
    /** A station that has moved less than this is not worth starting the engine for. */
    private static final double SLACK = 40;

    void step(Crew crew, double seconds) {
        Vehicle vehicle = crew.vehicle;
        if (crew.passengersAre(Travel.BOARDING) || field.now() < vehicle.waitUntil) {
            vehicle.route.clear();
        } else {
            Point goal = field.ground.nearestLand(goalOf(crew));
            Point planned = vehicle.route.isEmpty() ? vehicle.position : vehicle.route.getLast();
            // A far goal may drift further before the route is redrawn, or the vehicle would never settle on one.
            if (planned.distanceTo(goal) > Math.max(SLACK, vehicle.position.distanceTo(goal) / 4)) {
                vehicle.route.clear();
                vehicle.route.addAll(field.routeFor(crew.army, vehicle.position, goal));
            }
        }
        if (vehicle.route.isEmpty()) {
            vehicle.speed = 0;
        } else {
            drive(vehicle, seconds);
        }
    }

    private Point goalOf(Crew crew) {
        Squad squad = crew.supported;
        Order order = squad.order;
        if (crew.passengersAre(Travel.RIDING)) {
            return order.destination();
        }
        Point here = crew.vehicle.position;
        boolean armed = crew.vehicle.type != VehicleType.TRUCK;
        double aside = (crew.number % 2 == 0 ? 1 : -1) * (20 + 6.0 * (crew.number % 5));
        return switch (order.task()) {
            case ASSAULT -> armed && squad.isExposed() ? squad.anchor.offset(order.facing(), -55, aside) : here;
            case DEFEND -> followUp(crew, armed ? 45 : 230, aside);
            case WITHDRAW -> order.destination().offset(order.facing(), -40, aside);
            case ASSEMBLE -> followUp(crew, 15, aside / 2);
            case REGROUP -> here.distanceTo(squad.anchor) < 70 ? here : followUp(crew, 25, aside);
        };
    }

    /** Keeps with the squad on its way, then parks behind its position. */
    private static Point followUp(Crew crew, double behind, double aside) {
        Squad squad = crew.supported;
        Point station = squad.order.destination().offset(squad.order.facing(), -behind, aside);
        if (squad.hasArrived() || squad.travel == Travel.RIDING) {
            return station;
        }
        boolean isAhead = crew.location().distanceTo(squad.order.destination()) < squad.distanceToGo();
        return isAhead || squad.travel == Travel.BOARDING ? crew.location() : squad.anchor;
    }

    /** It keeps exactly to its route, and slows while it comes round to a sharp bend. */
    private static void drive(Vehicle vehicle, double seconds) {
        Point position = vehicle.position;
        double course = position.bearingTo(vehicle.route.getFirst());
        double stoppable = 1 + StrictMath.sqrt(ACCELERATION * position.distanceTo(vehicle.route.getLast()));
        boolean cornering = Math.abs(Steering.turnBetween(vehicle.bearing, course)) > 50;
        double wanted = Math.min(stoppable, cornering ? CORNERING_SPEED : vehicle.type.cruiseSpeed);
        vehicle.speed = Steering.approach(vehicle.speed, wanted, ACCELERATION * seconds);
        double left = vehicle.speed * seconds;
        while (!vehicle.route.isEmpty() && position.distanceTo(vehicle.route.getFirst()) <= left) {
            left -= position.distanceTo(vehicle.route.getFirst());
            position = vehicle.route.removeFirst();
        }
        if (!vehicle.route.isEmpty()) {
            course = position.bearingTo(vehicle.route.getFirst());
            position = position.towards(vehicle.route.getFirst(), left);
        }
        vehicle.moveTo(position, Steering.turn(vehicle.bearing, course, TURN_RATE * seconds));
    }
}
