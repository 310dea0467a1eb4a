package org.hotwash.terrain.topo;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.stream.Stream;
import org.hotwash.terrain.BaseMap;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.Images;
import org.hotwash.terrain.Terrain;

/** Draws any square of one terrain. Place names are left to whoever shows it, who can keep them clear of the forces. */
public final class TopoRenderer {
    public static final int TILE_DOTS = 256;

    private static final long FEATURE_BYTES = 160;

    private final GroundPainter groundPainter;
    private final FeaturePainter featurePainter;
    private final long bytes;

    public TopoRenderer(Terrain terrain) {
        groundPainter = new GroundPainter(terrain);
        featurePainter = new FeaturePainter(terrain.features());
        Terrain.Features features = terrain.features();
        long points = Stream.of(terrain.heights(), terrain.water(), terrain.trees())
                .mapToLong(raster -> raster == null ? 0 : raster.values().length)
                .sum();
        long ways = Stream.concat(features.roads().stream(), features.rivers().stream())
                .mapToLong(way -> FEATURE_BYTES + 16L * way.size())
                .sum();
        // Each raster's coarser copies add a third.
        bytes = points * Float.BYTES * 4 / 3
                + ways
                + FEATURE_BYTES * features.buildings().size();
    }

    /** Roughly, in memory. */
    long bytes() {
        return bytes;
    }

    public BufferedImage draw(Bounds square, BaseMap.Look look) {
        int scale = look.doubled() ? 2 : 1;
        int side = TILE_DOTS * scale;
        TileCanvas canvas = new TileCanvas(square.west(), square.north(), square.width() / side, side, scale);
        Palette palette = look.dark() ? Palette.DARK : Palette.LIGHT;

        // Drawn first and laid on last, so that labels can keep off it.
        BufferedImage features = Images.blank(side, side, true);
        Graphics2D pen = Images.pen(features);
        featurePainter.draw(pen, canvas, palette);
        pen.dispose();

        BufferedImage image = Images.blank(side, side, false);
        int[] drawn = Images.pixels(features);
        List<ContourLabel> labels =
                groundPainter.paint(canvas, palette, Images.pixels(image), label -> isClear(label, drawn, side));
        Graphics2D top = Images.pen(image);
        top.drawImage(features, 0, 0, null);
        top.setColor(new Color(palette.figures()));
        labels.forEach(label -> label.draw(top));
        top.dispose();
        return image;
    }

    private static boolean isClear(ContourLabel label, int[] drawn, int side) {
        int reach = (int) label.halfLength();
        for (int y = label.y() - reach; y <= label.y() + reach; y++) {
            for (int x = label.x() - reach; x <= label.x() + reach; x++) {
                if (drawn[y * side + x] != 0) {
                    return false;
                }
            }
        }
        return true;
    }
}
