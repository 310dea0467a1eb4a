package org.hotwash.export.picture;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A smooth line in a picture, from the first of some points to the last, that can be measured along. */
final class Curve {
    /** Detail finer than this would only make an arrow shake. */
    private static final double FINEST = 14;

    private static final int ROUNDINGS = 3;

    private final List<Xy> points;
    private final double[] distances;

    Curve(List<Xy> through) {
        Xy last = through.get(through.size() - 1);
        List<Xy> line = new ArrayList<>(through.subList(0, 1));
        for (Xy point : through) {
            if (point.distanceTo(line.get(line.size() - 1)) >= FINEST && point.distanceTo(last) >= FINEST) {
                line.add(point);
            }
        }
        line.add(last);
        for (int round = 0; round < ROUNDINGS; round++) {
            line = rounded(line);
        }
        points = line;
        distances = new double[points.size()];
        for (int index = 1; index < points.size(); index++) {
            distances[index] = distances[index - 1] + points.get(index - 1).distanceTo(points.get(index));
        }
    }

    /** Chaikin's corner cutting. */
    private static List<Xy> rounded(List<Xy> line) {
        List<Xy> cut = new ArrayList<>(line.subList(0, 1));
        for (int index = 1; index < line.size() - 1; index++) {
            cut.add(line.get(index).towards(line.get(index - 1), 0.25));
            cut.add(line.get(index).towards(line.get(index + 1), 0.25));
        }
        cut.add(line.get(line.size() - 1));
        return cut;
    }

    double length() {
        return distances[distances.length - 1];
    }

    Xy at(double distance) {
        int found = Arrays.binarySearch(distances, Math.max(0, Math.min(length(), distance)));
        if (found >= 0) {
            return points.get(found);
        }
        int next = -found - 1;
        return points.get(next - 1)
                .towards(points.get(next), (distance - distances[next - 1]) / (distances[next] - distances[next - 1]));
    }

    /** The way that it goes from one distance to another, one unit long. */
    Xy heading(double from, double to) {
        Xy start = at(from);
        Xy end = at(to);
        double length = Math.max(1e-9, start.distanceTo(end));
        return new Xy((end.x() - start.x()) / length, (end.y() - start.y()) / length);
    }
}
