/** Draws a topographic map from a survey. */
package org.hotwash.terrain.topo;
