/** Acts out the simulator's battle in either stand-in game, and holds the recording to the ground truth. */
package org.hotwash.harness.battle;
