package org.hotwash.harness.reforger;

import static org.hotwash.harness.enforce.run.EnforceValues.constant;

import java.util.Locale;
import org.hotwash.harness.enforce.run.Instance;
import org.hotwash.harness.enforce.run.Vec;
import org.hotwash.mission.Pose;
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
    Pose.Attitude attitude = new Pose.Attitude(0, 0);

    /** Where its turret points, or null for straight ahead. */
    Pose.Aim aim;

    GameVehicle(ReforgerGame game, String name, String kind, String faction, Vec origin) {
        super(game, kind.equals("static") ? "Turret" : "Vehicle", origin);
        label = name;
        turret = kind.equals("static") ? this : new GameEntity(game, "Turret", origin);
        turret.parent = kind.equals("static") ? null : this;
        answers("GetWorldTransformAxis", call -> axis(call.whole(0)));
        addDamageManager().answers("IsDestroyed", call -> destroyed);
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

    private static Vec direction(double bearing, double elevation) {
        double turn = Math.toRadians(bearing);
        double rise = Math.toRadians(elevation);
        return new Vec((float) (Math.sin(turn) * Math.cos(rise)), (float) Math.sin(rise), (float)
                (Math.cos(turn) * Math.cos(rise)));
    }

    /** Right, up and forward. */
    private Vec axis(int index) {
        Vec level = direction(bearing + 90, 0);
        Vec upright = direction(bearing, attitude.pitch() + 90);
        float sine = (float) Math.sin(Math.toRadians(attitude.roll()));
        float cosine = (float) Math.cos(Math.toRadians(attitude.roll()));
        return switch (index) {
            case 0 -> level.times(cosine).minus(upright.times(sine));
            case 1 -> upright.times(cosine).plus(level.times(sine));
            default -> direction(bearing, attitude.pitch());
        };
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
        Instance aiming = new Instance("TurretComponent")
                .answers(
                        "GetAimingDirectionWorld",
                        call -> aim == null ? axis(2) : direction(aim.bearing(), aim.elevation()));
        Instance controller = new Instance("TurretControllerComponent")
                .gives("GetWeaponManager", weapons)
                .gives("GetTurretComponent", aiming);
        rider.place = new Place(this, role);
        rider.place
                .gives("GetOwner", gunner ? turret : this)
                .gives("GetType", constant("ECompartmentType." + type))
                .gives("GetCompartmentName", role == Seat.Role.COMMANDER ? "CommanderCompartment" : "Compartment")
                .gives("GetController", gunner ? controller : null);
    }
}
