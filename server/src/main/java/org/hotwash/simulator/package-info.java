/**
 * A seeded battle of any size and length, told as the updates that a game server would send. It does no I/O.
 *
 * <p>{@link org.hotwash.simulator.Battle} is the stream and {@link org.hotwash.simulator.GroundTruth} what really
 * happened in it. Behind them, {@code Field} holds the state and {@code Simulation} runs each rule over it in turn.
 *
 * <p>Inside the package lengths are metres, times seconds and bearings degrees clockwise from north. A seed gives the
 * same battle everywhere, so chance comes only from {@code Dice}, trigonometry only from {@code StrictMath}, and
 * nothing is iterated in hash order.
 */
package org.hotwash.simulator;
