package org.hotwash.simulator;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.hotwash.simulator.math.Point;

/** Brings back the dead and clears away what they leave, so that a battle stays the same size however long it is. */
final class Respawns {
    private static final double INFANTRY_SECONDS = 60;
    private static final double VEHICLE_SECONDS = 200;
    private static final double BODY_SECONDS = 180;
    private static final int FEWEST_WRECKS_KEPT = 16;

    /** How long Conflict keeps an AI soldier who is out of contact, on average. */
    private static final double IDLE_AI_SECONDS = 440;

    private record Due<T>(double at, T subject) {}

    private final Battlefield field;
    // Each queue has one delay, so it is always in order of time.
    private final Deque<Due<Soldier>> infantry = new ArrayDeque<>();
    private final Deque<Due<Crew>> crews = new ArrayDeque<>();
    private final Deque<Due<Soldier>> bodies = new ArrayDeque<>();
    private final Deque<Vehicle> wrecks = new ArrayDeque<>();
    private double churnedAt;

    Respawns(Battlefield field) {
        this.field = field;
    }

    void noteDeath(Soldier soldier) {
        bodies.add(new Due<>(field.now() + BODY_SECONDS, soldier));
        if (soldier.group instanceof Squad) {
            infantry.add(new Due<>(field.now() + INFANTRY_SECONDS, soldier));
        }
    }

    void noteWreck(Crew crew) {
        wrecks.add(crew.vehicle);
        crews.add(new Due<>(field.now() + VEHICLE_SECONDS, crew));
    }

    /** Runs between frames, and gives the ids that are gone, in order. */
    List<Integer> turnOver() {
        takeDue(infantry, this::respawnInfantry);
        takeDue(crews, this::respawnCrew);
        List<Integer> gone = new ArrayList<>();
        takeDue(bodies, body -> gone.add(body.id));
        if (field.scenario == Scenario.CONFLICT) {
            churnAi(gone);
        }
        while (wrecks.size() > Math.max(FEWEST_WRECKS_KEPT, 2 * field.crews.size())) {
            gone.add(wrecks.removeFirst().id);
        }
        if (!gone.isEmpty()) {
            Set<Integer> ids = new HashSet<>(gone);
            field.combatants.removeIf(combatant -> ids.contains(combatant.id));
            Collections.sort(gone);
        }
        return List.copyOf(gone);
    }

    /** The game removes AI that nobody is near and spawns it again, as new entities. */
    private void churnAi(List<Integer> gone) {
        double chance = (field.now() - churnedAt) / IDLE_AI_SECONDS;
        churnedAt = field.now();
        for (Squad squad : field.squads) {
            if (squad.travel == Squad.Travel.ON_FOOT && !squad.inContact(field.now())) {
                for (Soldier soldier : List.copyOf(squad.members)) {
                    if (!soldier.person.isHuman()
                            && soldier.isFitOnFoot()
                            && soldier.patient == null
                            && field.dice.chance(chance)) {
                        replace(soldier, soldier.position);
                        gone.add(soldier.id);
                    }
                }
            }
        }
    }

    private <T> void takeDue(Deque<Due<T>> queue, Consumer<T> action) {
        while (!queue.isEmpty() && queue.getFirst().at() <= field.now()) {
            action.accept(queue.removeFirst().subject());
        }
    }

    private void respawnInfantry(Soldier dead) {
        Point rally = field.rallyPoints.getOrDefault(dead.army, field.baseOf(dead.army));
        Soldier fresh = replace(dead, field.dice.near(rally, 15));
        if (fresh.role == SoldierRole.SQUAD_LEADER) {
            handOverCommand(fresh);
        }
    }

    /** A rifleman who is with the squad takes it over, and the old leader comes back in his place. */
    private static void handOverCommand(Soldier leader) {
        List<Soldier> members = leader.group.members;
        for (Soldier member : members) {
            if (member.role == SoldierRole.RIFLEMAN && member.isFit()) {
                member.role = SoldierRole.SQUAD_LEADER;
                leader.role = SoldierRole.RIFLEMAN;
                Collections.swap(members, members.indexOf(leader), members.indexOf(member));
                return;
            }
        }
    }

    private void respawnCrew(Crew crew) {
        crew.vehicle = field.addVehicle(crew.army, crew.vehicle.type, crew.callsign, crew.home);
        for (Soldier dead : List.copyOf(crew.members)) {
            crew.vehicle.takeAboard(replace(dead, crew.home));
        }
    }

    private Soldier replace(Soldier dead, Point position) {
        Soldier fresh = field.addSoldier(dead.person, dead.group, dead.role, position);
        fresh.played = dead.played;
        fresh.cover = dead.cover;
        dead.group.members.set(dead.group.members.indexOf(dead), fresh);
        return fresh;
    }
}
