package org.hotwash.recording;

import java.util.List;
import org.hotwash.mission.Life;
import org.hotwash.mission.Position;
import org.hotwash.mission.Sample;

/** The columns of a track chunk and the bits of a row's mask, which the encoder and decoder share. */
final class TrackLayout {
    static final int TICKS = 0;
    static final int HEADS = 1;
    static final int STARTS = 2;
    /** Masks that follow a mask of 0, which are mostly 0 too. */
    static final int RESTING_MASKS = 3;

    static final int MOVING_MASKS = 4;
    static final int EAST = 5;
    static final int NORTH = 6;
    static final int UP = 7;
    static final int BEARING = 8;
    static final int RARE = 9;
    static final int COLUMNS = 10;

    static final int HAS_EAST = 1;
    static final int HAS_NORTH = 2;
    static final int HAS_UP = 4;
    static final int HAS_BEARING = 8;
    static final int HAS_STATUS = 16;
    static final int HAS_CREW = 32;

    /** The top two bits of a mask say what the row's values are counted from. */
    static final int GUESS_BITS = 192;

    static final int STAYS = 0;
    static final int KEEPS_GOING = 64;
    static final int FOLLOWS = 128;
    static final int FOLLOWS_ANOTHER = 192;

    static final int MOUNTED = 4;

    private TrackLayout() {}

    /** Where a row would be, had it moved as another sample did. */
    record Guess(long east, long north, long up, int bearing) {

        static Guess at(Sample previous) {
            Position at = previous.position();
            return new Guess(at.east(), at.north(), at.up(), previous.bearing());
        }

        static Guess moved(Sample previous, Sample from, Sample to, boolean turns) {
            Position at = previous.position();
            return new Guess(
                    (long) at.east() + to.position().east() - from.position().east(),
                    (long) at.north() + to.position().north() - from.position().north(),
                    (long) at.up() + to.position().up() - from.position().up(),
                    previous.bearing() + (turns ? to.bearing() - from.bearing() : 0));
        }
    }

    /** What the first row of a track is counted from: where the track before it began. */
    static Sample beforeFirst(Position previousStart) {
        return new Sample(0, previousStart, 0, Life.ALIVE, false, List.of());
    }

    static int status(Sample sample) {
        return sample.life().code() | (sample.mounted() ? MOUNTED : 0);
    }
}
