package org.hotwash.simulator;

import org.hotwash.mission.Kind;
import org.hotwash.mission.Life;
import org.hotwash.mission.Profile;
import org.hotwash.mission.Sample;
import org.hotwash.simulator.math.Point;

/** A soldier or a vehicle: whatever has a row in a frame. */
abstract sealed class Combatant permits Soldier, Vehicle {
    final int id;
    final Army army;
    Point position;
    double bearing;
    Life life = Life.ALIVE;

    Combatant(int id, Army army, Point position) {
        this.id = id;
        this.army = army;
        this.position = position;
    }

    /** Neither dead nor unconscious. */
    final boolean isFit() {
        return life == Life.ALIVE;
    }

    abstract Kind kind();

    abstract Profile profile();

    abstract Sample sample(Ground ground);
}
