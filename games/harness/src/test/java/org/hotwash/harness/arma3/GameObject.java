package org.hotwash.harness.arma3;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.hotwash.harness.sqf.Config;
import org.hotwash.mission.Position;

/** One of the game's objects: a soldier, a vehicle, a projectile or anything else. */
final class GameObject {
    /** A dead or absent unit's group is {@link #NONE}. */
    record Group(Side side, String id) {
        static final Group NONE = new Group(Side.UNKNOWN, "");
    }

    /** These print as the game's do. */
    enum Side {
        EAST,
        WEST,
        GUER,
        CIV,
        UNKNOWN
    }

    /** The role is as {@code fullCrew} names it. */
    record Place(GameObject unit, String role, boolean firesOwnWeapon) {}

    final Config type;
    /** The public ones. What a script sets stays on its machine. */
    final Map<String, Object> variables = new HashMap<>();

    final EventHandlers everywhere = new EventHandlers(true);
    private final Map<Machine, Map<String, Object>> localVariables = new HashMap<>();
    private final Map<Machine, EventHandlers> handlers = new HashMap<>();
    final List<Place> crew = new ArrayList<>();

    /** A script that still holds a deleted object holds a null one. */
    boolean deleted;

    boolean alive = true;
    boolean incapacitated;
    Position position = Position.ORIGIN;
    float bearing;
    String name = "";
    Group group = Group.NONE;
    String roleDescription = "";

    /** Empty unless a player is in control. */
    String uid = "";

    /** The class of the weapon in hand, or of a vehicle's gun. */
    String weapon = "";

    String netId = "";
    /** Null for the server. */
    Machine owner;
    /** The body of the player who controls this unit from afar, or null. */
    GameObject controller;
    /** The Zeus module that this player has, or null. */
    GameObject curator;

    boolean leads;
    String stance = "UNDEFINED";
    String pose = "";
    List<Double> forward = List.of(0.0, 1.0, 0.0);
    List<Double> up = List.of(0.0, 0.0, 1.0);
    List<Double> aim = List.of(0.0, 0.0, 0.0);
    float speed;

    GameObject(Config type) {
        this.type = type;
    }

    boolean isLocalTo(Machine machine) {
        return owner == null ? machine.id == Machine.SERVER : owner == machine;
    }

    Map<String, Object> variablesOn(Machine machine) {
        return localVariables.computeIfAbsent(machine, key -> new HashMap<>());
    }

    EventHandlers handlersOn(Machine machine) {
        return handlers.computeIfAbsent(machine, key -> new EventHandlers());
    }

    void raise(Machine machine, String event, Object... arguments) {
        handlersOn(machine).raise(machine.scripts, event, arguments);
    }

    void inherit(GameObject corpse) {
        owner = corpse.owner;
        uid = corpse.uid;
        variables.putAll(corpse.variables);
        everywhere.inherit(corpse.everywhere);
        corpse.localVariables.forEach((machine, old) -> variablesOn(machine).putAll(old));
        corpse.handlers.forEach((machine, old) -> handlersOn(machine).inherit(old));
    }

    boolean isMan() {
        return type.isKindOf("CAManBase");
    }

    static List<Float> metres(Position at) {
        return List.of(at.east() / 100f, at.north() / 100f, at.up() / 100f);
    }
}
