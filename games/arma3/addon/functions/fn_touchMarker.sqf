// Marker name. It is read with the next frame, since a script sets a marker up in many steps.
// Its id has no letter case, but the game may fold fewer letters than toLower does, so it is asked by the name it gave.
hotwash_touchedMarkers set [toLower _this, _this];
