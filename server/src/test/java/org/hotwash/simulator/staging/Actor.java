package org.hotwash.simulator.staging;

import java.util.ArrayList;
import java.util.List;
import org.hotwash.mission.Life;
import org.hotwash.mission.Profile;
import org.hotwash.mission.Side;
import org.hotwash.mission.Timed;
import org.hotwash.simulator.math.Point;
import org.jspecify.annotations.Nullable;

/** A soldier or a vehicle. It goes straight from each of its keys to the next, except while it rides. */
final class Actor {
    static final double NEVER = Double.POSITIVE_INFINITY;
    private static final double SPRINT = 5;

    /** The height is above the ground or the water. */
    record Key(double seconds, Point at, double height, double bearing) {}

    private record Ride(Actor vehicle, double from, double to) {}

    final int id;
    final Profile profile;
    /** Null for a vehicle. */
    final @Nullable Squad squad;

    final double appears;
    double leaves = NEVER;
    double dies = NEVER;
    double falls = NEVER;
    double aided = NEVER;
    double wakes = NEVER;

    private final List<Key> keys = new ArrayList<>();
    private final List<Ride> rides = new ArrayList<>();

    Actor(int id, Profile profile, @Nullable Squad squad, Key first) {
        this.id = id;
        this.profile = profile;
        this.squad = squad;
        appears = first.seconds();
        keys.add(first);
    }

    Key last() {
        return keys.get(keys.size() - 1);
    }

    /** Stays where it is until then. */
    void waitUntil(double seconds) {
        if (seconds > last().seconds()) {
            keys.add(new Key(seconds, last().at(), last().height(), last().bearing()));
        }
    }

    void look(double bearing) {
        keys.add(new Key(last().seconds(), last().at(), last().height(), bearing));
    }

    void go(double seconds, Point to, double height) {
        keys.add(new Key(seconds, to, height, last().at().bearingTo(to)));
    }

    /** Arrives at that time, or as soon after it as a man can. */
    void run(double seconds, Point to) {
        go(Math.max(seconds, last().seconds() + last().at().distanceTo(to) / SPRINT), to, 0);
    }

    void teleport(double seconds, Point to) {
        waitUntil(seconds);
        go(last().seconds(), to, 0);
    }

    /** The vehicle's way must be known up to the end of the ride. */
    void ride(Actor vehicle, double from, double to) {
        waitUntil(from);
        rides.add(new Ride(vehicle, from, to));
        keys.add(vehicle.at(to));
    }

    @Nullable
    Actor vehicleAt(double seconds) {
        for (Ride ride : rides) {
            if (ride.from() <= seconds && seconds < ride.to()) {
                return ride.vehicle();
            }
        }
        return null;
    }

    Key at(double seconds) {
        Actor vehicle = vehicleAt(seconds);
        if (vehicle != null) {
            return vehicle.at(seconds);
        }
        int index = Timed.indexAt(keys, key -> (long) (1000 * key.seconds()), (long) (1000 * seconds));
        Key from = keys.get(index);
        if (index == keys.size() - 1 || seconds < from.seconds()) {
            return new Key(seconds, from.at(), from.height(), from.bearing());
        }
        Key to = keys.get(index + 1);
        double share = (seconds - from.seconds()) / (to.seconds() - from.seconds());
        double height = from.height() + share * (to.height() - from.height());
        return new Key(seconds, from.at().partWayTo(to.at(), share), height, to.bearing());
    }

    boolean isPresentAt(double seconds) {
        return appears <= seconds && seconds < leaves;
    }

    Life lifeAt(double seconds) {
        return seconds >= dies ? Life.DEAD : falls <= seconds && seconds < wakes ? Life.UNCONSCIOUS : Life.ALIVE;
    }

    /** Nothing has happened to him in the script so far. */
    boolean isUnhurt() {
        return dies == NEVER && falls == NEVER;
    }

    Side side() {
        return Side.ofKey(profile.faction());
    }
}
