package org.hotwash.simulator;

import org.hotwash.simulator.math.Point;

/** A named spot: a base or an objective. */
record Place(String name, Point centre) {}
