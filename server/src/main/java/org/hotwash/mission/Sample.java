package org.hotwash.mission;

import java.util.List;

/**
 * One entity in one frame.
 *
 * @param bearing brought into the range 0 to 359
 * @param mounted whether a unit is in a vehicle, which need not be a recorded one
 * @param crew who is in a vehicle, driver first; empty for a unit
 */
public record Sample(int id, Position position, int bearing, Life life, boolean mounted, List<Seat> crew, Pose pose) {

    public Sample {
        bearing = Math.floorMod(bearing, 360);
    }

    public Sample(int id, Position position, int bearing, Life life, boolean mounted, List<Seat> crew) {
        this(id, position, bearing, life, mounted, crew, Pose.UNKNOWN);
    }

    public Sample withPose(Pose other) {
        return other.equals(pose) ? this : new Sample(id, position, bearing, life, mounted, crew, other);
    }

    public Sample withId(int other) {
        return other == id ? this : new Sample(other, position, bearing, life, mounted, crew, pose);
    }

    public Sample at(Position other) {
        return other.equals(position) ? this : new Sample(id, other, bearing, life, mounted, crew, pose);
    }

    public Sample asMounted() {
        return mounted ? this : new Sample(id, position, bearing, life, true, crew, pose);
    }
}
