package org.hotwash.mission.assembly;

/**
 * What of a mission is recorded. All times are the feed's own. Journals store it, so renaming a component changes a format.
 *
 * @param intervalMs the time between the frames that are kept; 0 keeps them all
 * @param delayMs how much of the mission's beginning is skipped, or {@link #ON_COMMAND}
 * @param partMs how long a part may be; 0 for no limit
 */
public record Policy(long intervalMs, long delayMs, long partMs) {
    public static final long ON_COMMAND = -1;
    public static final Policy EVERYTHING = new Policy(0, 0, 0);

    public boolean isDelayOverAt(long ms) {
        return delayMs != ON_COMMAND && ms >= delayMs;
    }

    public Policy withoutDelay() {
        return new Policy(intervalMs, 0, partMs);
    }

    /** How many of the feed's frames make one of the recording's. */
    int stride(double frameSeconds) {
        return (int) Math.max(1, Math.round(intervalMs / (frameSeconds * 1000)));
    }
}
