package org.hotwash.export.picture;

import java.awt.Color;
import java.awt.geom.Path2D;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.hotwash.messages.Wording;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.GridSystem;
import org.hotwash.terrain.PlaceName;
import org.jspecify.annotations.Nullable;

/** What tells a reader where a picture lies and how large it is: the grid, the scale and the names of places. */
public record Surroundings(Sheet sheet, Wording wording) {
    private static final Canvas.Lettering SMALL = new Canvas.Lettering(12, false);
    private static final Canvas.Lettering SETTLEMENT = new Canvas.Lettering(13, true);
    private static final List<String> PLACE_KINDS = List.of("local", "water", "hill", "village", "town", "city");
    private static final int MOST_PLACES = 14;
    private static final double LEAST_SQUARE = 70;

    /** The first of 1, 2, 5, 10, 20 and so on that is at least this. */
    public static long roundStep(double least) {
        for (long power = 1; ; power *= 10) {
            for (int multiple : new int[] {1, 2, 5}) {
                if (power * multiple >= least) {
                    return power * multiple;
                }
            }
        }
    }

    /** It goes under all else. Its lines have figures only where the game's own grid is known. */
    public void grid(@Nullable GridSystem known) {
        GridSystem grid = known == null ? GridSystem.USUAL : known;
        Frame frame = sheet.frame();
        Bounds ground = frame.ground();
        Color ink = sheet.palette().faintText();
        double step = 100.0 * roundStep(LEAST_SQUARE / frame.unitsPerMetre() / 100);
        Path2D lines = new Path2D.Double();
        for (double east = firstLine(ground.west(), grid.east(), step); east < ground.east(); east += step) {
            Xy top = frame.at(east, ground.north());
            lines.append(Xy.line(top, top.moved(0, frame.height())), false);
            if (known != null) {
                String figures = grid.reference(east + 1, 0).split(" ", -1)[0];
                sheet.labels().writeIfFree(figures, top.moved(14, 0), SMALL, ink, 11);
            }
        }
        for (double north = firstLine(ground.south(), grid.north(), step); north < ground.north(); north += step) {
            Xy left = frame.at(ground.west(), north);
            lines.append(Xy.line(left, left.moved(frame.width(), 0)), false);
            if (known != null) {
                // A line is named for the square that begins at it.
                int into = grid.southward() ? -1 : 1;
                String figures = grid.reference(0, north + into).split(" ", -1)[1];
                sheet.labels().writeIfFree(figures, left.moved(17, 0), SMALL, ink, -9.0 * into);
            }
        }
        sheet.canvas().stroke(lines, Palette.faded(sheet.palette().text(), 0.13), 1);
    }

    private static double firstLine(double edge, double origin, double step) {
        return origin + Math.ceil((edge - origin) / step) * step;
    }

    /** In the bottom right corner. */
    public void scale() {
        Frame frame = sheet.frame();
        long metres = roundStep(50 / frame.unitsPerMetre());
        double length = metres * frame.unitsPerMetre();
        Xy right = new Xy(frame.width() - 14, frame.height() - 12);
        Path2D bar = Xy.line(right.moved(-length, -5), right.moved(-length, 0), right, right.moved(0, -5));
        sheet.cased(bar, sheet.palette().text(), 1.5);
        sheet.labels().keepOff(bar);
        String words = metres < 1000
                ? wording.text("report.metres", Map.of("metres", metres))
                : wording.text("report.wholeKilometres", Map.of("kilometres", metres / 1000));
        sheet.labels()
                .write(
                        words,
                        right.moved(-length / 2, -11),
                        SMALL,
                        sheet.palette().text());
    }

    /** They come last, the greatest first, as far as there is room. */
    public void places(List<PlaceName> places) {
        places(places, "");
    }

    /** Those that the words beside the picture mention come first, and get a plate if symbols lie over them. */
    public void places(List<PlaceName> places, String words) {
        List<PlaceName> shown = places.stream()
                .filter(place -> sheet.frame().ground().contains(place.east(), place.north()))
                .sorted(Comparator.comparing((PlaceName place) -> !words.contains(place.name()))
                        .thenComparingInt(place -> -PLACE_KINDS.indexOf(place.kind())))
                .limit(MOST_PLACES)
                .toList();
        for (PlaceName place : shown) {
            boolean mentioned = words.contains(place.name());
            boolean settled = PLACE_KINDS.indexOf(place.kind()) >= PLACE_KINDS.indexOf("village");
            String name = Labels.shortened(place.name());
            Xy at = sheet.frame().at(place.east(), place.north());
            Color ink = sheet.palette().text();
            if (!sheet.labels().writeIfFree(name, at, settled || mentioned ? SETTLEMENT : SMALL, ink, 0, -18, 18)
                    && mentioned) {
                sheet.labels().plate(name, ink, List.of(new Circle(at, 0)), 44);
            }
        }
    }
}
