package org.hotwash.simulator;

/** Brings a bearing, speed or height to a wanted value no faster than a body could. */
final class Steering {
    private Steering() {}

    /** The shorter turn from one bearing to another: negative to the left, and at most 180 degrees. */
    static double turnBetween(double from, double to) {
        return StrictMath.IEEEremainder(to - from, 360);
    }

    static double turn(double from, double to, double limit) {
        return StrictMath.IEEEremainder(from + approach(0, turnBetween(from, to), limit), 360);
    }

    static double approach(double from, double to, double limit) {
        return from + Math.max(-limit, Math.min(limit, to - from));
    }
}
