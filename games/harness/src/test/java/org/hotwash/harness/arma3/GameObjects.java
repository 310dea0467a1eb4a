package org.hotwash.harness.arma3;

import static org.hotwash.harness.sqf.SqfValues.caseless;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.hotwash.harness.arma3.GameObject.Group;
import org.hotwash.harness.sqf.Commands;
import org.hotwash.harness.sqf.Config;
import org.hotwash.harness.sqf.SqfArray;
import org.hotwash.harness.sqf.SqfError;

/** The objects in a mission, and the commands that read them. */
final class GameObjects {
    private static final Set<String> EVENTS = Set.of(
            "FiredMan",
            "Deleted",
            "HitPart",
            "HitExplosion",
            "Explode",
            "SubmunitionCreated",
            "CuratorObjectPlaced",
            "CuratorObjectDeleted");

    /** The game's {@code objNull}. */
    final GameObject nothing = new GameObject(Config.parse(""));

    private final List<GameObject> things = new ArrayList<>();

    private final List<GameObject> projectiles = new ArrayList<>();
    private final Network network;
    private int made;

    GameObjects(Network network) {
        this.network = network;
        delete(nothing);
    }

    void install(Machine machine) {
        Commands commands = machine.scripts.commands;
        commands.nular("objNull", () -> nothing);
        commands.nular("allUnitsUAV", () -> all(thing -> !thing.isMan() && isDrone(thing)));
        commands.nular("allUnits", () -> all(thing -> thing.isMan() && thing.alive));
        commands.nular("vehicles", () -> all(thing -> !thing.isMan() && !thing.type.isKindOf("Logic")));
        commands.nular("allPlayers", () -> all(thing -> !thing.uid.isEmpty()));
        installState(commands);
        installIdentity(commands);
        installCrews(commands);
        installPoses(commands);
        installLocality(commands, machine);
        installScripting(commands, machine);
    }

    GameObject add(Config type) {
        GameObject thing = new GameObject(type);
        thing.netId = "2:" + ++made;
        things.add(thing);
        network.machines.forEach(machine -> machine.raise("EntityCreated", thing));
        return thing;
    }

    GameObject addProjectile(Config ammo) {
        GameObject projectile = new GameObject(ammo);
        projectile.speed = 20;
        projectiles.add(projectile);
        return projectile;
    }

    /** To the server. */
    void handOver(Machine leaver) {
        Stream.concat(things.stream(), projectiles.stream())
                .filter(thing -> thing.owner == leaver)
                .forEach(thing -> thing.owner = null);
    }

    private static boolean isDrone(GameObject thing) {
        return thing.type.get("isUav").number() == 1;
    }

    private GameObject first(Predicate<GameObject> wanted) {
        return things.stream().filter(wanted).findFirst().orElse(nothing);
    }

    private void installLocality(Commands commands, Machine machine) {
        Class<GameObject> object = GameObject.class;
        commands.unary("netId", object, thing -> thing.deleted ? "" : thing.netId);
        commands.unary("objectFromNetId", String.class, id -> first(thing -> thing.netId.equals(id)));
        commands.unary("local", object, thing -> !thing.deleted && thing.isLocalTo(machine));
        commands.unary(
                "owner",
                object,
                thing -> machine.id != Machine.SERVER ? 0 : thing.owner == null ? Machine.SERVER : thing.owner.id);
        commands.unary("getPlayerID", object, unit -> unit.owner == null ? "-1" : unit.owner.playerId());
        commands.unary(
                "remoteControlled",
                object,
                body -> body.isLocalTo(machine) ? first(unit -> unit.controller == body) : nothing);
        commands.unary("getAssignedCuratorLogic", object, unit -> unit.curator == null ? nothing : unit.curator);
        commands.unary("unitIsUAV", object, GameObjects::isDrone);
    }

    private void installPoses(Commands commands) {
        Class<GameObject> object = GameObject.class;
        commands.unary("stance", object, unit -> unit.stance);
        commands.unary("pose", object, unit -> unit.pose);
        commands.unary("velocity", object, thing -> List.of(thing.speed, 0, 0));
        commands.unary("vectorDir", object, thing -> thing.forward);
        commands.unary("vectorUp", object, thing -> thing.up);
        commands.binary("weaponDirection", object, String.class, (vehicle, weapon) -> vehicle.aim);
        commands.unary("leader", Group.class, group -> first(unit -> unit.leads && unit.group.equals(group)));
    }

    void delete(GameObject thing) {
        thing.deleted = true;
        thing.alive = false;
        thing.variables.clear();
        things.remove(thing);
        projectiles.remove(thing);
    }

    private List<GameObject> all(Predicate<GameObject> wanted) {
        return things.stream().filter(wanted).toList();
    }

    /** The unit itself if it is on foot. */
    GameObject vehicleOf(GameObject unit) {
        for (GameObject thing : things) {
            if (!thing.crew.isEmpty() && thing.crew.stream().anyMatch(place -> place.unit() == unit)) {
                return thing;
            }
        }
        return unit;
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
        commands.unary("name", GameObject.class, unit -> {
            if (groupOf(unit).equals(Group.NONE) && unit.uid.isEmpty()) {
                throw new SqfError("The game logs a warning for the name of a unit without a group");
            }
            return unit.name;
        });
        commands.unary("typeOf", GameObject.class, thing -> thing.type.name());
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
        commands.unary("objectParent", GameObject.class, unit -> vehicleOf(unit) == unit ? nothing : vehicleOf(unit));
        commands.unary(
                "crew",
                GameObject.class,
                vehicle -> vehicle.isMan()
                        ? List.of(vehicle)
                        : vehicle.crew.stream().map(GameObject.Place::unit).toList());
        commands.unary(
                "gunner",
                GameObject.class,
                vehicle -> vehicle.crew.stream()
                        .filter(place -> place.role().equals("gunner"))
                        .map(GameObject.Place::unit)
                        .findFirst()
                        .orElse(nothing));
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

    private static void installScripting(Commands commands, Machine machine) {
        Class<SqfArray> array = SqfArray.class;
        Class<GameObject> object = GameObject.class;
        BiFunction<GameObject, String, Object> variable = (thing, name) -> thing.deleted
                ? null
                : thing.variablesOn(machine).getOrDefault(caseless(name), thing.variables.get(caseless(name)));
        commands.binary("getVariable", object, String.class, variable);
        commands.binary(
                "getVariable",
                object,
                array,
                (thing, wanted) -> Objects.requireNonNullElse(variable.apply(thing, wanted.string(0)), wanted.get(1)));
        commands.action(
                "setVariable",
                object,
                array,
                (thing, pair) -> thing.variablesOn(machine).put(caseless(pair.string(0)), pair.get(1)));
        commands.binary(
                "addEventHandler",
                object,
                array,
                (thing, handler) -> thing.handlersOn(machine).add(handler, EVENTS));
        commands.binary(
                "addMPEventHandler", object, array, (thing, handler) -> thing.everywhere.add(handler, Set.of("MPHit")));
        commands.action(
                "removeEventHandler",
                object,
                array,
                (thing, handler) -> thing.handlersOn(machine).remove(handler));
    }
}
