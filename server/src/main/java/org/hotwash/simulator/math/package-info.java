/** Geometry and chance that come out the same on every machine. */
package org.hotwash.simulator.math;
