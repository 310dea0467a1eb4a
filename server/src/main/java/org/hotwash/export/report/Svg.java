package org.hotwash.export.report;

import static org.hotwash.export.format.Html.escape;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.PathIterator;
import java.math.BigDecimal;
import java.util.Base64;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.hotwash.export.picture.Canvas;
import org.hotwash.export.picture.Xy;
import org.hotwash.terrain.BaseMap;

/** A canvas that becomes part of the page. {@code report.css} has what all its strokes and words share. */
final class Svg implements Canvas {
    /** Of the font's size. Widths are guessed, since only the browser has the font. */
    private static final double NARROW_LETTER = 0.32;

    private static final double LETTER = 0.58;
    private static final double WIDE_LETTER = 0.72;
    private static final double BOLD = 1.1;

    /** Most steps of a track are shorter, and would not be seen. */
    private static final double FINEST = 1;

    private final StringBuilder content = new StringBuilder();
    private final int width;
    private final int height;

    Svg(int width, int height) {
        this.width = width;
        this.height = height;
    }

    /** As {@code #rrggbb}, with the opacity after it unless it is solid. */
    static String hex(Color colour) {
        String solid = "#%06x".formatted(colour.getRGB() & 0xffffff);
        return colour.getAlpha() == 255 ? solid : solid + "%02x".formatted(colour.getAlpha());
    }

    /** Over the whole picture. */
    void image(BaseMap.Tile image) {
        content.append("<image width=\"%s\" height=\"%s\" preserveAspectRatio=\"none\" href=\"data:%s;base64,%s\"/>"
                .formatted(width, height, image.mediaType(), Base64.getEncoder().encodeToString(image.bytes())));
    }

    @Override
    public void fill(Shape shape, Color colour) {
        content.append("<path fill=\"%s\" d=\"%s\"/>".formatted(hex(colour), courseOf(shape)));
    }

    @Override
    public void stroke(Shape shape, Color colour, double thickness, float... dashes) {
        String pattern = IntStream.range(0, dashes.length)
                .mapToObj(index -> number(dashes[index]))
                .collect(Collectors.joining(" ", " stroke-dasharray=\"", "\""));
        content.append("<path stroke=\"%s\" stroke-width=\"%s\"%s d=\"%s\"/>"
                .formatted(hex(colour), number(thickness), dashes.length == 0 ? "" : pattern, courseOf(shape)));
    }

    @Override
    public void write(String words, Xy middle, Lettering lettering, Color colour, Color halo) {
        content.append("<text x=\"%s\" y=\"%s\" font-size=\"%s\"%s fill=\"%s\" stroke=\"%s\">%s</text>"
                .formatted(
                        number(middle.x()),
                        number(middle.y()),
                        number(lettering.size()),
                        lettering.bold() ? " font-weight=\"600\"" : "",
                        hex(colour),
                        hex(halo),
                        escape(words)));
    }

    @Override
    public double widthOf(String words, Lettering lettering) {
        return lettering.size()
                * (lettering.bold() ? BOLD : 1)
                * words.codePoints().mapToDouble(Svg::widthOf).sum();
    }

    private static double widthOf(int letter) {
        if (" ()[].,:;'’-fijlrtI".indexOf(letter) >= 0) {
            return NARROW_LETTER;
        } else if (Character.isIdeographic(letter) || "mwMW".indexOf(letter) >= 0) {
            return 1;
        }
        return Character.isUpperCase(letter) ? WIDE_LETTER : LETTER;
    }

    /** Without a description, it is hidden from screen readers. */
    String finish(String style, String description) {
        return "<svg class=\"%s\" viewBox=\"0 0 %s %s\" %s>%s</svg>"
                .formatted(
                        style,
                        width,
                        height,
                        description.isEmpty()
                                ? "aria-hidden=\"true\""
                                : "role=\"img\" aria-label=\"" + escape(description) + "\"",
                        content);
    }

    private static String courseOf(Shape shape) {
        StringBuilder course = new StringBuilder();
        double[] values = new double[6];
        Xy last = new Xy(0, 0);
        for (PathIterator path = shape.getPathIterator(null); !path.isDone(); path.next()) {
            int segment = path.currentSegment(values);
            if (segment == PathIterator.SEG_LINETO && last.distanceTo(new Xy(values[0], values[1])) < FINEST) {
                continue;
            }
            int points = segment == PathIterator.SEG_CLOSE ? 0 : Math.max(1, segment);
            course.append("MLQCZ".charAt(segment));
            for (int index = 0; index < 2 * points; index++) {
                course.append(index == 0 ? "" : " ").append(number(values[index]));
            }
            last = points == 0 ? last : new Xy(values[2 * points - 2], values[2 * points - 1]);
        }
        return course.toString();
    }

    private static String number(double value) {
        return BigDecimal.valueOf(Math.round(value * 10), 1)
                .stripTrailingZeros()
                .toPlainString();
    }
}
