package org.hotwash.terrain.atlas;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.Optional;
import org.hotwash.terrain.BaseMap;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.Images;
import org.hotwash.terrain.Pyramid;
import org.hotwash.terrain.topo.TopoMaps;

/** Any box of a map as one image. */
public final class MapPicture {
    public static final int LONGEST_SIDE = 2_048;

    private static final Color DARK_GROUND = new Color(0x11161B);
    private static final Color LIGHT_GROUND = new Color(0xF0F0EA);

    /** Letting tiles stretch a little saves drawing four times as many. */
    private static final double STRETCH = 1.25;

    private MapPicture() {}

    /** The image as a JPEG. */
    public static BaseMap.Tile draw(BaseMap map, Bounds box, int width, BaseMap.Look look) throws IOException {
        return Images.jpeg(image(map, box, width, look));
    }

    /** Its height follows from the box, and neither side passes the limit. A doubled look is for showing at half size. */
    public static BufferedImage image(BaseMap map, Bounds box, int width, BaseMap.Look look) throws IOException {
        double metresPerPixel = Math.max(box.width() / Math.min(width, LONGEST_SIDE), box.depth() / LONGEST_SIDE);
        BufferedImage image =
                Images.blank(pixels(box.width(), metresPerPixel), pixels(box.depth(), metresPerPixel), false);
        Graphics2D pen = Images.pen(image);
        // Smoothed edges would show as lines between the tiles.
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
        pen.setColor(look.dark() ? DARK_GROUND : LIGHT_GROUND);
        pen.fillRect(0, 0, image.getWidth(), image.getHeight());
        pen.scale(1 / metresPerPixel, 1 / metresPerPixel);
        pen.translate(-box.west(), box.north());
        Bounds whole = map.info().bounds();
        pen.clip(new Rectangle2D.Double(whole.west(), -whole.north(), whole.width(), whole.depth()));

        Pyramid pyramid = map.info().pyramid();
        boolean doubles = look.doubled() && map.info().kind().equals(TopoMaps.KIND);
        int zoom = pyramid.zoomFor(metresPerPixel * STRETCH * (doubles ? 2 : 1));
        for (Pyramid.Cell cell : pyramid.over(box, whole, zoom)) {
            Optional<BaseMap.Tile> tile = map.tile(zoom, cell.x(), cell.y(), look);
            if (tile.isPresent()) {
                BufferedImage part = Images.decode(tile.get());
                Bounds square = pyramid.tile(zoom, cell.x(), cell.y());
                AffineTransform onto = AffineTransform.getTranslateInstance(square.west(), -square.north());
                onto.scale(square.width() / part.getWidth(), square.depth() / part.getHeight());
                pen.drawImage(part, onto, null);
            }
        }
        pen.dispose();
        return image;
    }

    private static int pixels(double metres, double metresPerPixel) {
        return (int) Math.max(1, Math.round(metres / metresPerPixel));
    }
}
