// Object -> "unit", its vehicle class in the feed, or "" for a crate, an animal, a drone's crew and the like.
private _object = _this;
if (hotwash_excludedClasses findIf { _object isKindOf _x } >= 0) exitWith { "" };
if (_object isKindOf "CAManBase") exitWith { ["unit", ""] select unitIsUAV _object };

// The first that fits counts: to the game a parachute is a helicopter, and a truck a car.
private _classes = [
    ["ParachuteBase", "parachute"],
    ["Ejection_Seat_Base_F", "parachute"],
    ["Plane", "plane"],
    ["Air", "heli"],
    ["Ship", "sea"],
    ["StaticWeapon", "static"],
    ["Wheeled_APC_F", "apc"],
    ["Wheeled_APC", "apc"],
    ["Tracked_APC", "apc"],
    ["APC_Tracked_01_base_F", "apc"],
    ["APC_Tracked_02_base_F", "apc"],
    ["APC_Tracked_03_base_F", "apc"],
    ["Tank", "tank"],
    ["Truck_F", "truck"],
    ["LandVehicle", "car"]
];
private _index = _classes findIf { _object isKindOf (_x select 0) };
if (_index < 0) exitWith { "" };
_classes select _index select 1
