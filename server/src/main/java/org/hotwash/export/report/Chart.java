package org.hotwash.export.report;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.hotwash.debrief.Charts;
import org.hotwash.export.format.Html;
import org.hotwash.export.report.Svg.Xy;

/** One line for each side over time, with the main engagements marked at their height. */
final class Chart {
    private static final int WIDTH = 440;
    private static final int HEIGHT = 250;
    private static final double LEFT = 36;
    private static final double RIGHT = WIDTH - 34;
    private static final double TOP = 26;
    private static final double BOTTOM = HEIGHT - 22;
    private static final double LINE_OF_TEXT = 13;
    private static final List<Integer> MINUTE_STEPS = List.of(1, 2, 5, 10, 15, 30, 60);

    private final Svg svg = new Svg();
    private final Report report;
    private final Charts charts;
    private final Function<Charts.Lines, List<Integer>> measure;
    private final double firstSeconds;
    private final double lastSeconds;
    private final long step;
    private final long top;

    Chart(Report report, Function<Charts.Lines, List<Integer>> measure) {
        this.report = report;
        this.measure = measure;
        charts = report.debrief().charts();
        firstSeconds = charts.seconds().get(0);
        lastSeconds =
                Math.max(firstSeconds + 1, charts.seconds().get(charts.seconds().size() - 1));
        int most = charts.sides().stream()
                .flatMap(side -> measure.apply(side).stream())
                .reduce(1, Math::max);
        step = Svg.roundStep(most / 5.0);
        top = (most + step - 1) / step * step;
    }

    /** The title and the description are ids of messages. */
    String draw(String title, String description, List<Report.Chapter> chapters) {
        axes();
        double free = 0;
        for (Report.Chapter chapter : chapters) {
            Xy foot = at(
                    Math.max(firstSeconds, Math.min(lastSeconds, chapter.item().peakSeconds())), 0);
            Xy head = new Xy(Math.max(foot.x(), free), 9);
            svg.path("marker", "", Svg.through(List.of(foot, new Xy(foot.x(), TOP), head)))
                    .badge(head, chapter.number(), 8);
            free = head.x() + 17;
        }
        lines();
        String legend = charts.sides().stream()
                .map(side -> "<span>" + Svg.swatch(report.colourOf(side.force()))
                        + Html.escape(report.debrief().nameOf(side.force())) + "</span>")
                .collect(Collectors.joining());
        return "<section><h2>" + Html.escape(report.wording().text(title)) + "</h2><figure>"
                + svg.picture("chart", WIDTH, HEIGHT, report.wording().text(description)) + "<figcaption>" + legend
                + "</figcaption></figure></section>\n";
    }

    private void axes() {
        for (long value = 0; value <= top; value += step) {
            svg.path("rule", "", Svg.line(at(firstSeconds, value), at(lastSeconds, value)))
                    .text("tick end", "", at(0, value).moved(-6, 0), Long.toString(value));
        }
        long minutes = MINUTE_STEPS.stream()
                .filter(each -> each * 60 * 6 >= lastSeconds - firstSeconds)
                .map(Long::valueOf)
                .findFirst()
                .orElse(60 * Svg.roundStep((lastSeconds - firstSeconds) / 3600 / 6));
        for (long minute = minutes * (long) Math.ceil(firstSeconds / 60 / minutes);
                minute * 60 <= lastSeconds;
                minute += minutes) {
            svg.text(
                    "tick",
                    "",
                    at(minute * 60.0, 0).moved(0, 13),
                    String.format(Locale.ROOT, "%d:%02d", minute / 60, minute % 60));
        }
    }

    /** From the lowest end up, so that the figures at the ends can make way for each other. */
    private void lines() {
        double free = BOTTOM;
        for (Charts.Lines side : charts.sides().stream()
                .sorted(Comparator.comparingInt(this::last))
                .toList()) {
            List<Integer> values = measure.apply(side);
            List<Xy> points = IntStream.range(0, values.size())
                    .mapToObj(index -> at(charts.seconds().get(index), values.get(index)))
                    .toList();
            Xy label = new Xy(RIGHT + 5, Math.min(free, at(0, last(side)).y()));
            svg.path("series", report.colourOf(side.force()), Svg.through(points))
                    .text("last", report.colourOf(side.force()), label, Integer.toString(last(side)));
            free = label.y() - LINE_OF_TEXT;
        }
    }

    private int last(Charts.Lines side) {
        return measure.apply(side).get(charts.seconds().size() - 1);
    }

    private Xy at(double seconds, long value) {
        return new Xy(
                LEFT + (RIGHT - LEFT) * (seconds - firstSeconds) / (lastSeconds - firstSeconds),
                BOTTOM - (BOTTOM - TOP) * value / top);
    }
}
