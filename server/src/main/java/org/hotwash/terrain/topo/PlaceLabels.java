package org.hotwash.terrain.topo;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.Images;
import org.hotwash.terrain.PlaceName;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Writes place names into tiles, for a viewer that draws none itself. On a machine without fonts it writes nothing. */
public final class PlaceLabels {
    private static final Logger LOG = LoggerFactory.getLogger(PlaceLabels.class);
    private static final Map<String, Integer> SHOWN_UP_TO_METRES_PER_PIXEL =
            Map.of("city", 200, "town", 40, "village", 20);
    private static final int OTHERS_UP_TO_METRES_PER_PIXEL = 8;

    private record Name(PlaceName place, Shape outline) {}

    private final List<Name> names = new ArrayList<>();

    public PlaceLabels(List<PlaceName> places) {
        try {
            FontRenderContext smooth = new FontRenderContext(null, true, true);
            for (PlaceName place : places) {
                boolean settled = SHOWN_UP_TO_METRES_PER_PIXEL.containsKey(place.kind());
                Font font = new Font(Font.SANS_SERIF, settled ? Font.BOLD : Font.ITALIC, settled ? 13 : 11);
                names.add(new Name(
                        place, font.createGlyphVector(smooth, place.name()).getOutline()));
            }
        } catch (RuntimeException | LinkageError | InternalError noFonts) {
            LOG.warn(
                    "The exported map has no place names, since Java finds no fonts here. Install fontconfig and a font to get them");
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
