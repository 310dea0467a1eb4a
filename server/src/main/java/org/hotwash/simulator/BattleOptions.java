package org.hotwash.simulator;

import java.time.Instant;

/**
 * The size and length of a battle. Equal options give the same battle.
 *
 * @param units the soldiers in the field at a time, both factions together and crews included
 * @param vehicles the working vehicles at a time, the helicopter included
 * @param frameSeconds the time from one frame to the next
 */
public record BattleOptions(
        Scenario scenario, long seed, int units, int vehicles, int frames, double frameSeconds, Instant startedAt) {
    public static final int DEFAULT_UNITS = Scenario.OPERATION.units;
    public static final int DEFAULT_VEHICLES = Scenario.OPERATION.vehicles;
    public static final int DEFAULT_FRAMES = Scenario.OPERATION.frames;

    private static final Instant DEFAULT_START = Instant.parse("2025-06-14T18:00:00Z");
    private static final double SHORTEST_FRAME = 0.01;
    private static final double LONGEST_FRAME = 60;

    public BattleOptions {
        requireAtLeast("units", units, 2);
        requireAtLeast("vehicles", vehicles, 0);
        requireAtLeast("frames", frames, 1);
        if (Double.isNaN(frameSeconds) || frameSeconds < SHORTEST_FRAME || frameSeconds > LONGEST_FRAME) {
            throw new IllegalArgumentException("frameSeconds must be from 0.01 to 60, not " + frameSeconds);
        }
        if (startedAt == null) {
            throw new IllegalArgumentException("startedAt must be given");
        }
    }

    public BattleOptions(long seed, int units, int vehicles, int frames, double frameSeconds, Instant startedAt) {
        this(Scenario.OPERATION, seed, units, vehicles, frames, frameSeconds, startedAt);
    }

    /** Half an hour at the default size, with a frame each second. */
    public static BattleOptions ofSeed(long seed) {
        return ofSeed(seed, DEFAULT_START);
    }

    public static BattleOptions ofSeed(long seed, Instant startedAt) {
        return new BattleOptions(seed, DEFAULT_UNITS, DEFAULT_VEHICLES, DEFAULT_FRAMES, 1, startedAt);
    }

    private static void requireAtLeast(String name, int value, int least) {
        if (value < least) {
            throw new IllegalArgumentException(name + " must be at least " + least + ", not " + value);
        }
    }
}
