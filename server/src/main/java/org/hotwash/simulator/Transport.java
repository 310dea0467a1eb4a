package org.hotwash.simulator;

import org.hotwash.simulator.Squad.Travel;

/** Puts a squad into its vehicle when it has far to go, and out again on arrival or at the sight of the enemy. */
record Transport(Battlefield field) {
    private static final double WORTH_RIDING = 300;
    private static final double WORTH_WALKING_TO = 120;
    private static final double CLOSE_ENOUGH = 50;
    private static final double DOOR = 0.01;
    private static final double SECONDS_TO_BOARD = 35;
    private static final double CONVOY_GAP_SECONDS = 4;
    /** The helicopter is four times as fast as the trucks, and its squad should not land long before them. */
    private static final double SPOOL_UP_SECONDS = 60;

    void step(Squad squad) {
        Crew crew = squad.transport;
        if (crew == null) {
            return;
        }
        Vehicle vehicle = crew.vehicle;
        if (squad.travel == Travel.ON_FOOT) {
            if (wantsLift(squad, vehicle)) {
                squad.travel = Travel.BOARDING;
                squad.boardingEnds = field.now() + SECONDS_TO_BOARD;
            }
            return;
        }
        squad.anchor = vehicle.position;
        squad.heading = vehicle.bearing;
        if (mustGetOut(squad, vehicle)) {
            dismount(squad, vehicle);
        } else if (squad.travel == Travel.BOARDING) {
            board(squad, crew);
        }
    }

    private boolean wantsLift(Squad squad, Vehicle vehicle) {
        return squad.order.task() != Order.Task.ASSAULT
                && squad.distanceToGo() > WORTH_RIDING
                && !squad.inContact(field.now())
                && vehicle.isFit()
                && (vehicle.isParked() || !vehicle.type.flies())
                && vehicle.position.distanceTo(squad.anchor) < WORTH_WALKING_TO
                && squad.isExposed();
    }

    private boolean mustGetOut(Squad squad, Vehicle vehicle) {
        boolean arrived = vehicle.isParked() && squad.distanceToGo() < CLOSE_ENOUGH;
        boolean fighting = squad.inContact(field.now()) || squad.order.task() == Order.Task.ASSAULT;
        return !vehicle.isFit() || arrived || (fighting && vehicle.aboveGround == 0);
    }

    private void board(Squad squad, Crew crew) {
        Vehicle vehicle = crew.vehicle;
        boolean someoneIsComing = false;
        for (Soldier member : squad.members) {
            if (member.isFitOnFoot() && member.patient == null) {
                double distance = member.position.distanceTo(vehicle.position);
                if (distance < DOOR) {
                    vehicle.takeAboard(member);
                } else {
                    someoneIsComing |= distance < WORTH_WALKING_TO + Squad.REACH;
                }
            }
        }
        if (someoneIsComing && field.now() < squad.boardingEnds) {
            return;
        }
        squad.travel = vehicle.riders.size() > crew.members.size() ? Travel.RIDING : Travel.ON_FOOT;
        vehicle.waitUntil =
                field.now() + (vehicle.type.flies() ? SPOOL_UP_SECONDS : CONVOY_GAP_SECONDS * (crew.number % 6));
    }

    private void dismount(Squad squad, Vehicle vehicle) {
        squad.members.stream().filter(member -> member.vehicle != null).forEach(vehicle::letOut);
        squad.travel = Travel.ON_FOOT;
        vehicle.route.clear();
        vehicle.speed = 0;
        vehicle.waitUntil = field.now() + 12;
    }
}
