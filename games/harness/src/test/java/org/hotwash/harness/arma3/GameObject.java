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
    final Map<String, Object> variables = new HashMap<>();
    final EventHandlers handlers = new EventHandlers();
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

    GameObject(Config type) {
        this.type = type;
    }

    boolean isMan() {
        return type.isKindOf("CAManBase");
    }

    static List<Float> metres(Position at) {
        return List.of(at.east() / 100f, at.north() / 100f, at.up() / 100f);
    }
}
