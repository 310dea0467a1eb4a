package org.hotwash.export.report;

import static java.util.Objects.requireNonNullElse;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.hotwash.debrief.Debrief;
import org.hotwash.export.picture.Canvas;
import org.hotwash.export.picture.Circle;
import org.hotwash.export.picture.Frame;
import org.hotwash.export.picture.Labels;
import org.hotwash.export.picture.MapKey;
import org.hotwash.export.picture.Palette;
import org.hotwash.export.picture.Sheet;
import org.hotwash.export.picture.Xy;
import org.hotwash.mission.Detail;
import org.hotwash.recording.Series;
import org.hotwash.review.Drawing;
import org.jspecify.annotations.Nullable;

/** What people have put on the map: the review's drawings, and the plan, which is dashed so that it is not taken for fact. */
final class Annotations {
    private static final float[] PLAN_DASHES = {9, 8};
    private static final Canvas.Lettering INK = new Canvas.Lettering(15, true);
    private static final Canvas.Lettering MARKER = new Canvas.Lettering(12, false);
    private static final double RING = 7;

    /** In one picture, of the drawings and again of the markers. Each counts for some more than its points. */
    private static final int MOST_POINTS = 2_000;

    private static final int POINTS_A_SHAPE = 10;

    private final Report report;
    private @Nullable List<Detail.Marker> briefing;

    Annotations(Report report) {
        this.report = report;
    }

    /** The briefing's markers, if the step lays them over. */
    void drawUnder(Sheet sheet, StepView view, MapKey key) throws IOException {
        List<Detail.Marker> markers = briefed(sheet.frame(), view);
        for (Detail.Marker marker : fitting(markers, each -> each.points().size(), key)) {
            Shape outline = outlineOf(marker, sheet.frame());
            float[] dashes = marker.shape().equals("icon") ? new float[] {3, 4} : PLAN_DASHES;
            sheet.cased(outline, sheet.palette().legible(marker.colour()), 1.5, dashes);
            String time = ReportText.elapsed(report.secondsOf(report.outline().briefingMs()));
            key.line(report.wording().text("plan.keyWithMarkers", Map.of("time", time)), 1.5, PLAN_DASHES);
        }
    }

    /** The drawings of the step's time, the drawn plan if the step lays it over, and the markers' names. */
    void drawOver(Sheet sheet, StepView view, MapKey key) throws IOException {
        Frame frame = sheet.frame();
        List<Drawing> drawings = report.notes().drawings().stream()
                .filter(drawing ->
                        drawing.plan() ? laysOver(view, "drawn") : view.overlaps(drawing.fromMs(), drawing.toMs()))
                .filter(drawing -> touches(Xy.line(pointsOf(drawing, frame)), frame))
                .toList();
        for (Drawing drawing : fitting(drawings, each -> each.points().size(), key)) {
            draw(drawing, sheet);
            if (drawing.plan()) {
                key.line(report.wording().text("plan.part.drawn"), 3, PLAN_DASHES);
            }
        }
        for (Detail.Marker marker : briefed(frame, view)) {
            if (!marker.text().isBlank()) {
                Rectangle2D room = outlineOf(marker, frame).getBounds2D();
                Xy middle = new Xy(room.getCenterX(), room.getCenterY());
                Color colour = sheet.palette().legibleText(marker.colour());
                sheet.labels().writeIfFree(Labels.shortened(marker.text()), middle, MARKER, colour, 16, -16);
            }
        }
    }

    private static boolean laysOver(StepView view, String part) {
        return Arrays.asList(view.step().parameter("plan").orElse("").split("\\.", -1))
                .contains(part);
    }

    /** The first, as many as a picture holds. The key tells of the rest. */
    private <T> List<T> fitting(List<T> all, Function<T, Integer> points, MapKey key) {
        int count = 0;
        for (int room = MOST_POINTS; count < all.size() && room > 0; count++) {
            room -= POINTS_A_SHAPE + points.apply(all.get(count));
        }
        if (count < all.size()) {
            key.note(report.counted("report.key.leftOut", all.size() - count));
        }
        return all.subList(0, count);
    }

    /** Its colours are bright, so it goes over a dark outline. */
    private void draw(Drawing drawing, Sheet sheet) {
        List<Xy> points = pointsOf(drawing, sheet.frame());
        Color colour = new Color(drawing.colour().rgb());
        Color outline = Palette.DARK.outline();
        if (drawing.shape() == Drawing.Shape.TEXT) {
            String words = drawing.plan()
                    ? report.wording().text("plan.words", Map.of("text", drawing.text()))
                    : drawing.text();
            sheet.labels().write(words, points.get(0), INK, colour, outline);
            return;
        }
        Path2D course = drawing.shape() == Drawing.Shape.AREA ? Xy.polygon(points) : Xy.line(points);
        if (drawing.shape() == Drawing.Shape.AREA) {
            sheet.canvas().fill(course, Palette.faded(colour, 0.2));
        }
        float[] dashes = drawing.plan() ? PLAN_DASHES : new float[0];
        sheet.canvas().stroke(course, outline, 5.5, dashes);
        sheet.canvas().stroke(course, colour, 3, dashes);
        if (drawing.shape() == Drawing.Shape.ARROW) {
            Xy head = points.get(1);
            double back = Math.atan2(points.get(0).y() - head.y(), points.get(0).x() - head.x());
            Shape barbs = Xy.line(
                    head.moved(15 * Math.cos(back - 0.5), 15 * Math.sin(back - 0.5)),
                    head,
                    head.moved(15 * Math.cos(back + 0.5), 15 * Math.sin(back + 0.5)));
            sheet.canvas().stroke(barbs, outline, 5.5);
            sheet.canvas().stroke(barbs, colour, 3);
        }
    }

    private static List<Xy> pointsOf(Drawing drawing, Frame frame) {
        return drawing.points().stream()
                .map(point -> frame.at(point.east(), point.north()))
                .toList();
    }

    private static boolean touches(Shape shape, Frame frame) {
        Rectangle2D room = shape.getBounds2D();
        return room.getMaxX() >= 0
                && room.getMinX() <= frame.width()
                && room.getMaxY() >= 0
                && room.getMinY() <= frame.height();
    }

    private static Shape outlineOf(Detail.Marker marker, Frame frame) {
        Xy at = frame.at(marker.position());
        if (marker.shape().equals("line") && !marker.points().isEmpty()) {
            return Xy.line(
                    marker.points().stream().limit(MOST_POINTS).map(frame::at).toList());
        } else if (!List.of("ellipse", "rectangle").contains(marker.shape())) {
            return new Circle(at, RING).shape();
        }
        double across = Math.abs(requireNonNullElse(marker.width(), 0) / 100.0) * frame.unitsPerMetre();
        double up = Math.abs(requireNonNullElse(marker.height(), 0) / 100.0) * frame.unitsPerMetre();
        AffineTransform onto = AffineTransform.getTranslateInstance(at.x(), at.y());
        onto.rotate(Math.toRadians(marker.bearing()));
        return onto.createTransformedShape(
                marker.shape().equals("ellipse")
                        ? new Ellipse2D.Double(-across, -up, 2 * across, 2 * up)
                        : new Rectangle2D.Double(-across, -up, 2 * across, 2 * up));
    }

    /** Those in the picture that the step's side saw. */
    private List<Detail.Marker> briefed(Frame frame, StepView view) throws IOException {
        if (!laysOver(view, "briefing")) {
            return List.of();
        }
        List<Debrief.Force> sides = report.debrief().sides();
        Set<String> hidden = IntStream.range(0, sides.size())
                .filter(force -> !view.shows(force))
                .mapToObj(sides::get)
                .flatMap(side -> side.factions().stream())
                .collect(Collectors.toSet());
        return briefing().stream()
                .filter(marker -> marker.faction().isEmpty() || !hidden.contains(marker.faction()))
                .filter(marker -> touches(outlineOf(marker, frame), frame))
                .toList();
    }

    /** A mission's own nameless shapes are scenery, and OCAP's {@code magIcons} are things in flight. */
    private List<Detail.Marker> briefing() throws IOException {
        if (briefing == null) {
            Map<String, Detail.Marker> markers = new LinkedHashMap<>();
            long ms = report.outline().briefingMs();
            report.input().source().forEachEvent(Series.MARKERS, event -> {
                if (event.ms() <= ms && event.detail() instanceof Detail.MarkerChange change) {
                    markers.compute(change.id(), (id, old) -> Detail.Marker.after(old, change));
                }
            });
            briefing = markers.values().stream()
                    .filter(marker ->
                            !Objects.equals(marker.alpha(), 0) && !marker.icon().startsWith("magIcons/"))
                    .filter(marker -> marker.author() != null || !(marker.faction() + marker.text()).isEmpty())
                    .toList();
        }
        return briefing;
    }
}
