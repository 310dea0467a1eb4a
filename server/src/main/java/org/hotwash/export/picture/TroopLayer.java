package org.hotwash.export.picture;

import static java.util.Objects.requireNonNull;
import static org.hotwash.export.picture.Palette.faded;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.util.Comparator;
import java.util.List;
import org.hotwash.debrief.Debrief;

/** Everyone where they are: a dot for a soldier, and a hull for a vehicle. */
public record TroopLayer(Sheet sheet, Debrief debrief) {
    private static final double SOLDIER = 2.8;
    private static final double VEHICLE = 6;

    /** Each with its trail. The strength is their opacity. */
    public void draw(List<Troop> troops, double strength) {
        Frame frame = sheet.frame();
        List<Troop> shown = troops.stream()
                .filter(troop -> frame.shows(frame.at(troop.position()), VEHICLE))
                .sorted(Comparator.comparing(Troop::isVehicle))
                .toList();
        for (Troop troop : shown) {
            Path2D trail = Xy.line(troop.trail().stream().map(frame::at).toList());
            sheet.canvas().stroke(trail, faded(colourOf(troop), 0.45 * strength), 1.25);
        }
        for (Troop troop : shown) {
            Xy at = frame.at(troop.position());
            Shape symbol = troop.isVehicle() ? hull(at, troop.bearing()) : new Circle(at, SOLDIER).shape();
            sheet.solid(symbol, faded(colourOf(troop), strength));
        }
    }

    private static Shape hull(Xy at, int bearing) {
        Path2D hull = Xy.polygon(
                List.of(new Xy(0, -1.15), new Xy(0.65, -0.4), new Xy(0.65, 1), new Xy(-0.65, 1), new Xy(-0.65, -0.4)));
        AffineTransform onto = AffineTransform.getTranslateInstance(at.x(), at.y());
        onto.rotate(Math.toRadians(bearing));
        onto.scale(VEHICLE, VEHICLE);
        return onto.createTransformedShape(hull);
    }

    private Color colourOf(Troop troop) {
        return sheet.palette()
                .legible(debrief.sides()
                        .get(requireNonNull(troop.member().force()))
                        .colour());
    }
}
