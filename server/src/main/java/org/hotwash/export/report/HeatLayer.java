package org.hotwash.export.report;

import java.awt.Color;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import org.hotwash.debrief.HeatMaps;
import org.hotwash.export.picture.Frame;
import org.hotwash.export.picture.MapKey;
import org.hotwash.export.picture.Sheet;
import org.hotwash.export.picture.Xy;

/** A heat map, in squares large enough to see. */
record HeatLayer(Report report, Sheet sheet, MapKey key) {
    /** The player's ramp, from least to most. */
    private static final List<Integer> RAMP = List.of(0x707b3fd0, 0xa8d6408a, 0xccf5803c, 0xe6ffe066);

    private static final double LEAST_SQUARE = 12;

    /** A few squares hold most of the time and fire. On a straight scale nothing else would show. */
    private static final double CONTRAST = 0.5;

    private record Square(int column, int row) {}

    /** The choice is a link's {@code heat}: a measure, and after a dot perhaps {@code all} or the index of a side. */
    void draw(String choice, IntPredicate shown) throws IOException {
        String[] parts = (choice + ".").split("\\.", -1);
        List<HeatMaps.Layer> layers = report.input().heat().get().layers().stream()
                .filter(layer -> layer.measure().name().equalsIgnoreCase(parts[0]))
                .filter(layer -> parts[1].isEmpty()
                        ? shown.test(layer.force())
                        : List.of("all", Integer.toString(layer.force())).contains(parts[1]))
                .toList();
        if (layers.isEmpty()) {
            key.note(report.wording().text("heat.empty"));
            return;
        }
        Frame frame = sheet.frame();
        int cells = (int)
                Math.ceil(LEAST_SQUARE / frame.unitsPerMetre() / layers.get(0).cellMetres());
        double metres = (double) cells * layers.get(0).cellMetres();
        Map<Square, Long> sums = new LinkedHashMap<>();
        layers.stream()
                .flatMap(layer -> layer.cells().stream())
                .forEach(cell -> sums.merge(
                        new Square(Math.floorDiv(cell[0], cells), Math.floorDiv(cell[1], cells)),
                        (long) cell[2],
                        Long::sum));
        double most = sums.values().stream().reduce(1L, Math::max);
        double side = metres * frame.unitsPerMetre();
        List<Path2D> levels =
                RAMP.stream().<Path2D>map(colour -> new Path2D.Double()).toList();
        sums.forEach((square, sum) -> {
            Xy corner = frame.at(square.column() * metres, (square.row() + 1) * metres);
            if (frame.shows(corner, side)) {
                int level = Math.min(RAMP.size() - 1, (int) (RAMP.size() * Math.pow(sum / most, CONTRAST)));
                levels.get(level).append(new Rectangle2D.Double(corner.x(), corner.y(), side, side), false);
            }
        });
        List<Color> colours = RAMP.stream().map(argb -> new Color(argb, true)).toList();
        for (int level = 0; level < colours.size(); level++) {
            sheet.canvas().fill(levels.get(level), colours.get(level));
        }
        String sides = layers.stream()
                .map(layer -> report.debrief().nameOf(layer.force()))
                .collect(Collectors.joining(", "));
        String measure = report.wording().text(nameOf(layers.get(0).measure()));
        key.ramp(report.wording().text("report.key.heat", Map.of("measure", measure, "sides", sides)), colours);
    }

    private static String nameOf(HeatMaps.Measure measure) {
        return switch (measure) {
            case DEATHS -> "heat.measure.deaths";
            case FIRE -> "heat.measure.fire";
            case PRESENCE -> "heat.measure.presence";
        };
    }
}
