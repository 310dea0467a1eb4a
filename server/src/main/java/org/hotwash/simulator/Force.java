package org.hotwash.simulator;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.hotwash.simulator.math.Point;

/** Squads of one army that are given their orders together. There is at least one. */
record Force(List<Squad> squads) {

    Army army() {
        return squads.get(0).army;
    }

    int size() {
        return squads.size();
    }

    Point centre() {
        return Point.meanOf(squads.stream().map(Squad::location).toList());
    }

    /** Gives each squad the order made from its index and the number of squads. */
    void command(BiFunction<Integer, Integer, Order> orders) {
        for (int i = 0; i < squads.size(); i++) {
            squads.get(i).order = orders.apply(i, squads.size());
        }
    }

    /** Sorted from left to right as seen from a point, so that the squads' paths to an arc round it do not cross. */
    Force seenFrom(Point point) {
        double middle = point.bearingTo(centre());
        Comparator<Squad> leftToRight =
                Comparator.comparingDouble(squad -> Steering.turnBetween(middle, point.bearingTo(squad.anchor)));
        return new Force(squads.stream().sorted(leftToRight).toList());
    }

    /** One of so many nearly equal parts. */
    Force part(int index, int parts) {
        return new Force(squads.subList(size() * index / parts, size() * (index + 1) / parts));
    }

    boolean isInPosition() {
        return squads.stream().filter(Squad::hasArrived).count() >= 0.8 * size();
    }

    boolean isWithin(double distance, Point point) {
        return squads.stream().anyMatch(squad -> squad.anchor.distanceTo(point) < distance && squad.isExposed());
    }

    /** Someone who can throw or lay something. */
    Optional<Soldier> anyoneOnFoot() {
        return squads.stream()
                .flatMap(squad -> squad.members.stream().filter(squad::isWithSquad))
                .filter(Soldier::isFitOnFoot)
                .findFirst();
    }

    long losses() {
        return squads.stream().mapToLong(squad -> squad.losses).sum();
    }

    int strength() {
        return squads.stream().mapToInt(squad -> squad.members.size()).sum();
    }
}
