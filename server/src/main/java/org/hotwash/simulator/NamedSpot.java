package org.hotwash.simulator;

import org.hotwash.simulator.math.Point;

/** A base or an objective. */
record NamedSpot(String name, Point centre) {}
