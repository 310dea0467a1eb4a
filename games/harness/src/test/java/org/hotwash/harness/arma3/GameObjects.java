package org.hotwash.harness.arma3;

import static org.hotwash.harness.sqf.SqfValues.caseless;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.hotwash.harness.arma3.GameObject.Group;
import org.hotwash.harness.sqf.Commands;
import org.hotwash.harness.sqf.Config;
import org.hotwash.harness.sqf.SqfArray;

/** The objects in a mission, and the commands that read them. */
final class GameObjects {
    /** The game's {@code objNull}. */
    final GameObject nothing = new GameObject(Config.parse(""));

    private final List<GameObject> things = new ArrayList<>();

    GameObjects(Commands commands) {
        delete(nothing);
        commands.nular("allUnits", () -> all(thing -> thing.isMan() && thing.alive));
        commands.nular("vehicles", () -> all(thing -> !thing.isMan() && !thing.type.isKindOf("Logic")));
        commands.nular("allPlayers", () -> all(thing -> !thing.uid.isEmpty()));
        installState(commands);
        installIdentity(commands);
        installCrews(commands);
        installScripting(commands);
    }

    GameObject add(Config type) {
        GameObject thing = new GameObject(type);
        things.add(thing);
        return thing;
    }

    void delete(GameObject thing) {
        thing.deleted = true;
        thing.alive = false;
        thing.variables.clear();
        things.remove(thing);
    }

    private List<GameObject> all(Predicate<GameObject> wanted) {
        return things.stream().filter(wanted).toList();
    }

    /** The unit itself if it is on foot. */
    GameObject vehicleOf(GameObject unit) {
        List<GameObject> found = all(thing -> thing.crew.stream().anyMatch(place -> place.unit() == unit));
        return found.isEmpty() ? unit : found.get(0);
    }

    private static void installState(Commands commands) {
        commands.unary("isNull", GameObject.class, thing -> thing.deleted);
        commands.unary("alive", GameObject.class, thing -> thing.alive);
        commands.unary(
                "getPosASL",
                GameObject.class,
                thing -> thing.deleted ? List.of(0, 0, 0) : GameObject.metres(thing.position));
        commands.unary("getDir", GameObject.class, thing -> thing.bearing);
        commands.unary("currentWeapon", GameObject.class, thing -> thing.weapon);
        commands.unary(
                "lifeState",
                GameObject.class,
                unit -> !unit.alive ? "DEAD" : unit.incapacitated ? "INCAPACITATED" : "HEALTHY");
    }

    private static void installIdentity(Commands commands) {
        commands.unary("configOf", GameObject.class, thing -> thing.type);
        commands.binary("isKindOf", GameObject.class, String.class, (thing, base) -> thing.type.isKindOf(base));
        commands.unary("name", GameObject.class, unit -> unit.alive ? unit.name : "Error: No unit");
        commands.unary("isPlayer", GameObject.class, unit -> !unit.uid.isEmpty());
        commands.unary("getPlayerUID", GameObject.class, unit -> unit.uid);
        commands.unary("roleDescription", GameObject.class, unit -> unit.roleDescription);
        commands.unary("group", GameObject.class, GameObjects::groupOf);
        commands.unary("isNull", Group.class, Group.NONE::equals);
        commands.unary("side", Group.class, Group::side);
        commands.unary("groupId", Group.class, Group::id);
    }

    /** A vehicle's is that of its crew, and not of its passengers while it has any other. */
    private static Group groupOf(GameObject thing) {
        return thing.crew.stream()
                .filter(place -> place.unit().alive)
                .min(Comparator.comparing(place -> place.role().equals("cargo") || place.firesOwnWeapon()))
                .map(place -> place.unit().group)
                .orElse(thing.alive ? thing.group : Group.NONE);
    }

    private void installCrews(Commands commands) {
        commands.unary("vehicle", GameObject.class, this::vehicleOf);
        commands.unary(
                "fullCrew",
                GameObject.class,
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
        commands.binary("unitTurret", GameObject.class, GameObject.class, GameObjects::turretOf);
        commands.binary(
                "currentWeaponTurret",
                GameObject.class,
                SqfArray.class,
                (vehicle, turret) -> turret.isEmpty() ? "" : vehicle.weapon);
    }

    private static List<Integer> turretOf(GameObject vehicle, GameObject unit) {
        return vehicle.crew.contains(new GameObject.Place(unit, "gunner", false)) ? List.of(0) : List.of();
    }

    private static void installScripting(Commands commands) {
        Class<SqfArray> array = SqfArray.class;
        commands.binary(
                "getVariable", GameObject.class, String.class, (thing, name) -> thing.variables.get(caseless(name)));
        commands.binary(
                "getVariable",
                GameObject.class,
                array,
                (thing, wanted) -> thing.variables.getOrDefault(caseless(wanted.string(0)), wanted.get(1)));
        commands.action(
                "setVariable",
                GameObject.class,
                array,
                (thing, pair) -> thing.variables.put(caseless(pair.string(0)), pair.get(1)));
        commands.binary(
                "addEventHandler",
                GameObject.class,
                array,
                (thing, handler) -> thing.handlers.add(handler, Set.of("FiredMan", "Deleted")));
        commands.binary(
                "addMPEventHandler",
                GameObject.class,
                array,
                (thing, handler) -> thing.handlers.add(handler, Set.of("MPHit")));
        commands.action(
                "removeEventHandler", GameObject.class, array, (thing, handler) -> thing.handlers.remove(handler));
    }
}
