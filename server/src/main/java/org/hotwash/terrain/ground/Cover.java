package org.hotwash.terrain.ground;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import org.hotwash.terrain.BadMapException;
import org.hotwash.terrain.Images;
import org.hotwash.terrain.MapLimits;
import org.hotwash.terrain.Raster;
import org.hotwash.terrain.TerrainFile;
import org.locationtech.jts.awt.ShapeWriter;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;

/** Gathers single points and whole areas, such as trees and woods, and counts them into a raster. */
final class Cover {
    private static final int MOST_POINTS = 10_000_000;
    private static final int MOST_CORNERS = 2_000_000;

    private final List<Geometry> areas = new ArrayList<>();
    private final Envelope extent = new Envelope();
    private float[] points = new float[2];
    private int filled;
    private int corners;

    void add(Geometry shape) throws BadMapException {
        extent.expandToInclude(shape.getEnvelopeInternal());
        if (shape.getDimension() == 2) {
            corners += shape.getNumPoints();
            MapLimits.check(corners, MOST_CORNERS, "the number of corners of woods or lakes");
            areas.add(shape);
            return;
        }
        MapLimits.check(filled / 2 + 1L, MOST_POINTS, "the number of trees");
        points = filled < points.length ? points : Arrays.copyOf(points, 2 * filled);
        points[filled++] = (float) shape.getCoordinate().x;
        points[filled++] = (float) shape.getCoordinate().y;
    }

    boolean isEmpty() {
        return extent.isNull();
    }

    /** Its outermost points are 0, since a raster's edge holds for all beyond it. An area counts by the cell's side. */
    Raster counted(double finestStep, DoubleUnaryOperator ofFullCell) {
        double step = Math.max(
                finestStep,
                Math.ceil(Math.max(extent.getWidth(), extent.getHeight()) / (TerrainFile.MOST_POINTS_A_SIDE - 6)));
        double west = (Math.floor(extent.getMinX() / step) - 1) * step;
        double south = (Math.floor(extent.getMinY() / step) - 1) * step;
        int columns = (int) ((extent.getMaxX() - west) / step) + 2;
        int rows = (int) ((extent.getMaxY() - south) / step) + 2;
        Raster counts = Raster.blank(new Raster.Lattice(west + step / 2, south + step / 2, step, columns, rows));
        if (!areas.isEmpty()) {
            BufferedImage mask = Images.blank(columns, rows, true);
            Graphics2D pen = Images.pen(mask);
            pen.scale(1 / step, 1 / step);
            pen.translate(-west, -south);
            areas.forEach(area -> pen.fill(new ShapeWriter().toShape(area)));
            pen.dispose();
            int[] pixels = Images.pixels(mask);
            for (int index = 0; index < pixels.length; index++) {
                counts.values()[index] = (float) (ofFullCell.applyAsDouble(step) * (pixels[index] >>> 24) / 255);
            }
        }
        for (int index = 0; index < filled; index += 2) {
            int row = (int) ((points[index + 1] - south) / step);
            int column = (int) ((points[index] - west) / step);
            counts.values()[row * columns + column]++;
        }
        return counts;
    }
}
