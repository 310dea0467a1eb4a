/**
 * A generated terrain. {@link org.hotwash.simulator.island.Island} makes it in the order in which a real one came about:
 * relief, water, settlements, roads, houses, and woods on what is left.
 *
 * <p>As in the battle, chance comes only from {@code Dice} and {@code Noise}, and nothing is iterated in hash order.
 */
package org.hotwash.simulator.island;
