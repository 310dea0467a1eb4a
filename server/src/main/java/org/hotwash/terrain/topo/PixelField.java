package org.hotwash.terrain.topo;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.Raster;

/** A smooth surface's value at the centre of each pixel of a tile, and of one more pixel all round. */
final class PixelField {
    private final float[] values;
    private final int stride;

    /** A cubic B-spline has no creases, which shading would show. */
    PixelField(Raster raster, TileCanvas canvas) {
        Raster.Lattice lattice = raster.lattice();
        double pitch = canvas.metresPerPixel() / lattice.step();
        stride = canvas.side() + 2;
        values = new float[stride * stride];
        Taps columns = Taps.along(
                (canvas.west() - lattice.west()) / lattice.step() - pitch / 2, pitch, stride, lattice.columns());
        Taps rows = Taps.along(
                (canvas.north() - lattice.south()) / lattice.step() + pitch / 2, -pitch, stride, lattice.rows());
        Map<Integer, float[]> lines = new HashMap<>();
        for (int y = 0; y < stride; y++) {
            for (int tap = 4 * y; tap < 4 * y + 4; tap++) {
                float[] line = lines.computeIfAbsent(
                        rows.indexes[tap], row -> columns.across(raster.values(), row * lattice.columns()));
                float weight = rows.weights[tap];
                for (int x = 0; x < stride; x++) {
                    values[y * stride + x] += weight * line[x];
                }
            }
        }
    }

    /** Gives every pixel outside the box that value. */
    PixelField within(Bounds box, TileCanvas canvas, float beyond) {
        int left = (int) Math.max(0, Math.min(stride, canvas.x(box.west()) + 1));
        int right = (int) Math.max(0, Math.min(stride, canvas.x(box.east()) + 2));
        for (int y = 0; y < stride; y++) {
            boolean inside = y >= canvas.y(box.north()) && y - 1 <= canvas.y(box.south());
            Arrays.fill(values, y * stride, y * stride + (inside ? left : stride), beyond);
            Arrays.fill(values, y * stride + right, (y + 1) * stride, beyond);
        }
        return this;
    }

    /** For each pixel along one axis, the four points that it draws on. */
    private record Taps(int[] indexes, float[] weights) {
        static Taps along(double first, double pitch, int pixels, int points) {
            Taps taps = new Taps(new int[4 * pixels], new float[4 * pixels]);
            for (int pixel = 0; pixel < pixels; pixel++) {
                double place = Math.max(-2, Math.min(points + 2, first + pixel * pitch));
                for (int tap = 0; tap < 4; tap++) {
                    int point = (int) Math.floor(place) - 1 + tap;
                    double away = Math.abs(place - point);
                    taps.indexes[4 * pixel + tap] = Math.max(0, Math.min(points - 1, point));
                    taps.weights[4 * pixel + tap] =
                            (float) (away < 1 ? 2 / 3.0 - away * away * (1 - away / 2) : Math.pow(2 - away, 3) / 6);
                }
            }
            return taps;
        }

        float[] across(float[] source, int offset) {
            float[] line = new float[indexes.length / 4];
            for (int tap = 0; tap < indexes.length; tap++) {
                line[tap / 4] += weights[tap] * source[offset + indexes[tap]];
            }
            return line;
        }
    }

    float at(int x, int y) {
        return values[(y + 1) * stride + x + 1];
    }

    /** The rise over one pixel to the right. 0 at the edge of what is known. */
    float eastward(int x, int y) {
        return rise(at(x - 1, y), at(x + 1, y));
    }

    float northward(int x, int y) {
        return rise(at(x, y + 1), at(x, y - 1));
    }

    private static float rise(float from, float to) {
        return Float.isNaN(to - from) ? 0 : (to - from) / 2;
    }

    float steepness(int x, int y) {
        float east = eastward(x, y);
        float north = northward(x, y);
        return (float) Math.sqrt(east * east + north * north) + 1e-7f;
    }

    /** How many pixels away the surface crosses a level: above 0 where it is higher here. */
    float pixelsAbove(float level, int x, int y) {
        return (at(x, y) - level) / steepness(x, y);
    }
}
