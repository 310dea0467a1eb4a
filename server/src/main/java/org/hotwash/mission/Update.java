package org.hotwash.mission;

import java.time.Instant;
import java.util.List;

/** One step of a mission, as a source tells it: the feed, a file or the simulator. */
public sealed interface Update {

    /** The frame that it belongs to. Those about the whole mission count as frame 0. */
    default int frame() {
        return 0;
    }

    /** The installation is an id that the game's mod has made for itself, or empty. It is not put in the package. */
    record Start(MissionInfo info, Axes axes, String installation) implements Update {
        public static final Start UNKNOWN = new Start(MissionInfo.unknown(Instant.EPOCH), Axes.EAST_NORTH_UP);

        public Start(MissionInfo info, Axes axes) {
            this(info, axes, "");
        }
    }

    /** Entities that appear. A declaration also covers any rows from before its frame. */
    record Declare(int frame, List<ProfileChange> entities) implements Update {}

    /**
     * Rows of one frame; several updates may share a frame.
     *
     * @param changesOnly if true an entity stays until it is removed; if false, until its last row
     */
    record Frame(
            int frame,
            long ms,
            boolean changesOnly,
            List<Sample> samples,
            List<ProfileChange> changes,
            List<Integer> removed)
            implements Update {}

    /** Events that all lie in one frame. */
    record Events(int frame, List<Event> events) implements Update {}

    /** Pauses or resumes recording, from this frame on. */
    record Control(int frame, boolean recording) implements Update {}

    /** Something was wrong with the input. The viewer is told. */
    record Warning(int frame, Remarks.Warning warning) implements Update {}

    record End(String reason) implements Update {}
}
