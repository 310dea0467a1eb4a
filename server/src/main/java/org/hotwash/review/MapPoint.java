package org.hotwash.review;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonProperty;
import org.hotwash.mission.Position;

/** A place on the map, in metres. */
@JsonFormat(shape = JsonFormat.Shape.ARRAY)
public record MapPoint(
        @JsonProperty(required = true) double east,
        @JsonProperty(required = true) double north) {
    public MapPoint {
        Position rounded = Position.ofMetres(east, north, 0);
        east = rounded.east() / 100.0;
        north = rounded.north() / 100.0;
    }
}
