package org.hotwash.simulator;

import org.hotwash.simulator.math.Point;

/**
 * What a squad has been told to do.
 *
 * @param facing which way to look once there
 */
record Order(Task task, Point destination, double facing) {

    enum Task {
        /** Go to where an attack will start from, and wait. */
        ASSEMBLE(2.8),
        ASSAULT(2.4),
        DEFEND(3.2),
        WITHDRAW(3.8),
        /** Gather in all-round defence and bring the vehicles up. */
        REGROUP(2);

        /** On foot and out of contact. All are below a sprint, so that stragglers catch up. */
        final double pace;

        Task(double pace) {
            this.pace = pace;
        }
    }
}
