package org.hotwash.harness.arma3;

import static org.hotwash.harness.sqf.Values.caseless;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.hotwash.harness.arma3.Thing.Group;
import org.hotwash.harness.sqf.Commands;
import org.hotwash.harness.sqf.Config;
import org.hotwash.harness.sqf.SqfArray;

/** The objects in a mission, and the commands that read them. */
final class World {
    /** The game's {@code objNull}. */
    final Thing nothing = new Thing(Config.parse(""));

    private final List<Thing> things = new ArrayList<>();

    World(Commands commands) {
        delete(nothing);
        commands.nular("allUnits", () -> all(thing -> thing.isMan() && thing.alive));
        commands.nular("vehicles", () -> all(thing -> !thing.isMan() && !thing.type.isKindOf("Logic")));
        commands.nular("allPlayers", () -> all(thing -> !thing.uid.isEmpty()));
        installState(commands);
        installIdentity(commands);
        installCrews(commands);
        installScripting(commands);
    }

    Thing add(Config type) {
        Thing thing = new Thing(type);
        things.add(thing);
        return thing;
    }

    void delete(Thing thing) {
        thing.deleted = true;
        thing.alive = false;
        thing.variables.clear();
        things.remove(thing);
    }

    private List<Thing> all(Predicate<Thing> wanted) {
        return things.stream().filter(wanted).toList();
    }

    /** The unit itself if it is on foot. */
    Thing vehicleOf(Thing unit) {
        List<Thing> found = all(thing -> thing.crew.stream().anyMatch(place -> place.unit() == unit));
        return found.isEmpty() ? unit : found.get(0);
    }

    private static void installState(Commands commands) {
        commands.unary("isNull", Thing.class, thing -> thing.deleted);
        commands.unary("alive", Thing.class, thing -> thing.alive);
        commands.unary(
                "getPosASL", Thing.class, thing -> thing.deleted ? List.of(0, 0, 0) : Thing.metres(thing.position));
        commands.unary("getDir", Thing.class, thing -> thing.bearing);
        commands.unary("currentWeapon", Thing.class, thing -> thing.weapon);
        commands.unary(
                "lifeState",
                Thing.class,
                unit -> !unit.alive ? "DEAD" : unit.incapacitated ? "INCAPACITATED" : "HEALTHY");
    }

    private static void installIdentity(Commands commands) {
        commands.unary("configOf", Thing.class, thing -> thing.type);
        commands.binary("isKindOf", Thing.class, String.class, (thing, base) -> thing.type.isKindOf(base));
        commands.unary("name", Thing.class, unit -> unit.alive ? unit.name : "Error: No unit");
        commands.unary("isPlayer", Thing.class, unit -> !unit.uid.isEmpty());
        commands.unary("getPlayerUID", Thing.class, unit -> unit.uid);
        commands.unary("roleDescription", Thing.class, unit -> unit.roleDescription);
        commands.unary("group", Thing.class, World::groupOf);
        commands.unary("isNull", Group.class, Group.NONE::equals);
        commands.unary("side", Group.class, Group::side);
        commands.unary("groupId", Group.class, Group::id);
    }

    /** A vehicle's is that of its crew, and not of its passengers while it has any other. */
    private static Group groupOf(Thing thing) {
        return thing.crew.stream()
                .filter(place -> place.unit().alive)
                .min(Comparator.comparing(place -> place.role().equals("cargo") || place.firesOwnWeapon()))
                .map(place -> place.unit().group)
                .orElse(thing.alive ? thing.group : Group.NONE);
    }

    private void installCrews(Commands commands) {
        commands.unary("vehicle", Thing.class, this::vehicleOf);
        commands.unary(
                "fullCrew",
                Thing.class,
                vehicle -> vehicle.crew.stream()
                        .map(is -> List.of(
                                is.unit(),
                                is.role(),
                                -1,
                                turretOf(vehicle, is.unit()),
                                is.firesOwnWeapon(),
                                is.unit(),
                                ""))
                        .toList());
        commands.binary("unitTurret", Thing.class, Thing.class, World::turretOf);
        commands.binary(
                "currentWeaponTurret",
                Thing.class,
                SqfArray.class,
                (vehicle, turret) -> turret.isEmpty() ? "" : vehicle.weapon);
    }

    private static List<Integer> turretOf(Thing vehicle, Thing unit) {
        return vehicle.crew.contains(new Thing.Place(unit, "gunner", false)) ? List.of(0) : List.of();
    }

    private static void installScripting(Commands commands) {
        Class<SqfArray> array = SqfArray.class;
        commands.binary("getVariable", Thing.class, String.class, (thing, name) -> thing.variables.get(caseless(name)));
        commands.binary(
                "getVariable",
                Thing.class,
                array,
                (thing, wanted) -> thing.variables.getOrDefault(caseless(wanted.string(0)), wanted.get(1)));
        commands.action(
                "setVariable",
                Thing.class,
                array,
                (thing, pair) -> thing.variables.put(caseless(pair.string(0)), pair.get(1)));
        commands.binary(
                "addEventHandler",
                Thing.class,
                array,
                (thing, handler) -> thing.handlers.add(handler, Set.of("FiredMan", "Deleted")));
        commands.binary(
                "addMPEventHandler",
                Thing.class,
                array,
                (thing, handler) -> thing.handlers.add(handler, Set.of("MPHit")));
        commands.action("removeEventHandler", Thing.class, array, (thing, handler) -> thing.handlers.remove(handler));
    }
}
