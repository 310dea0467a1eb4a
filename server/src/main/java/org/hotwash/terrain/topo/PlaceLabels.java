package org.hotwash.terrain.topo;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.Images;
import org.hotwash.terrain.PlaceName;
import org.hotwash.terrain.Typeface;

/** Writes place names into tiles, for a viewer that draws none itself. */
public final class PlaceLabels {
    private static final Map<String, Integer> SHOWN_UP_TO_METRES_PER_PIXEL =
            Map.of("city", 200, "town", 40, "village", 20);
    private static final int OTHERS_UP_TO_METRES_PER_PIXEL = 8;

    private record Name(PlaceName place, Shape outline) {}

    private final List<Name> names = new ArrayList<>();

    public PlaceLabels(List<PlaceName> places) {
        for (PlaceName place : places) {
            boolean settled = SHOWN_UP_TO_METRES_PER_PIXEL.containsKey(place.kind());
            Typeface face = settled ? Typeface.BOLD : Typeface.REGULAR;
            if (face.canWrite(place.name())) {
                names.add(new Name(place, face.outlineOf(place.name(), settled ? 13 : 11)));
            }
        }
    }

    public void write(BufferedImage image, Bounds square) {
        TileCanvas canvas =
                new TileCanvas(square.west(), square.north(), square.width() / image.getWidth(), image.getWidth(), 1);
        Graphics2D pen = Images.pen(image);
        pen.setStroke(new BasicStroke(3, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        for (Name name : names) {
            Rectangle2D extent = name.outline.getBounds2D();
            double x = canvas.x(name.place.east()) - extent.getCenterX();
            double y = canvas.y(name.place.north()) - extent.getCenterY();
            boolean shown = canvas.metresPerPixel()
                    <= SHOWN_UP_TO_METRES_PER_PIXEL.getOrDefault(name.place.kind(), OTHERS_UP_TO_METRES_PER_PIXEL);
            if (shown && extent.intersects(-x - 2, -y - 2, canvas.side() + 4, canvas.side() + 4)) {
                Shape letters = AffineTransform.getTranslateInstance(x, y).createTransformedShape(name.outline);
                pen.setColor(new Color(Palette.LIGHT.lowland()));
                pen.draw(letters);
                pen.setColor(Color.DARK_GRAY);
                pen.fill(letters);
            }
        }
        pen.dispose();
    }
}
