/**
 * A seeded battle of any size and length, told as the updates that a game server would send. It does no I/O.
 *
 * <p>{@link org.hotwash.simulator.Battle} is the stream. Behind it, {@code Battlefield} holds
 * the state and {@code Simulation} runs each rule over it in turn.
 *
 * <p>Inside the package lengths are metres, times seconds and bearings degrees clockwise from north. A seed gives the
 * same battle everywhere, so chance comes only from {@code Dice}, trigonometry only from {@code StrictMath}, and
 * nothing is iterated in hash order.
 */
package org.hotwash.simulator;
