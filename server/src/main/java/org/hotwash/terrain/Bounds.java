package org.hotwash.terrain;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;

/** A rectangle of ground. */
@JsonFormat(shape = JsonFormat.Shape.ARRAY)
@JsonPropertyOrder({"west", "south", "east", "north"})
public record Bounds(double west, double south, double east, double north) {
    public static Bounds square(double size) {
        return new Bounds(0, 0, size, size);
    }

    /** The square that holds a circle. */
    public static Bounds around(double east, double north, double radius) {
        return new Bounds(east, north, east, north).grown(radius);
    }

    public double width() {
        return east - west;
    }

    public double depth() {
        return north - south;
    }

    /** The western and southern edges belong to it and the others do not, so that neighbours share no point. */
    public boolean contains(double atEast, double atNorth) {
        return atEast >= west && atEast < east && atNorth >= south && atNorth < north;
    }

    public boolean touches(Bounds other) {
        return other.west <= east && other.east >= west && other.south <= north && other.north >= south;
    }

    public Bounds union(Bounds other) {
        return new Bounds(
                Math.min(west, other.west),
                Math.min(south, other.south),
                Math.max(east, other.east),
                Math.max(north, other.north));
    }

    /** What the two have in common. It has no width or no depth if they lie apart. */
    public Bounds within(Bounds other) {
        double left = Math.max(west, other.west);
        double bottom = Math.max(south, other.south);
        return new Bounds(
                left,
                bottom,
                Math.max(left, Math.min(east, other.east)),
                Math.max(bottom, Math.min(north, other.north)));
    }

    public Bounds grown(double margin) {
        return new Bounds(west - margin, south - margin, east + margin, north + margin);
    }
}
