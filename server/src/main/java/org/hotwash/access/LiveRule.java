package org.hotwash.access;

import java.time.Duration;

/** Whether viewers may watch a running mission, and how far behind. Admins always may, with no delay. */
public record LiveRule(boolean open, Duration delay) {}
