package org.hotwash.simulator.math;

import java.util.List;
import java.util.SplittableRandom;
import java.util.UUID;

/** The battle's only source of chance. It draws plain longs, since JDKs are free to differ in their bounded draws. */
public final class Dice {
    private final SplittableRandom random;

    public Dice(long seed) {
        random = new SplittableRandom(seed);
    }

    public double between(double low, double high) {
        return low + (high - low) * ((random.nextLong() >>> 11) * 0x1.0p-53);
    }

    public boolean chance(double probability) {
        return between(0, 1) < probability;
    }

    public int below(int bound) {
        return Math.floorMod(random.nextLong(), bound);
    }

    public <T> T oneOf(List<T> choices) {
        return choices.get(below(choices.size()));
    }

    public Point near(Point centre, double radius) {
        return centre.ahead(between(0, 360), radius * StrictMath.sqrt(between(0, 1)));
    }

    public String uid() {
        return new UUID(random.nextLong(), random.nextLong()).toString();
    }
}
