package org.hotwash.terrain;

/** A footprint, by its centre. The length lies along the bearing, in degrees from north. */
public record Building(double east, double north, double width, double length, double bearing) {}
