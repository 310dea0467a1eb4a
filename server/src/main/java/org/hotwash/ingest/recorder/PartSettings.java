package org.hotwash.ingest.recorder;

import org.hotwash.mission.assembly.Policy;

/**
 * The settings with which a part records. They are fixed when it opens, so that new settings change no running mission.
 *
 * @param firstFrame where the part before it reached the longest duration or another limit; otherwise 0
 * @param paused whether a stop command is in force from that part
 * @param holdsPrevious only in journals of version 1: that part has yet to be offered for publishing
 */
record PartSettings(Policy policy, int firstFrame, boolean paused, boolean holdsPrevious) {
    static PartSettings first(Policy policy) {
        return new PartSettings(policy, 0, false, false);
    }
}
