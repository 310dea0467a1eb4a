package org.hotwash.simulator.staging;

import java.util.ArrayList;
import java.util.List;
import org.hotwash.mission.Side;
import org.hotwash.simulator.math.Point;

/** A group of soldiers, with its leader first. */
final class Squad {
    final String callsign;
    final Side side;
    final List<Actor> members = new ArrayList<>();
    /** The way that it faces at this point of the script. */
    double front;

    Squad(String callsign, Side side) {
        this.callsign = callsign;
        this.side = side;
    }

    static List<Actor> unhurt(List<Squad> squads) {
        return squads.stream().flatMap(squad -> squad.unhurt().stream()).toList();
    }

    /** Of where the script has left them. */
    static Point centreOf(List<Squad> squads) {
        return Point.meanOf(unhurt(squads).stream().map(man -> man.last().at()).toList());
    }

    List<Actor> unhurt() {
        return members.stream().filter(Actor::isUnhurt).toList();
    }

    /** As in the games, the next man takes over when the leader dies. */
    boolean isLedBy(Actor man, double seconds) {
        int place = members.indexOf(man);
        return place >= 0 && members.subList(0, place).stream().allMatch(senior -> senior.dies < seconds);
    }
}
