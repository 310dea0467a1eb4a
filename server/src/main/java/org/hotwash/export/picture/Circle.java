package org.hotwash.export.picture;

import java.awt.Shape;
import java.awt.geom.Ellipse2D;

/** A round symbol, or the room that any symbol takes. */
public record Circle(Xy at, double radius) {
    public Shape shape() {
        return new Ellipse2D.Double(at.x() - radius, at.y() - radius, 2 * radius, 2 * radius);
    }
}
