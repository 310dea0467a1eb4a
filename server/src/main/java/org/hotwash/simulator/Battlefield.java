package org.hotwash.simulator;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Event;
import org.hotwash.simulator.math.Dice;
import org.hotwash.simulator.math.Point;

/** The state that all of the battle's rules share, with its clock. */
final class Battlefield {
    private static final double SOVIET_DAYS = 0.4;

    final Scenario scenario;
    final Ground ground = Ground.SHARED;
    final Dice dice;
    final Objectives objectives;
    final Ordnance ordnance = new Ordnance(this);
    final CombatListener listener;
    /** How long the whole battle lasts. */
    final double duration;
    /** Whose day it is. It is the seed's first draw, so it is the same at any size. */
    final Army favoured;

    /** Everything present, in order of id. It changes only between frames, so no event names what has no row yet. */
    final List<Combatant> combatants = new ArrayList<>();

    final List<Squad> squads = new ArrayList<>();
    final List<Crew> crews = new ArrayList<>();

    /** Where each army's infantry respawns. */
    final Map<Army, Point> rallyPoints = new EnumMap<>(Army.class);

    /** Those of the frame in progress. The clock never goes back, so they are in order. */
    private final List<Event> events = new ArrayList<>();

    private int frame;
    private long ms;
    private int nextId;

    Battlefield(BattleOptions options, CombatListener listener) {
        this.listener = listener;
        scenario = options.scenario();
        dice = new Dice(options.seed());
        duration = options.frames() * options.frameSeconds();
        objectives = new Objectives(ground);
        favoured = dice.chance(SOVIET_DAYS) ? Army.USSR : Army.US;
    }

    void beginFrame(int number, long startMs) {
        frame = number;
        advanceTo(startMs);
    }

    void advanceTo(long time) {
        ms = Math.max(ms, time);
    }

    long ms() {
        return ms;
    }

    double now() {
        return ms / 1000.0;
    }

    void report(Detail detail) {
        events.add(new Event(frame, ms, detail));
    }

    List<Event> takeEvents() {
        List<Event> taken = List.copyOf(events);
        events.clear();
        return taken;
    }

    /** The time in which everything that is staged should first happen: the whole battle, or its first half hour. */
    double stagingSpan() {
        return Math.min(duration, 1800);
    }

    Point baseOf(Army army) {
        return ground.baseOf(army).centre();
    }

    /** The way for a vehicle, which keeps off the roads that the enemy's objectives overlook. */
    List<Point> routeFor(Army army, Point from, Point to) {
        List<NamedSpot> hostile = objectives.heldBy(army.enemy());
        double overlooked = Spotting.SIGHT + 70;
        return ground.roads.route(
                from,
                to,
                point -> hostile.stream().anyMatch(spot -> spot.centre().distanceTo(point) < overlooked));
    }

    List<Squad> squadsOf(Army army) {
        return squads.stream().filter(squad -> squad.army == army).toList();
    }

    Soldier addSoldier(Persona person, Group group, SoldierRole role, Point position) {
        Soldier soldier = new Soldier(nextId++, person, group, role, ground.nearestLand(position));
        combatants.add(soldier);
        return soldier;
    }

    Vehicle addVehicle(Army army, VehicleType type, String callsign, Point position) {
        Vehicle vehicle = new Vehicle(nextId++, army, type, callsign, ground.nearestLand(position));
        vehicle.bearing = position.bearingTo(baseOf(army.enemy()));
        combatants.add(vehicle);
        return vehicle;
    }
}
