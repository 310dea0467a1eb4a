package org.hotwash.debrief;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;

/** Cuts a series where its values change most, exactly, by dynamic programming over the sum of squares. */
final class ChangePoints {
    private final int length;
    private final double[][] sums;
    private final double[] squares;

    /** Each feature has a value for each step. */
    ChangePoints(List<double[]> features) {
        length = features.get(0).length;
        sums = new double[features.size()][length + 1];
        squares = new double[length + 1];
        for (int step = 0; step < length; step++) {
            squares[step + 1] = squares[step];
            for (int feature = 0; feature < sums.length; feature++) {
                double value = features.get(feature)[step];
                sums[feature][step + 1] = sums[feature][step] + value;
                squares[step + 1] += value * value;
            }
        }
    }

    /**
     * The steps at which a new part begins, in order.
     *
     * @param price what a cut before each step must gain to be made
     */
    List<Integer> cuts(int fewestParts, int mostParts, int shortest, double[] price) {
        double[][] cost = new double[mostParts + 1][length + 1];
        int[][] previous = new int[mostParts + 1][length + 1];
        Arrays.stream(cost).forEach(row -> Arrays.fill(row, Double.POSITIVE_INFINITY));
        cost[0][0] = 0;
        int best = 1;
        for (int parts = 1; parts <= mostParts; parts++) {
            for (int end = 1; end <= length; end++) {
                for (int start = 0; start == 0 || start <= end - shortest; start++) {
                    double total = cost[parts - 1][start] + spread(start, end) + (start == 0 ? 0 : price[start]);
                    if (total < cost[parts][end] && (end - start >= shortest || end == length)) {
                        cost[parts][end] = total;
                        previous[parts][end] = start;
                    }
                }
            }
            if (cost[parts][length] < (best < fewestParts ? Double.POSITIVE_INFINITY : cost[best][length])) {
                best = parts;
            }
        }
        Deque<Integer> cuts = new ArrayDeque<>();
        for (int parts = best, end = length; parts > 1; parts--) {
            end = previous[parts][end];
            cuts.addFirst(end);
        }
        return List.copyOf(cuts);
    }

    private double spread(int start, int end) {
        double spread = squares[end] - squares[start];
        for (double[] sum : sums) {
            spread -= (sum[end] - sum[start]) * (sum[end] - sum[start]) / (end - start);
        }
        return spread;
    }
}
