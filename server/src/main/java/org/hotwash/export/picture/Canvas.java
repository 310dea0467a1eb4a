package org.hotwash.export.picture;

import java.awt.Color;
import java.awt.Shape;

/** What a picture is drawn on, from the bottom up. Colours may be translucent. */
public interface Canvas {
    /** How words are written. The size is the font's, in the picture's units. */
    record Lettering(double size, boolean bold) {}

    void fill(Shape shape, Color colour);

    /** With round caps and joins. The dashes are the lengths of line and gap in turn. */
    void stroke(Shape shape, Color colour, double width, float... dashes);

    /** One line around a middle, over a halo that parts it from the map. */
    void write(String words, Xy middle, Lettering lettering, Color colour, Color halo);

    double widthOf(String words, Lettering lettering);
}
