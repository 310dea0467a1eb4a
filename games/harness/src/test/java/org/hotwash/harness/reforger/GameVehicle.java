package org.hotwash.harness.reforger;

import static org.hotwash.harness.enforce.run.EnforceValues.constant;

import java.util.Locale;
import org.hotwash.harness.enforce.run.Instance;
import org.hotwash.harness.enforce.run.Vec;
import org.hotwash.mission.Seat;

/** A vehicle with a turret on it, or a static weapon, built as the game's prefabs of each class are thought to be. */
final class GameVehicle extends GameEntity {
    /** A compartment. */
    static final class Place extends Instance {
        final GameVehicle vehicle;
        final Seat.Role role;

        private Place(GameVehicle vehicle, Seat.Role role) {
            super("BaseCompartmentSlot");
            this.vehicle = vehicle;
            this.role = role;
        }
    }

    final GameEntity turret;
    boolean destroyed;

    GameVehicle(ReforgerGame game, String name, String kind, String faction, Vec origin) {
        super(game, kind.equals("static") ? "Turret" : "Vehicle", origin);
        label = name;
        turret = kind.equals("static") ? this : new GameEntity(game, "Turret", origin);
        turret.parent = kind.equals("static") ? null : this;
        add("SCR_VehicleDamageManagerComponent").answers("IsDestroyed", call -> destroyed);
        add("FactionAffiliationComponent")
                .gives("GetAffiliatedFaction", null)
                .gives("GetDefaultAffiliatedFaction", game.factions.byKey(faction));
        with("m_eVehicleType", constant("EVehicleType.VEHICLE"));
        switch (kind) {
            case "heli" -> add("HelicopterControllerComponent");
            case "plane" -> add("AirplaneControllerComponent");
            case "tank" -> add("TrackedControllerComponent");
            case "sea" -> add("BuoyancyComponent");
            case "car", "truck", "apc" -> {
                with("m_eVehicleType", constant("EVehicleType." + kind.toUpperCase(Locale.ROOT)));
                add("VehicleWheeledSimulation");
                add("BuoyancyComponent");
            }
            default -> {}
        }
    }

    void seat(Soldier rider, Seat.Role role) {
        if (rider.place != null && rider.place.vehicle == this && rider.place.role == role) {
            return;
        }
        boolean gunner = role == Seat.Role.GUNNER;
        Instance weapons = new Instance("BaseWeaponManagerComponent").answers("GetCurrentWeapon", call -> rider.weapon);
        String type = switch (role) {
            case DRIVER -> "PILOT";
            case GUNNER, COMMANDER -> "TURRET";
            default -> "CARGO";
        };
        rider.place = new Place(this, role);
        rider.place
                .gives("GetOwner", gunner ? turret : this)
                .gives("GetType", constant("ECompartmentType." + type))
                .gives("GetCompartmentName", role == Seat.Role.COMMANDER ? "CommanderCompartment" : "Compartment")
                .gives(
                        "GetController",
                        gunner ? new Instance("TurretControllerComponent").gives("GetWeaponManager", weapons) : null);
    }
}
