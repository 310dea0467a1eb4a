package org.hotwash.export.picture;

import static org.hotwash.export.picture.Palette.faded;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.List;

/** Finds room on a map for words, first come first served. What finds none is left out. */
public final class Labels {
    private static final Canvas.Lettering PLATE = new Canvas.Lettering(13, true);
    private static final int LONGEST = 28;
    private static final double HALF_HEIGHT = 10;
    private static final double GAP = 8;
    private static final double EDGE = 3;
    private static final double[][] DIRECTIONS = {
        {1, 0}, {-1, 0}, {0, -1}, {0, 1}, {0.7, -0.7}, {-0.7, -0.7}, {0.7, 0.7}, {-0.7, 0.7}
    };

    private final List<Rectangle2D> taken = new ArrayList<>();
    private final List<Rectangle2D> busy = new ArrayList<>();
    private final Canvas canvas;
    private final Frame frame;
    private final Palette palette;

    Labels(Canvas canvas, Frame frame, Palette palette) {
        this.canvas = canvas;
        this.frame = frame;
        this.palette = palette;
    }

    /** A name from a mission, on one line and no longer than a map has room for. */
    public static String shortened(String name) {
        String line = name.replaceAll("[\\s\\p{Cc}]+", " ").strip();
        return line.codePointCount(0, line.length()) <= LONGEST
                ? line
                : line.substring(0, line.offsetByCodePoints(0, LONGEST - 1)) + "…";
    }

    /** No words may cover this. */
    public void keepOff(Shape room) {
        taken.add(room.getBounds2D());
    }

    /** A plate would rather not cover this, and bare words do not. */
    public void avoid(Shape room) {
        busy.add(room.getBounds2D());
    }

    /** Writes words where they are, whatever lies there. */
    public void write(String words, Xy middle, Canvas.Lettering lettering, Color colour) {
        write(words, middle, lettering, colour, palette.outline());
    }

    public void write(String words, Xy middle, Canvas.Lettering lettering, Color colour, Color halo) {
        canvas.write(words, middle, lettering, colour, halo);
        keepOff(roomFor(words, middle, lettering));
    }

    /** Writes bare words at the first of these distances below a point that is free. False if none is. */
    public boolean writeIfFree(String words, Xy point, Canvas.Lettering lettering, Color colour, double... drops) {
        for (double drop : drops) {
            Rectangle2D room = roomFor(words, point.moved(0, drop), lettering);
            if (isFree(room) && busy.stream().noneMatch(room::intersects)) {
                write(words, point.moved(0, drop), lettering, colour);
                return true;
            }
        }
        return false;
    }

    /** Words on a solid ground, beside one of the anchors, the earlier the better, where they cover least. */
    public void plate(String words, Color colour, List<Circle> anchors) {
        plate(words, colour, anchors, GAP);
    }

    /** The same, at the end of a line of up to this length. */
    void plate(String words, Color colour, List<Circle> anchors, double longest) {
        double halfWidth = canvas.widthOf(words, PLATE) / 2 + 5;
        Rectangle2D best = null;
        Circle beside = null;
        double least = Double.MAX_VALUE;
        for (int order = 0; order < anchors.size(); order++) {
            Circle anchor = anchors.get(order);
            for (double gap = GAP; gap <= longest; gap += 1.5 * GAP) {
                for (double[] way : DIRECTIONS) {
                    Xy middle = anchor.at()
                            .moved(
                                    way[0] * (anchor.radius() + gap) + Math.signum(way[0]) * halfWidth,
                                    way[1] * (anchor.radius() + gap) + Math.signum(way[1]) * HALF_HEIGHT);
                    Rectangle2D room = around(middle, halfWidth, HALF_HEIGHT);
                    double cost = busy.stream().filter(room::intersects).count() + order / 2.0 + gap / GAP / 2;
                    if (cost < least && isFree(room)) {
                        best = room;
                        beside = anchor;
                        least = cost;
                    }
                }
            }
        }
        if (best != null && beside != null) {
            drawPlate(words, colour, best, beside);
        }
    }

    private void drawPlate(String words, Color colour, Rectangle2D room, Circle anchor) {
        Xy near = new Xy(
                Math.max(room.getMinX(), Math.min(room.getMaxX(), anchor.at().x())),
                Math.max(room.getMinY(), Math.min(room.getMaxY(), anchor.at().y())));
        canvas.stroke(
                Xy.line(anchor.at().towards(near, anchor.radius() / anchor.at().distanceTo(near)), near), colour, 1.25);
        Shape plate = new RoundRectangle2D.Double(room.getX(), room.getY(), room.getWidth(), room.getHeight(), 8, 8);
        canvas.fill(plate, faded(palette.ground(), 0.94));
        canvas.stroke(plate, colour, 1);
        Xy middle = new Xy(room.getCenterX(), room.getCenterY());
        canvas.write(words, middle, PLATE, palette.text(), faded(palette.ground(), 0));
        keepOff(around(middle, room.getWidth() / 2 + 2, HALF_HEIGHT + 2));
    }

    private boolean isFree(Rectangle2D room) {
        return new Rectangle2D.Double(EDGE, EDGE, frame.width() - 2 * EDGE, frame.height() - 2 * EDGE).contains(room)
                && taken.stream().noneMatch(room::intersects);
    }

    private Rectangle2D roomFor(String words, Xy middle, Canvas.Lettering lettering) {
        return around(middle, canvas.widthOf(words, lettering) / 2 + 1, 0.6 * lettering.size());
    }

    private static Rectangle2D around(Xy middle, double halfWidth, double halfHeight) {
        return new Rectangle2D.Double(middle.x() - halfWidth, middle.y() - halfHeight, 2 * halfWidth, 2 * halfHeight);
    }
}
