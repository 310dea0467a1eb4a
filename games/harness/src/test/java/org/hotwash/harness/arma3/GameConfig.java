package org.hotwash.harness.arma3;

import java.util.List;
import java.util.Map;
import org.hotwash.harness.sqf.Config;

/** The few classes of the game's configuration that matter here, and those that a test makes up. */
final class GameConfig {
    /** A base class for each of the feed's vehicle classes. */
    static final Map<String, String> VEHICLE_BASES = Map.of(
            "car", "Car",
            "truck", "Truck_F",
            "apc", "APC_Tracked_01_base_F",
            "tank", "Tank",
            "heli", "Helicopter",
            "plane", "Plane",
            "sea", "Ship",
            "static", "StaticWeapon",
            "parachute", "ParachuteBase");

    final Config root = Config.parse("""
            class CfgVehicles {
                class All {};
                class AllVehicles: All {};
                class Man: AllVehicles {};
                class CAManBase: Man {};
                class Logic: All {};
                class HeadlessClient_F: Logic {};
                class VirtualCurator_F: Logic {};
                class UAV_AI_base_F: CAManBase { isUav = 1; };
                class ReammoBox_F: All {};
                class LandVehicle: AllVehicles {};
                class Car: LandVehicle {};
                class Truck_F: Car {};
                class Tank: LandVehicle {};
                class APC_Tracked_01_base_F: Tank {};
                class StaticWeapon: LandVehicle {};
                class Air: AllVehicles {};
                class Plane: Air {};
                class Helicopter: Air {};
                class ParachuteBase: Helicopter {};
                class Ship: AllVehicles {};
                class ACE_friesBase: Helicopter {};
                class Ejection_Seat_Base_F: Plane {};
            };
            class CfgWeapons {
                class Throw {};
                class ACE_morphine { displayName = "Morphine Autoinjector"; };
                class Launcher { displayName = "MX 3GL"; class Underslung { displayName = "3GL"; }; };
            };
            class CfgMagazines {
                class Bullets { ammo = "Bullet"; };
                class Shells { ammo = "Shell"; };
                class GuidedShells { ammo = "Carrier"; };
                class Flares { ammo = "Countermeasure"; };
                class HandGrenade { displayName = "RGO Grenade"; ammo = "Grenade"; };
                class RedSmoke { displayName = "Smoke (Red)"; ammo = "Smoke"; };
                class Mines { displayName = "APERS Mine"; ammo = "Mine"; };
            };
            class CfgAmmo {
                class Bullet { simulation = "shotBullet"; };
                class Shell { simulation = "shotShell"; indirectHit = 50; indirectHitRange = 18; };
                class Carrier { simulation = "shotSubmunitions"; submunitionAmmo = "Shell"; };
                class Countermeasure { simulation = "shotCM"; };
                class Grenade { simulation = "shotGrenade"; indirectHit = 8; indirectHitRange = 6; };
                class Smoke { simulation = "shotSmokeX"; smokeColor[] = {1, 0.2, 0, 1}; };
                class Mine { simulation = "shotMine"; indirectHit = 10; indirectHitRange = 5; defaultMagazine = "Mines"; };
            };
            class CfgMarkers { class b_inf { color[] = {0, 0.3, 0.6, 1}; }; };
            class CfgMarkerColors {
                class Default { color[] = {0, 0, 0, 1}; };
                class ColorEAST {
                    color[] = {
                        "(profilenamespace getvariable ['Map_OPFOR_R',0.5])",
                        "(profilenamespace getvariable ['Map_OPFOR_G',0])",
                        "(profilenamespace getvariable ['Map_OPFOR_B',0])",
                        1
                    };
                };
            };
            """);

    private int madeUp;

    Config type(String base, String displayName) {
        return root.get("CfgVehicles").addClass("Type" + madeUp++, base).set("displayName", displayName);
    }

    /** Gives its class. */
    String weapon(String displayName) {
        return root.get("CfgWeapons")
                .addClass("Weapon_" + displayName, "")
                .set("displayName", displayName)
                .name();
    }

    /** Gives the class for a colour written as {@code #RRGGBB}. */
    String colour(String hex) {
        int rgb = Integer.decode(hex);
        List<Float> parts = List.of((rgb >> 16) / 255f, ((rgb >> 8) & 255) / 255f, (rgb & 255) / 255f, 1f);
        return root.get("CfgMarkerColors")
                .addClass("Color" + rgb, "")
                .set("color", parts)
                .name();
    }
}
