package org.hotwash.export.report;

import java.awt.geom.Rectangle2D;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hotwash.debrief.Charts;
import org.hotwash.debrief.Phase;
import org.hotwash.export.format.Html;
import org.hotwash.export.picture.Canvas;
import org.hotwash.export.picture.Palette;
import org.hotwash.export.picture.Surroundings;
import org.hotwash.export.picture.Xy;
import org.jspecify.annotations.Nullable;

/** One line for each side over time, with the phases behind them. */
final class Chart {
    /** What it shows. Its name is that of a link's {@code chart}. */
    enum Measure {
        STRENGTH("chart.overTime.strength", Charts.Lines::strength),
        LOSSES("chart.overTime.losses", Charts.Lines::losses),
        SHOTS("chart.overTime.shots", Charts.Lines::shots);

        private final String titleId;

        @SuppressWarnings("ImmutableEnumChecker")
        private final Function<Charts.Lines, @Nullable List<Integer>> values;

        Measure(String titleId, Function<Charts.Lines, @Nullable List<Integer>> values) {
            this.titleId = titleId;
            this.values = values;
        }
    }

    private record Line(int force, List<Integer> values) {
        int last() {
            return values.get(values.size() - 1);
        }
    }

    private static final int WIDTH = 440;
    private static final int HEIGHT = 240;
    private static final double LEFT = 36;
    private static final double RIGHT = WIDTH - 34;
    private static final double TOP = 22;
    private static final double BOTTOM = HEIGHT - 22;
    private static final double LINE_OF_TEXT = 13;
    private static final List<Integer> MINUTE_STEPS = List.of(1, 2, 5, 10, 15, 30, 60);
    private static final Canvas.Lettering TICK = new Canvas.Lettering(12, false);
    private static final Canvas.Lettering STRONG = new Canvas.Lettering(12, true);
    private static final Palette PALETTE = Palette.LIGHT;

    private final Svg svg = new Svg(WIDTH, HEIGHT);
    private final Report report;
    private final List<Double> seconds;
    private final List<Line> lines;
    private final double firstSeconds;
    private final double lastSeconds;
    private final long step;
    private final long top;

    private Chart(Report report, List<Line> lines) {
        this.report = report;
        this.lines = lines;
        seconds = report.debrief().charts().seconds();
        firstSeconds = seconds.get(0);
        lastSeconds = Math.max(firstSeconds + 1, seconds.get(seconds.size() - 1));
        int most = lines.stream().flatMap(line -> line.values().stream()).reduce(1, Math::max);
        step = Surroundings.roundStep(most / 5.0);
        top = (most + step - 1) / step * step;
    }

    /** Empty where the recording has nothing to chart. */
    static String figure(Report report, Measure measure) {
        List<Line> lines = report.debrief().charts().sides().stream()
                .flatMap(side -> Stream.ofNullable(measure.values.apply(side)).map(all -> new Line(side.force(), all)))
                .toList();
        if (report.debrief().charts().seconds().size() < 2
                || lines.stream().flatMap(line -> line.values().stream()).allMatch(value -> value == 0)) {
            return "";
        }
        Chart chart = new Chart(report, lines);
        chart.phases();
        chart.axes();
        chart.lines();
        String title = report.wording().text(measure.titleId);
        String legend = lines.stream()
                .map(line -> "<span>" + report.swatch(line.force())
                        + Html.escape(report.debrief().nameOf(line.force())) + "</span>")
                .collect(Collectors.joining());
        return "<figure><figcaption><b>" + Html.escape(title) + "</b>" + legend + "</figcaption>"
                + chart.svg.finish("chart", title) + "</figure>\n";
    }

    private void phases() {
        List<Phase> phases = report.debrief().phases();
        for (int index = 0; phases.size() > 1 && index < phases.size(); index++) {
            double left = at(phases.get(index).startSeconds(), 0).x();
            double width = at(phases.get(index).endSeconds(), 0).x() - left;
            if (index % 2 == 0) {
                svg.fill(new Rectangle2D.Double(left, 0, width, BOTTOM), Palette.faded(PALETTE.text(), 0.05));
            }
            String name = report.wording().text("report.phase", Map.of("number", index + 1));
            boolean fits = svg.widthOf(name, TICK) < width;
            write(fits ? name : report.text().number(index + 1), new Xy(left + width / 2, 10));
        }
    }

    private void axes() {
        for (long value = 0; value <= top; value += step) {
            svg.stroke(
                    Xy.line(at(firstSeconds, value), at(lastSeconds, value)), Palette.faded(PALETTE.text(), 0.13), 1);
            String figure = Long.toString(value);
            write(figure, at(firstSeconds, value).moved(-5 - svg.widthOf(figure, TICK) / 2, 0));
        }
        long minutes = MINUTE_STEPS.stream()
                .filter(each -> each * 60 * 6 >= lastSeconds - firstSeconds)
                .map(Long::valueOf)
                .findFirst()
                .orElse(60 * Surroundings.roundStep((lastSeconds - firstSeconds) / 3600 / 6));
        for (long minute = minutes * (long) Math.ceil(firstSeconds / 60 / minutes);
                minute * 60 <= lastSeconds;
                minute += minutes) {
            write(ReportText.elapsed(minute * 60.0), at(minute * 60.0, 0).moved(0, 13));
        }
    }

    /** From the lowest end up, so that the figures at the ends can make way for each other. */
    private void lines() {
        double free = BOTTOM;
        for (Line line :
                lines.stream().sorted(Comparator.comparingInt(Line::last)).toList()) {
            List<Xy> points = IntStream.range(0, line.values().size())
                    .mapToObj(index -> at(seconds.get(index), line.values().get(index)))
                    .toList();
            String figure = Integer.toString(line.last());
            Xy label = new Xy(
                    RIGHT + 5 + svg.widthOf(figure, STRONG) / 2,
                    Math.min(free, at(0, line.last()).y()));
            svg.stroke(Xy.line(points), report.colourOf(line.force()), 2);
            svg.write(figure, label, STRONG, report.colourOf(line.force()), PALETTE.outline());
            free = label.y() - LINE_OF_TEXT;
        }
    }

    private void write(String words, Xy middle) {
        svg.write(words, middle, TICK, PALETTE.faintText(), Palette.faded(PALETTE.outline(), 0));
    }

    private Xy at(double time, long value) {
        return new Xy(
                LEFT + (RIGHT - LEFT) * (time - firstSeconds) / (lastSeconds - firstSeconds),
                BOTTOM - (BOTTOM - TOP) * value / top);
    }
}
