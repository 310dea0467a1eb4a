// Marker name -> its properties, or [] if this machine has no such marker
if (markerColor _this isEqualTo "") exitWith { [] };
[
    markerShape _this, markerType _this, markerText _this, markerColor _this, markerBrush _this, markerAlpha _this,
    markerDir _this, markerSize _this, markerPos _this select [0, 2],
    if (markerShape _this == "POLYLINE") then { markerPolyline _this } else { [] }
]
