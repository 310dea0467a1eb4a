package org.hotwash.debrief;

/**
 * Where something happened.
 *
 * @param name for a table: the nearest place name, as {@code Kavala} or {@code 600 m north of Kavala}, or else
 *     {@code grid 045 112}
 * @param phrase for a sentence: {@code at Kavala}, {@code 600 m north of Kavala} or {@code at grid 045 112}
 * @param grid six figures, as {@code 045 112}
 */
public record Place(String name, String phrase, String grid, int east, int north) {}
