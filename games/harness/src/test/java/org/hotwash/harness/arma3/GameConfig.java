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
                class Man: All {};
                class CAManBase: Man {};
                class Logic: All {};
                class ReammoBox_F: All {};
                class LandVehicle: All {};
                class Car: LandVehicle {};
                class Truck_F: Car {};
                class Tank: LandVehicle {};
                class APC_Tracked_01_base_F: Tank {};
                class StaticWeapon: LandVehicle {};
                class Air: All {};
                class Plane: Air {};
                class Helicopter: Air {};
                class ParachuteBase: Helicopter {};
                class Ship: All {};
            };
            class CfgWeapons {
                class Throw {};
                class Launcher { displayName = "MX 3GL"; class Underslung { displayName = "3GL"; }; };
            };
            class CfgMagazines { class HandGrenade { displayName = "RGO Grenade"; }; };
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
