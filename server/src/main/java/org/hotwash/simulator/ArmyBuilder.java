package org.hotwash.simulator;

import static org.hotwash.simulator.VehicleType.APC;
import static org.hotwash.simulator.VehicleType.CAR;
import static org.hotwash.simulator.VehicleType.HELI;
import static org.hotwash.simulator.VehicleType.TANK;
import static org.hotwash.simulator.VehicleType.TRUCK;

import java.util.ArrayList;
import java.util.List;
import org.hotwash.simulator.math.Point;

/** Raises one army and draws it up at its base. Crews count among its soldiers. */
final class ArmyBuilder {
    // In the order in which a small squad needs them.
    private static final List<SoldierRole> SQUAD = List.of(
            SoldierRole.SQUAD_LEADER,
            SoldierRole.AUTOMATIC_RIFLEMAN,
            SoldierRole.MEDIC,
            SoldierRole.RIFLEMAN,
            SoldierRole.AT_SPECIALIST,
            SoldierRole.GRENADIER,
            SoldierRole.MARKSMAN,
            SoldierRole.RIFLEMAN);
    private static final List<VehicleType> US_MOTOR_POOL = List.of(TRUCK, APC, TRUCK, TRUCK, CAR, TANK);
    private static final List<VehicleType> USSR_MOTOR_POOL = List.of(APC, TRUCK, CAR, TANK, TRUCK, TRUCK);

    /** No more than one soldier in this many is crew. Vehicles past that stay empty at the base. */
    private static final int SOLDIERS_PER_CREWMAN = 4;

    private static final int CONFLICT_PLAYERS_A_SIDE = 64;

    private static final double PARADE_DEPTH = 380;

    private final Battlefield field;
    private final PersonGenerator people;
    private final Army army;
    private final double front;
    private final List<Squad> squads = new ArrayList<>();
    private int enlisted;
    private int players;

    private ArmyBuilder(Battlefield field, PersonGenerator people, Army army) {
        this.field = field;
        this.people = people;
        this.army = army;
        front = field.baseOf(army).bearingTo(field.baseOf(army.enemy()));
    }

    static void raiseBothArmies(Battlefield field, int units, int vehicles) {
        PersonGenerator people = new PersonGenerator(field.dice);
        // The attackers have further to go, so they get more of the vehicles.
        int sovietVehicles = (int) (vehicles * 0.4 + 0.5);
        new ArmyBuilder(field, people, Army.US).raise(units - units / 2, vehicles - sovietVehicles);
        new ArmyBuilder(field, people, Army.USSR).raise(units / 2, sovietVehicles);
    }

    private void raise(int soldiers, int vehicles) {
        List<VehicleType> crewed = new ArrayList<>();
        List<VehicleType> spare = new ArrayList<>();
        int crewmen = 0;
        for (int i = 0; i < vehicles; i++) {
            VehicleType type = vehicleType(i);
            boolean canCrew = crewmen + type.crew().size() <= soldiers / SOLDIERS_PER_CREWMAN;
            (canCrew ? crewed : spare).add(type);
            crewmen += canCrew ? type.crew().size() : 0;
        }
        raiseSquads(soldiers - crewmen);
        raiseCrews(crewed);
        for (int i = 0; i < spare.size(); i++) {
            field.addVehicle(
                    army, spare.get(i), "", paradePlace(i, spare.size(), 12).ahead(front, -70));
        }
    }

    private VehicleType vehicleType(int index) {
        if (army == Army.USSR) {
            return USSR_MOTOR_POOL.get(index % USSR_MOTOR_POOL.size());
        }
        return index == 0 ? HELI : US_MOTOR_POOL.get((index - 1) % US_MOTOR_POOL.size());
    }

    private void raiseSquads(int infantry) {
        int count = (infantry + SQUAD.size() - 1) / SQUAD.size();
        for (int i = 0; i < count; i++) {
            Point place = paradePlace(i, count, 55);
            Squad squad = new Squad(army, army.squadCallsign(i), place, front, field.dice.between(0, 100));
            int size = infantry / count + (i < infantry % count ? 1 : 0);
            // Every third Soviet squad is the server's AI alone.
            boolean hasPlayers = army == Army.US || i % 3 != 2;
            for (SoldierRole role : SQUAD.subList(0, size)) {
                boolean human = hasPlayers && role != SoldierRole.MARKSMAN;
                Soldier soldier = field.addSoldier(recruit(human), squad, role, field.dice.near(place, 25));
                soldier.cover = field.dice.near(Point.ZERO, 3);
                squad.members.add(soldier);
            }
            squads.add(squad);
        }
        field.squads.addAll(squads);
    }

    /** Carriers go to the first squads and escorts to the last, so that those without a lift have the guns. */
    private void raiseCrews(List<VehicleType> types) {
        int carriers = 0;
        int escorts = 0;
        for (int i = 0; i < types.size(); i++) {
            VehicleType type = types.get(i);
            Squad squad = squads.get(Math.floorMod(type.carriesSquad() ? carriers++ : - ++escorts, squads.size()));
            String callsign = army.crewCallsign(type, i);
            double forward = type.flies() ? -45 : type.carriesSquad() ? 32 : 55;
            Point place = field.dice.near(squad.anchor.ahead(front, forward), 6);
            Crew crew = new Crew(callsign, field.addVehicle(army, type, callsign, place), squad, i);
            for (SoldierRole role : type.crew()) {
                Soldier soldier = field.addSoldier(recruit(type != TRUCK), crew, role, place);
                crew.members.add(soldier);
                crew.vehicle.takeAboard(soldier);
            }
            if (type.carriesSquad() && squad.transport == null) {
                squad.transport = crew;
            }
            field.crews.add(crew);
        }
    }

    private Persona recruit(boolean human) {
        if (enlisted++ == 0) {
            players++;
            return people.firstPlayerOf(army);
        }
        boolean hasSlot = field.scenario != Scenario.CONFLICT || players < CONFLICT_PLAYERS_A_SIDE;
        players += human ? 1 : 0;
        return human && hasSlot ? people.player() : people.ai(army);
    }

    /** A place in ranks behind the base's centre. A large army closes up to stay on the map. */
    private Point paradePlace(int index, int count, double spacing) {
        int files = Math.max(Math.min(count, 6), (int) Math.ceil(StrictMath.sqrt(count)));
        double gap = Math.min(spacing, PARADE_DEPTH / files);
        int rank = index / files;
        return field.ground.nearestLand(
                field.baseOf(army).offset(front, -rank * gap, (index % files - (files - 1) / 2.0) * gap));
    }
}
