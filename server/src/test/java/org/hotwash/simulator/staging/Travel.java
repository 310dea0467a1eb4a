package org.hotwash.simulator.staging;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.hotwash.debrief.Movement;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Profile;
import org.hotwash.simulator.math.Dice;
import org.hotwash.simulator.math.Point;

/** Moves squads from a given second on, and notes it in the truth. Each way of going returns what was done. */
record Travel(Stage stage, Dice dice) {
    private static final double STRIDE = 60;
    private static final double FALLING_SPEED = 62;

    /** They wander about a spot, as in a briefing. */
    void mill(List<Actor> men, Point spot, double radius, double until) {
        for (Actor man : men) {
            while (man.last().seconds() + 20 + radius < until) {
                man.waitUntil(man.last().seconds() + dice.between(2, 20));
                Point to = dice.near(spot, radius);
                man.run(man.last().seconds() + man.last().at().distanceTo(to) / dice.between(2, 5), to);
            }
        }
    }

    /** Where each stands when the squads are abreast, measured from their middle. */
    Map<Actor, Point> abreast(List<Squad> squads, double facing) {
        Map<Actor, Point> places = new LinkedHashMap<>();
        double frontage = dice.between(50, 110);
        for (Squad squad : squads) {
            squad.front = facing;
            double aside = frontage * (squads.indexOf(squad) - (squads.size() - 1) / 2.0);
            double gap = dice.between(6, 12);
            List<Actor> men = squad.unhurt();
            for (int i = 0; i < men.size(); i++) {
                places.put(
                        men.get(i),
                        Point.ZERO.offset(facing, dice.between(-15, 15), aside + gap * (i - men.size() / 2.0)));
            }
        }
        return places;
    }

    /** With halts and stragglers, and never straight. */
    Journey walk(List<Squad> squads, double start, List<Point> corners, double facing) {
        List<Actor.Key> way = new ArrayList<>();
        Point at = Squad.centreOf(squads);
        double pace = dice.between(1.4, 3.2);
        double seconds = start;
        for (Point corner : corners) {
            while (at.distanceTo(corner) > 0) {
                at = at.distanceTo(corner) < STRIDE
                        ? corner
                        : at.ahead(at.bearingTo(corner) + dice.between(-30, 30), STRIDE);
                seconds += STRIDE / (pace * dice.between(0.7, 1.3));
                way.add(new Actor.Key(seconds, at, 0, 0));
                if (dice.chance(0.08)) {
                    seconds += dice.between(20, 150);
                    way.add(new Actor.Key(seconds, at, 0, 0));
                }
            }
        }
        Map<Squad, Double> lags = new HashMap<>();
        squads.forEach(squad -> lags.put(squad, dice.between(0, 40)));
        abreast(squads, facing).forEach((man, place) -> {
            double lag = lags.get(man.squad) + dice.between(0, dice.chance(0.1) ? 90 : 10);
            man.waitUntil(start + lag);
            way.forEach(key -> man.run(key.seconds() + lag, dice.near(key.at().plus(place), 4)));
            man.look(facing);
        });
        return note(Movement.Kind.FOOT, Squad.unhurt(squads), start, at);
    }

    /** In trucks or cars that follow each other, and may stop on the way. */
    Journey drive(List<Squad> squads, double start, List<Point> route) {
        boolean trucks = dice.chance(0.5);
        List<List<Actor>> loads = loads(squads, trucks ? 12 : 5);
        Point from = Squad.centreOf(squads);
        double speed = dice.between(8, 22);
        int halt = dice.chance(0.4) ? dice.below(route.size()) : -1;
        double haltSeconds = dice.between(15, 100);
        double leaves = start + 60;
        for (List<Actor> load : loads) {
            Actor vehicle = trucks
                    ? stage.vehicle("Ural-4320", "truck", dice.near(from, 25))
                    : stage.vehicle("UAZ-469", "car", dice.near(from, 25));
            leaves += dice.between(3, 12);
            vehicle.waitUntil(leaves);
            for (int i = 0; i < route.size(); i++) {
                boolean parks = i == route.size() - 1;
                cruise(vehicle, parks ? dice.near(route.get(i), 40) : route.get(i), 0, speed * dice.between(0.8, 1.2));
                vehicle.waitUntil(vehicle.last().seconds() + (i == halt && !parks ? haltSeconds : 0));
            }
            carry(vehicle, load, start);
        }
        return note(Movement.Kind.CONVOY, Squad.unhurt(squads), start + 60, route.get(route.size() - 1));
    }

    Journey sail(List<Squad> squads, double start, Point beach) {
        Point from = Squad.centreOf(squads);
        double speed = dice.between(8, 20);
        for (List<Actor> load : loads(squads, stage.count(4, 9))) {
            Actor boat = stage.vehicle("RHIB", "sea", dice.near(from, 20));
            boat.waitUntil(start + dice.between(60, 80));
            cruise(boat, dice.near(from.partWayTo(beach, 0.5), 150), 0, speed);
            cruise(boat, dice.near(beach, 40), 0, speed);
            carry(boat, load, start);
        }
        return note(Movement.Kind.BOAT, Squad.unhurt(squads), start + 60, beach);
    }

    /** The pilots fly home again. */
    Journey fly(List<Squad> squads, double start, Point zone) {
        Point from = Squad.centreOf(squads);
        Point turn = dice.near(from.partWayTo(zone, 0.5), 900);
        for (List<Actor> load : loads(squads, stage.count(10, 24))) {
            Point pad = from.ahead(dice.between(0, 360), 50);
            Actor helicopter = stage.vehicle("Mi-8MT", "heli", pad);
            Squad pilots = stage.crew(squads.get(0).side, 2, pad, "Pilot");
            helicopter.waitUntil(start + dice.between(60, 80));
            hop(helicopter, dice.near(turn, 80), dice.near(zone, 90));
            helicopter.waitUntil(carry(helicopter, load, start) + dice.between(3, 20));
            hop(helicopter, turn, pad);
            carry(helicopter, pilots.members, start - 30);
            note(Movement.Kind.HELICOPTER, pilots.members, start, pad);
        }
        return note(Movement.Kind.HELICOPTER, Squad.unhurt(squads), start + 60, zone);
    }

    /** From a plane that circles first, and that its pilots may later abandon in the air. */
    Journey drop(List<Squad> squads, double start, Point zone) {
        Point from = Squad.centreOf(squads);
        Actor plane = stage.vehicle("C-130J", "plane", from.ahead(0, 40));
        Squad pilots = stage.crew(squads.get(0).side, 2, from, "Pilot");
        double height = dice.chance(0.3) ? dice.between(250, 500) : dice.between(1200, 3500);
        double course = from.bearingTo(zone) + dice.between(-120, 120);
        double speed = dice.between(70, 130);
        plane.waitUntil(start + 60);
        cruise(plane, from.ahead(dice.between(0, 360), 700), 0, 35);
        cruise(plane, zone.ahead(course, -5000), height, speed);
        cruise(plane, zone, height, speed);
        double overhead = plane.last().seconds();
        cruise(plane, zone.ahead(course, 6000), height, speed);
        cruise(plane, dice.near(from, 3000), height, speed);
        double stick = dice.between(3, 10);
        for (Actor man : Squad.unhurt(squads)) {
            jump(man, plane, start, overhead + dice.between(-stick, stick) - 2);
        }
        abandon(plane, pilots.members, start);
        List<Point> landings =
                Squad.unhurt(squads).stream().map(man -> man.last().at()).toList();
        return note(Movement.Kind.PARACHUTE, Squad.unhurt(squads), overhead - stick, Point.meanOf(landings));
    }

    /** The crew bail out where its way ends, and it falls. The game may not report that. */
    void abandon(Actor aircraft, List<Actor> crew, double boarded) {
        double seconds = aircraft.last().seconds();
        crew.forEach(man -> jump(man, aircraft, boarded, seconds - dice.between(0, 4)));
        cruise(aircraft, aircraft.last().at().ahead(aircraft.last().bearing(), 1500), 0, 80);
        aircraft.dies = aircraft.last().seconds();
        if (dice.chance(0.5)) {
            stage.report(aircraft.dies, new Detail.Killed(aircraft.id, null, "", null));
        }
    }

    void cruise(Actor vehicle, Point to, double height, double speed) {
        vehicle.go(vehicle.last().seconds() + vehicle.last().at().distanceTo(to) / speed, to, height);
    }

    /** In free fall he is on foot and keeps some of the aircraft's speed. The parachute is a vehicle. */
    private void jump(Actor man, Actor aircraft, double boarded, double seconds) {
        man.ride(aircraft, boarded + dice.between(0, 40), seconds);
        double opens = dice.between(90, 220);
        double course = aircraft.at(seconds).bearing();
        for (double speed = 90; man.last().height() > opens; speed = Math.max(12, speed * 0.7)) {
            Actor.Key was = man.last();
            course += speed > 12 ? 0 : dice.between(-60, 60);
            man.go(
                    was.seconds() + 2,
                    was.at().ahead(course, 2 * speed),
                    Math.max(opens, was.height() - 2 * FALLING_SPEED));
        }
        Actor parachute =
                stage.enter(new Profile("Steerable Parachute", "", false, "", "", "parachute"), null, man.last());
        double descent = man.last().height() / dice.between(4, 9);
        parachute.go(parachute.appears + descent, dice.near(man.last().at(), 8 * descent), 0);
        parachute.leaves = parachute.last().seconds() + 3;
        man.ride(parachute, parachute.appears, parachute.last().seconds());
    }

    private void hop(Actor helicopter, Point turn, Point to) {
        double height = dice.between(20, 200);
        double speed = dice.between(40, 70);
        cruise(helicopter, helicopter.last().at().towards(turn, 150), height / 2, 12);
        cruise(helicopter, turn, height, speed);
        cruise(helicopter, to.towards(turn, 200), height / 2, speed);
        cruise(helicopter, to, 0, 10);
    }

    /** They get out where its way ends so far. Gives the second at which the last has. */
    private double carry(Actor vehicle, List<Actor> men, double start) {
        double stops = vehicle.last().seconds();
        double slowest = dice.between(5, 30);
        for (Actor man : men) {
            man.waitUntil(start);
            man.run(start, vehicle.at(start).at());
            man.ride(vehicle, man.last().seconds() + dice.between(0, 20), stops + dice.between(1, slowest));
            man.run(0, dice.near(man.last().at(), 25));
        }
        return stops + slowest;
    }

    private static List<List<Actor>> loads(List<Squad> squads, int seats) {
        List<Actor> men = Squad.unhurt(squads);
        int count = (men.size() + seats - 1) / seats;
        return IntStream.range(0, count)
                .mapToObj(i -> men.subList(i * men.size() / count, (i + 1) * men.size() / count))
                .toList();
    }

    Journey note(Movement.Kind kind, List<Actor> men, double start, Point to) {
        double end = men.stream().mapToDouble(man -> man.last().seconds()).max().orElseThrow();
        Journey journey = new Journey(kind, men, start, end, to);
        stage.truth.journeys.add(journey);
        return journey;
    }
}
