package org.hotwash.simulator;

import org.hotwash.simulator.math.Point;
import org.jspecify.annotations.Nullable;

/** The soldiers who work a vehicle for a squad. They die with it, and come back together in a new one. */
final class Crew extends Group {
    final Squad supported;
    /** Its place at the base. */
    final Point home;
    /** Its number among its army's crews, which spaces out convoys and parking. */
    final int number;

    Vehicle vehicle;

    /** The last assault that its helicopter went out to watch. */
    @Nullable
    Order overflown;

    Crew(String callsign, Vehicle vehicle, Squad supported, int number) {
        super(vehicle.army, callsign);
        this.vehicle = vehicle;
        this.supported = supported;
        this.number = number;
        home = vehicle.position;
    }

    @Override
    Point location() {
        return vehicle.position;
    }

    @Override
    boolean isExposed() {
        return vehicle.isFit() && !vehicle.type.flies();
    }

    /** False for a vehicle that only escorts its squad. */
    boolean passengersAre(Squad.Travel travel) {
        return equals(supported.transport) && supported.travel == travel;
    }
}
