package org.hotwash.live;

import java.time.Duration;

/**
 * How much of a running mission a caller may see.
 *
 * @param withPrivate whether that includes chat
 */
public record Vantage(String id, Duration delay, boolean withPrivate) {}
