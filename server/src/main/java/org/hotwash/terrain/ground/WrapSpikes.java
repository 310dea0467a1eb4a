package org.hotwash.terrain.ground;

import java.util.stream.IntStream;

/**
 * Mends heights whose colour channels were resampled apart. Blue wraps round every 25.6 m, and blending 255 with 0 leaves
 * a ridge and a ditch of up to 13 m along those contours. Green still says in which band of 25.6 m each pixel lies, so the
 * pixels beside a change of green are filled in smoothly from the others, each within its band.
 */
final class WrapSpikes {
    private static final int BAND = 256;
    /** Of the changes of band, this share must be jagged. A picture that was never resampled has few, and is left exact. */
    private static final double JAGGED_SHARE = 0.2;

    private static final int ROUNDS = 30;

    private final int side;
    private final int[] colours;
    private final float[] values;

    private WrapSpikes(int[] colours, int side) {
        this.side = side;
        this.colours = colours;
        values = new float[colours.length];
        for (int index = 0; index < colours.length; index++) {
            values[index] = colours[index] >>> 24 == 0xff ? colours[index] & 0xffffff : Float.NaN;
        }
    }

    /** Each pixel's red, green and blue as one number. NaN where it is not opaque. */
    static float[] mended(int[] colours, int side) {
        WrapSpikes picture = new WrapSpikes(colours, side);
        if (picture.wasBlended()) {
            picture.fillIn();
        }
        return picture.values;
    }

    private int band(int index) {
        return (colours[index] & 0xffffff) / BAND;
    }

    /** Whether the step into the next band is often greater than the rise over the four pixels around it. */
    private boolean wasBlended() {
        int changes = 0;
        int jagged = 0;
        for (int index = side; index < values.length - 2 * side; index++) {
            for (int ahead = 1; ahead <= side; ahead *= side) {
                float around = values[index + 2 * ahead] - values[index - ahead];
                float step = values[index + ahead] - values[index];
                boolean inRow = index % side > 0 && index % side < side - 2;
                if (inRow && band(index) != band(index + ahead) && !Float.isNaN(around + step)) {
                    changes++;
                    jagged += Math.abs(step) > Math.abs(around) + 10 ? 1 : 0;
                }
            }
        }
        return jagged > JAGGED_SHARE * changes;
    }

    private void fillIn() {
        int[] suspects =
                IntStream.range(0, values.length).filter(this::isBesideChange).toArray();
        for (int round = 0; round < ROUNDS; round++) {
            for (int index : suspects) {
                float around = valueBeside(index, 1, 0)
                        + valueBeside(index, -1, 0)
                        + valueBeside(index, 0, 1)
                        + valueBeside(index, 0, -1);
                float floor = (float) band(index) * BAND;
                values[index] = Math.max(floor, Math.min(floor + BAND - 1, around / 4));
            }
        }
    }

    private boolean isBesideChange(int index) {
        for (int near = 0; near < 9 && !Float.isNaN(values[index]); near++) {
            if (band(beside(index, near % 3 - 1, near / 3 - 1)) != band(index)) {
                return true;
            }
        }
        return false;
    }

    private float valueBeside(int index, int across, int down) {
        return values[beside(index, across, down)];
    }

    /** The pixel itself, where that one is off the picture or clear. */
    private int beside(int index, int across, int down) {
        int x = index % side + across;
        int y = index / side + down;
        return x < 0 || y < 0 || x >= side || y >= side || Float.isNaN(values[y * side + x]) ? index : y * side + x;
    }
}
