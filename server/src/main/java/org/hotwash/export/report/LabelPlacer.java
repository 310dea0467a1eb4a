package org.hotwash.export.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.hotwash.export.report.Svg.Xy;
import org.locationtech.jts.geom.Envelope;

/** Finds room on a map for words, first come first served. Widths are guessed, since only the browser has the font. */
final class LabelPlacer {
    private static final double LETTER_WIDTH = 7.6;
    private static final double HEIGHT = 17;

    private final List<Envelope> taken = new ArrayList<>();

    void reserve(Xy middle, double width, double height) {
        taken.add(box(middle, width, height));
    }

    void reserve(Xy middle, String text) {
        reserve(middle, text.length() * LETTER_WIDTH, HEIGHT);
    }

    /** The middle for a text, at the first of these distances below the point that is free. */
    Optional<Xy> place(Xy point, String text, double... drops) {
        double width = text.length() * LETTER_WIDTH;
        for (double drop : drops) {
            Xy middle = point.moved(0, drop);
            Envelope box = box(middle, width, HEIGHT);
            if (new Envelope(0, MapFrame.WIDTH, 0, MapFrame.HEIGHT).contains(box)
                    && taken.stream().noneMatch(box::intersects)) {
                taken.add(box);
                return Optional.of(middle);
            }
        }
        return Optional.empty();
    }

    private static Envelope box(Xy middle, double width, double height) {
        return new Envelope(
                middle.x() - width / 2, middle.x() + width / 2, middle.y() - height / 2, middle.y() + height / 2);
    }
}
