package org.hotwash.mission;

import java.util.List;

/**
 * A unit or vehicle in a finished recording.
 *
 * @param firstFrame the frame of its first row, or -1 if it was declared and never seen
 * @param lastFrame the frame of its last row, or -1
 * @param profiles its profile as declared, then each change, in frame order
 */
public record Entity(int id, Kind kind, int firstFrame, int lastFrame, List<Change> profiles) {

    /** The profile that holds from this frame on. */
    public record Change(int frame, Profile profile) {}

    public boolean hasRows() {
        return firstFrame >= 0;
    }

    /** Without its rows after a frame. */
    public Entity upTo(int frame) {
        if (lastFrame <= frame) {
            return this;
        }
        return firstFrame > frame
                ? new Entity(id, kind, -1, -1, profiles)
                : new Entity(id, kind, firstFrame, frame, profiles);
    }

    public Profile declared() {
        return profiles.get(0).profile();
    }

    public Profile profileAt(int frame) {
        return profiles.get(profileIndexAt(frame)).profile();
    }

    public int profileIndexAt(int frame) {
        return Timed.indexAt(profiles, Change::frame, frame);
    }
}
