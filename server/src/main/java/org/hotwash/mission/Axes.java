package org.hotwash.mission;

/** The order in which a source writes the three numbers of a position. */
public enum Axes {
    EAST_NORTH_UP,
    EAST_UP_NORTH;

    public Position ofMetres(double first, double second, double third) {
        return this == EAST_NORTH_UP
                ? Position.ofMetres(first, second, third)
                : Position.ofMetres(first, third, second);
    }
}
