package org.hotwash.mission;

/**
 * A force as the game names it.
 *
 * @param key what entities and events use to refer to it
 * @param colour {@code #RRGGBB}, or empty for its side's colour
 */
public record Faction(String key, String name, String colour, Side side) {}
