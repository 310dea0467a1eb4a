package org.hotwash.export.picture;

import static org.hotwash.export.picture.Palette.faded;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;

/**
 * One map picture being drawn, with the strokes that all its layers share. Sizes are those of the player's pixels, so a
 * picture that is shown small should have few units.
 */
public record Sheet(Canvas canvas, Frame frame, Palette palette, Labels labels) {
    public Sheet(Canvas canvas, Frame frame, Palette palette) {
        this(canvas, frame, palette, new Labels(canvas, frame, palette));
    }

    /** Fills a symbol within an outline that is as opaque as its colour. Words avoid it. */
    public void solid(Shape symbol, Color colour) {
        canvas.stroke(symbol, faded(palette.outline(), colour.getAlpha() / 255.0), 1.6);
        canvas.fill(symbol, colour);
        labels.avoid(symbol);
    }

    /** Strokes a shape over a casing, which parts it from any map. */
    public void cased(Shape shape, Color colour, double width, float... dashes) {
        canvas.stroke(shape, faded(palette.outline(), 0.8), width + 2.5, dashes);
        canvas.stroke(shape, colour, width, dashes);
    }

    /** Where a vehicle was destroyed. */
    public void wreck(Xy at, double reach, Color colour) {
        cased(new Rectangle2D.Double(at.x() - reach, at.y() - reach, 2 * reach, 2 * reach), colour, 1.5);
        cross(at, reach - 3.5, colour);
    }

    /** Where someone died. */
    public void cross(Xy at, double reach, Color colour) {
        Path2D cross = Xy.line(at.moved(-reach, -reach), at.moved(reach, reach));
        cross.append(Xy.line(at.moved(reach, -reach), at.moved(-reach, reach)), false);
        cased(cross, colour, 1 + reach / 3);
    }
}
