package org.hotwash.simulator;

/** The kind of evening that is simulated, with the size that is usual for it. */
public enum Scenario {
    /** An organised operation, in which most soldiers are players. */
    OPERATION("Operation Morning Tide", 96, 10, 1_800),
    /** A public Conflict server: 128 players among 600 AI, which the game spawns and removes all the time. */
    CONFLICT("Conflict", 728, 60, 14_400);

    final String title;
    public final int units;
    public final int vehicles;
    public final int frames;

    Scenario(String title, int units, int vehicles, int frames) {
        this.title = title;
        this.units = units;
        this.vehicles = vehicles;
        this.frames = frames;
    }
}
