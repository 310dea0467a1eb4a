package org.hotwash.export.picture;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import org.hotwash.terrain.Typeface;

/** Draws into an image, with a pen that is scaled to the picture's units. */
public record RasterCanvas(Graphics2D pen) implements Canvas {
    private static final double HALO = 3;

    public static Typeface faceOf(Lettering lettering) {
        return lettering.bold() ? Typeface.BOLD : Typeface.REGULAR;
    }

    @Override
    public void fill(Shape shape, Color colour) {
        pen.setColor(colour);
        pen.fill(shape);
    }

    @Override
    public void stroke(Shape shape, Color colour, double width, float... dashes) {
        pen.setColor(colour);
        pen.setStroke(new BasicStroke(
                (float) width,
                BasicStroke.CAP_ROUND,
                BasicStroke.JOIN_ROUND,
                1,
                dashes.length == 0 ? null : dashes,
                0));
        pen.draw(shape);
    }

    @Override
    public void write(String words, Xy middle, Lettering lettering, Color colour, Color halo) {
        Path2D letters = faceOf(lettering).outlineOf(words, lettering.size());
        letters.transform(AffineTransform.getTranslateInstance(middle.x() - widthOf(words, lettering) / 2, middle.y()));
        if (halo.getAlpha() > 0) {
            stroke(letters, halo, HALO);
        }
        fill(letters, colour);
    }

    @Override
    public double widthOf(String words, Lettering lettering) {
        return faceOf(lettering).widthOf(words, lettering.size());
    }
}
