package org.hotwash.simulator;

import java.util.Comparator;
import org.hotwash.mission.Life;
import org.hotwash.simulator.math.Point;
import org.jspecify.annotations.Nullable;

/** Up to eight infantry. Orders move its anchor, and the members keep formation on that. */
final class Squad extends Group {
    /** Further than this from the anchor, a member is on his own way back and not with the squad. */
    static final double REACH = 80;

    private static final double ARRIVAL = 25;

    enum Travel {
        ON_FOOT,
        BOARDING,
        RIDING
    }

    Point anchor;
    double heading;
    Order order;
    final Detour detour = new Detour();

    /** The vehicle that gives it transport. */
    @Nullable
    Crew transport;

    Travel travel = Travel.ON_FOOT;
    double boardingEnds;

    double contactBegan = Double.NEGATIVE_INFINITY;
    double contactEnds = Double.NEGATIVE_INFINITY;
    /** The number of the bound that is under way. The two fire teams take the odd and the even ones. */
    long bound;

    /** Keeps squads from weaving and bounding in step with each other. */
    final double rhythm;

    Squad(Army army, String callsign, Point anchor, double heading, double rhythm) {
        super(army, callsign);
        this.anchor = anchor;
        this.heading = heading;
        this.rhythm = rhythm;
        order = new Order(Order.Task.REGROUP, anchor, heading);
    }

    @Override
    Point location() {
        return anchor;
    }

    @Override
    boolean isExposed() {
        return members.stream().anyMatch(member -> member.isFitOnFoot() && isWithSquad(member));
    }

    /** When the squad leader is killed, a rifleman stands in. */
    @Nullable
    Soldier leader() {
        Soldier first = members.get(0);
        return first.life != Life.DEAD
                ? first
                : members.stream()
                        .filter(member -> member.life != Life.DEAD)
                        .min(Comparator.comparing(member -> member.role != SoldierRole.RIFLEMAN))
                        .orElse(null);
    }

    boolean isWithSquad(Soldier member) {
        return member.position.distanceTo(anchor) < REACH;
    }

    boolean inContact(double now) {
        return now < contactEnds;
    }

    double distanceToGo() {
        return anchor.distanceTo(order.destination());
    }

    boolean hasArrived() {
        return travel == Travel.ON_FOOT && distanceToGo() < ARRIVAL;
    }
}
