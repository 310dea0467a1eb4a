package org.hotwash.terrain.imagery;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.hotwash.terrain.BaseMap;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.Images;
import org.hotwash.terrain.Pyramid;

/** Green discs at the corners and the centre of a terrain: painted by a layout's own arithmetic, and found by ours. */
public record Marks(Bounds ground, double inset) {
    static final Color GROUND = new Color(0x900090);
    static final Color MARK = new Color(0x90ff90);
    public static final int RADIUS = 4;

    /** Where a layout puts a point, in pixels from the top left corner of its tile 0, 0. */
    public interface Projection {
        Point2D at(double east, double north);
    }

    interface TileSink {
        void take(int x, int y, BufferedImage tile) throws IOException;
    }

    /** The centre's is a little aside, so that a mirrored map cannot pass. */
    public List<Point2D> points() {
        Bounds inner = ground.grown(-inset);
        return List.of(
                new Point2D.Double(inner.west(), inner.south()),
                new Point2D.Double(inner.east(), inner.south()),
                new Point2D.Double(inner.west(), inner.north()),
                new Point2D.Double(inner.east(), inner.north()),
                new Point2D.Double(ground.west() + 0.51 * ground.width(), ground.south() + 0.52 * ground.depth()));
    }

    public BufferedImage paint(int width, int height, Projection projection, double radius) {
        BufferedImage picture = Images.blank(width, height, false);
        Graphics2D pen = Images.pen(picture);
        pen.setColor(GROUND);
        pen.fillRect(0, 0, width, height);
        pen.setColor(MARK);
        for (Point2D point : points()) {
            Point2D at = projection.at(point.getX(), point.getY());
            pen.fill(new Ellipse2D.Double(at.getX() - radius, at.getY() - radius, 2 * radius, 2 * radius));
        }
        return picture;
    }

    /** The whole ground as one picture, north up. */
    public BufferedImage picture(int width, int height, double radius) {
        return paint(
                width,
                height,
                (east, north) ->
                        new Point2D.Double(east / ground.width() * width, (1 - north / ground.depth()) * height),
                radius);
    }

    /** Only the tiles near a mark, so that a terrain of its real size costs little. */
    void paintTiles(int side, Projection projection, TileSink sink) throws IOException {
        Set<List<Integer>> near = new LinkedHashSet<>();
        for (Point2D point : points()) {
            Point2D at = projection.at(point.getX(), point.getY());
            for (int corner = 0; corner < 4; corner++) {
                near.add(List.of((int) Math.floor((at.getX() + (corner % 2 - 0.5) * 8 * RADIUS) / side), (int)
                        Math.floor((at.getY() + (corner < 2 ? -4 : 4) * RADIUS) / side)));
            }
        }
        for (List<Integer> tile : near) {
            Projection within = (east, north) -> {
                Point2D at = projection.at(east, north);
                return new Point2D.Double(
                        at.getX() - (double) tile.get(0) * side, at.getY() - (double) tile.get(1) * side);
            };
            sink.take(tile.get(0), tile.get(1), paint(side, side, within, RADIUS));
        }
    }

    /** For marks that were painted at each zoom. */
    void assertFoundAtEveryZoom(BaseMap map, int zooms) throws IOException {
        assertThat(map.info().pyramid().maxZoom() + 1).isEqualTo(zooms);
        for (int zoom = 0; zoom < zooms; zoom++) {
            assertFound(map, zoom, RADIUS);
        }
    }

    /** For marks that were painted once, and have been scaled. */
    void assertFoundScaled(BaseMap map, int zooms, double radiusAtZoom0) throws IOException {
        for (int zoom = 0; zoom < zooms; zoom++) {
            assertFound(map, zoom, Math.scalb(radiusAtZoom0, zoom));
        }
    }

    /** Each mark's centre of gravity must lie within a pixel of where the pyramid says that it is. */
    public void assertFound(BaseMap map, int zoom, double radius) throws IOException {
        Pyramid pyramid = map.info().pyramid();
        int reach = (int) (1.5 * radius) + 4;
        for (Point2D point : points()) {
            double x = (point.getX() - pyramid.west()) / pyramid.metresPerPixel(zoom);
            double y = (pyramid.north() - point.getY()) / pyramid.metresPerPixel(zoom);
            int left = (int) x - reach;
            int top = (int) y - reach;
            int[] pixels = Images.pixels(window(map, zoom, left, top, 2 * reach));
            double mass = 0;
            double across = 0;
            double down = 0;
            for (int index = 0; index < pixels.length; index++) {
                int row = index / (2 * reach);
                double weight = Math.max(0, (pixels[index] >> 8 & 0xff) - 40) / 215.0;
                mass += weight;
                across += weight * (left + index % (2 * reach) + 0.5);
                down += weight * (top + row + 0.5);
            }
            String which = point + " at zoom " + zoom;
            assertThat(mass / (Math.PI * radius * radius))
                    .as("the area of " + which)
                    .isBetween(0.4, 1.3);
            assertThat(Math.hypot(across / mass - x, down / mass - y)).as(which).isLessThan(1);
            assertThat(map.info().bounds().contains(point.getX(), point.getY()))
                    .as(which)
                    .isTrue();
        }
    }

    private static BufferedImage window(BaseMap map, int zoom, int left, int top, int width) throws IOException {
        int side = map.info().pyramid().tileSize();
        BufferedImage window = Images.blank(width, width, false);
        for (int x = Math.floorDiv(left, side); x * side < left + width; x++) {
            for (int y = Math.floorDiv(top, side); y * side < top + width; y++) {
                Optional<BaseMap.Tile> tile = map.tile(zoom, x, y, BaseMap.Look.PLAIN);
                if (tile.isPresent()) {
                    BufferedImage picture = Images.decode(tile.get());
                    assertThat(picture.getWidth()).isEqualTo(side);
                    window.createGraphics().drawImage(picture, x * side - left, y * side - top, null);
                }
            }
        }
        return window;
    }
}
