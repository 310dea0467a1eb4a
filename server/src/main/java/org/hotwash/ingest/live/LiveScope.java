package org.hotwash.ingest.live;

import java.time.Duration;

/**
 * How much of a running mission a caller may see.
 *
 * @param withPrivate whether that includes chat
 */
public record LiveScope(String id, Duration delay, boolean withPrivate) {}
