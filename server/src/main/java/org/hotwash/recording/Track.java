package org.hotwash.recording;

import java.util.List;
import org.hotwash.mission.Sample;

/** One entity's unbroken run of rows within a {@link TrackChunk}, starting at that chunk's tick of this index. */
public record Track(int id, int firstTick, List<Sample> samples) {

    boolean covers(int tick) {
        return tick >= firstTick && tick < firstTick + samples.size();
    }

    Sample at(int tick) {
        return samples.get(tick - firstTick);
    }
}
