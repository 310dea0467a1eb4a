package org.hotwash.simulator;

/** A named spot: a base or an objective. */
record Place(String name, Point centre) {}
