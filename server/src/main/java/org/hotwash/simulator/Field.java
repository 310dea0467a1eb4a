package org.hotwash.simulator;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.hotwash.simulator.math.Dice;
import org.hotwash.simulator.math.Point;

/** The state that all of the battle's rules share. */
final class Field {
    final Ground ground;
    final Dice dice;
    final Journal journal = new Journal();
    /** How long the whole battle lasts. */
    final double duration;

    /** Everything present, in order of id. It changes only between frames, so no event names what has no row yet. */
    final List<Actor> actors = new ArrayList<>();

    final List<Squad> squads = new ArrayList<>();
    final List<Crew> crews = new ArrayList<>();

    /** Where each army's infantry respawns. */
    final Map<Army, Point> rallyPoints = new EnumMap<>(Army.class);

    private int nextId;

    Field(Ground ground, Dice dice, double duration) {
        this.ground = ground;
        this.dice = dice;
        this.duration = duration;
    }

    double now() {
        return journal.ms() / 1000.0;
    }

    /** The time in which everything that is staged should first happen: the whole battle, or its first half hour. */
    double stagingSpan() {
        return Math.min(duration, 1800);
    }

    Point baseOf(Army army) {
        return ground.baseOf(army).centre();
    }

    List<Squad> squadsOf(Army army) {
        return squads.stream().filter(squad -> squad.army == army).toList();
    }

    Soldier addSoldier(Person person, Group group, Role role, Point position) {
        Soldier soldier = new Soldier(nextId++, person, group, role, ground.confine(position));
        actors.add(soldier);
        return soldier;
    }

    Vehicle addVehicle(Army army, VehicleType type, String callsign, Point position) {
        Vehicle vehicle = new Vehicle(nextId++, army, type, callsign, ground.confine(position));
        vehicle.bearing = position.bearingTo(baseOf(army.enemy()));
        actors.add(vehicle);
        return vehicle;
    }
}
