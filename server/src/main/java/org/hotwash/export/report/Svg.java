package org.hotwash.export.report;

import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Collectors;
import org.hotwash.export.format.Html;

/** Builds the content of an SVG picture. Its looks come from classes in {@code report.css}; colours must be escaped. */
final class Svg {
    /** A point in the picture's own units, from its top left. */
    record Xy(double x, double y) {
        double distanceTo(Xy other) {
            return Math.hypot(x - other.x, y - other.y);
        }

        Xy moved(double right, double down) {
            return new Xy(x + right, y + down);
        }

        @Override
        public String toString() {
            return number(x) + " " + number(y);
        }
    }

    private final StringBuilder content = new StringBuilder();

    static String swatch(String colour) {
        return "<svg class=\"swatch\" viewBox=\"0 0 2 2\" aria-hidden=\"true\"><circle cx=\"1\" cy=\"1\" r=\"1\" fill=\""
                + colour + "\"/></svg>";
    }

    static String through(List<Xy> points) {
        return points.stream().map(Xy::toString).collect(Collectors.joining("L", "M", ""));
    }

    static String line(Xy from, Xy to) {
        return "M" + from + "L" + to;
    }

    /** The first of 1, 2, 5, 10, 20 and so on that is at least this. */
    static long roundStep(double least) {
        for (long power = 1; ; power *= 10) {
            for (int multiple : new int[] {1, 2, 5}) {
                if (power * multiple >= least) {
                    return power * multiple;
                }
            }
        }
    }

    Svg path(String style, String colour, String course) {
        return add("<path" + styled(style, colour) + " d=\"" + course + "\"/>");
    }

    Svg circle(String style, String colour, Xy at, double radius) {
        return add("<circle" + styled(style, colour) + " cx=\"" + number(at.x()) + "\" cy=\"" + number(at.y())
                + "\" r=\"" + radius + "\"/>");
    }

    Svg text(String style, String colour, Xy at, String text) {
        return add("<text" + styled(style, colour) + " x=\"" + number(at.x()) + "\" y=\"" + number(at.y()) + "\">"
                + Html.escape(text) + "</text>");
    }

    Svg badge(Xy at, int number, double radius) {
        return circle("badge", "", at, radius).text("badge-text", "", at, Integer.toString(number));
    }

    Svg add(String markup) {
        content.append(markup);
        return this;
    }

    String picture(String style, int width, int height, String description) {
        return "<svg class=\"" + style + "\" viewBox=\"0 0 " + width + " " + height + "\" role=\"img\" aria-label=\""
                + Html.escape(description) + "\">" + content + "</svg>";
    }

    private static String styled(String style, String colour) {
        return " class=\"" + style + (colour.isEmpty() ? "\"" : "\" color=\"" + colour + "\"");
    }

    private static String number(double value) {
        return BigDecimal.valueOf(Math.round(value * 10), 1)
                .stripTrailingZeros()
                .toPlainString();
    }
}
