package org.hotwash.simulator;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.hotwash.simulator.math.Point;

/** Puts squads where their orders would take them. It moves them at once, so it is only for before the first frame. */
final class Deployment {
    private Deployment() {}

    static void skipAhead(Battlefield field, List<Squad> squads) {
        for (Squad squad : squads) {
            squad.anchor = squad.order.destination();
            squad.heading = squad.order.facing();
            Formation formation = Formation.of(squad, 0);
            for (int i = 0; i < squad.members.size(); i++) {
                Soldier soldier = squad.members.get(i);
                Point place = formation.place(i, squad.anchor, squad.heading).plus(soldier.cover);
                soldier.position = field.ground.nearestLand(place);
                soldier.bearing = squad.heading;
            }
        }
        Set<Squad> moved = new HashSet<>(squads);
        for (Crew crew : field.crews) {
            Squad squad = crew.supported;
            if (moved.contains(squad) && !crew.vehicle.type.flies()) {
                Point behind = field.dice.near(squad.anchor.ahead(squad.heading, -45), 20);
                crew.vehicle.moveTo(field.ground.nearestLand(behind), squad.heading);
            }
        }
    }
}
