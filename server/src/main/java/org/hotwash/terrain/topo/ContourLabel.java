package org.hotwash.terrain.topo;

import java.awt.Graphics2D;
import java.awt.geom.AffineTransform;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import org.hotwash.terrain.Typeface;

/**
 * A contour's height, written along it. Each lies wholly on one tile.
 *
 * @param angle of the writing, in radians clockwise
 */
record ContourLabel(int metres, int x, int y, double angle, int scale) {
    private static final int DOTS_APART = 150;
    private static final double FONT_SIZE = 9.5;
    private static final double DIGIT_WIDTH = 6;
    private static final double DIGIT_HEIGHT = 7;
    /** Wide enough to keep it from the same figure on the next tile. */
    private static final int MARGIN_DOTS = 48;

    /** Where an index contour runs straightest, and has most room beside it. */
    static List<ContourLabel> place(PixelField ground, TileCanvas canvas, int interval, Predicate<ContourLabel> fits) {
        record Candidate(ContourLabel label, double merit) {}
        int scale = canvas.scale();
        int margin = MARGIN_DOTS * scale;
        List<Candidate> candidates = new ArrayList<>();
        for (int y = margin; y < canvas.side() - margin; y += 3 * scale) {
            for (int x = margin; x < canvas.side() - margin; x += scale) {
                int metres = Math.round(ground.at(x, y) / interval) * interval;
                if (Math.abs(ground.pixelsAbove(metres + GroundPainter.NUDGE, x, y)) < 0.5 * scale
                        && Math.abs(metres) < 10_000) {
                    double angle = Math.atan(ground.eastward(x, y) / (ground.northward(x, y) + 1e-9));
                    ContourLabel label = new ContourLabel(metres, x, y, angle, scale);
                    double room = Math.min(8, interval / (ground.steepness(x, y) * GroundPainter.INDEX_EVERY * scale));
                    double bend = label.strayAt(ground, 1) + label.strayAt(ground, -1);
                    double offCentre = Math.hypot(x - canvas.side() / 2.0, y - canvas.side() / 2.0) / canvas.side();
                    if (bend < 3 && room > 2.5) {
                        candidates.add(new Candidate(label, room / 2 - bend - Math.abs(angle) - 6 * offCentre));
                    }
                }
            }
        }
        candidates.sort(Comparator.comparingDouble(Candidate::merit).reversed());
        List<ContourLabel> placed = new ArrayList<>();
        for (Candidate candidate : candidates) {
            ContourLabel label = candidate.label;
            if (placed.stream().allMatch(other -> Math.hypot(other.x - label.x, other.y - label.y) > DOTS_APART * scale)
                    && fits.test(label)) {
                placed.add(label);
            }
        }
        return placed;
    }

    /** How far the contour is from one end of the label. */
    private double strayAt(PixelField ground, int end) {
        int endX = x + (int) Math.round(end * halfLength() * Math.cos(angle));
        int endY = y + (int) Math.round(end * halfLength() * Math.sin(angle));
        return Math.abs(ground.pixelsAbove(metres + GroundPainter.NUDGE, endX, endY)) / scale;
    }

    double halfLength() {
        return (DIGIT_WIDTH * Integer.toString(metres).length() / 2 + 2) * scale;
    }

    static boolean anyCovers(List<ContourLabel> labels, int x, int y) {
        for (ContourLabel label : labels) {
            if (Math.abs(x - label.x) + Math.abs(y - label.y) < MARGIN_DOTS * label.scale
                    && label.covers(x - label.x, y - label.y)) {
                return true;
            }
        }
        return false;
    }

    private boolean covers(int right, int down) {
        return Math.abs(right * Math.cos(angle) + down * Math.sin(angle)) < halfLength()
                && Math.abs(down * Math.cos(angle) - right * Math.sin(angle)) < (DIGIT_HEIGHT / 2 + 1.5) * scale;
    }

    void draw(Graphics2D pen) {
        AffineTransform onto = AffineTransform.getTranslateInstance(x + 0.5, y + 0.5);
        onto.rotate(angle);
        onto.scale(scale, scale);
        String figures = Integer.toString(metres);
        onto.translate(-Typeface.BOLD.widthOf(figures, FONT_SIZE) / 2, 0);
        pen.fill(Typeface.BOLD.outlineOf(figures, FONT_SIZE).createTransformedShape(onto));
    }
}
