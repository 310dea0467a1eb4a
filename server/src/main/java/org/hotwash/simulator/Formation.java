package org.hotwash.simulator;

import org.hotwash.simulator.math.Point;

/** The shapes that a squad takes. Odd places are the right fire team and even places the left. */
enum Formation {
    COLUMN,
    WEDGE,
    LINE,
    RING;

    static Formation of(Squad squad, double now) {
        if (squad.inContact(now)) {
            return LINE;
        }
        Order.Task task = squad.order.task();
        if (squad.hasArrived()) {
            return task == Order.Task.DEFEND || task == Order.Task.ASSAULT ? LINE : RING;
        }
        return task == Order.Task.ASSAULT || task == Order.Task.WITHDRAW ? WEDGE : COLUMN;
    }

    Point place(int index, Point anchor, double heading) {
        int rank = (index + 1) / 2;
        int side = index % 2 == 0 ? -1 : 1;
        return switch (this) {
            case COLUMN -> anchor.offset(heading, 14 - 6.0 * index, 3.0 * side);
            case WEDGE -> anchor.offset(heading, 10 - 7.0 * rank, 7.0 * side * rank);
            case LINE -> anchor.offset(heading, 0, 9.0 * side * rank);
            case RING -> index == 0 ? anchor : anchor.ahead(heading + 50.0 * side * rank - 25 * side, 15);
        };
    }
}
