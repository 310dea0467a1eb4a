package org.hotwash.terrain;

/** A name on the map. Its kind is {@code city}, {@code town}, {@code village}, {@code hill}, {@code water} or {@code local}. */
public record PlaceName(String name, String kind, double east, double north) {}
