package org.hotwash.export.report;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.hotwash.debrief.BattleMap;
import org.hotwash.export.format.ActionExtent;
import org.hotwash.export.format.Html;
import org.hotwash.export.picture.Frame;
import org.hotwash.export.picture.Ground;
import org.hotwash.export.picture.MapKey;
import org.hotwash.export.picture.Palette;
import org.hotwash.export.picture.Sheet;
import org.hotwash.export.picture.Surroundings;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.Images;
import org.hotwash.terrain.atlas.Atlas;
import org.jspecify.annotations.Nullable;

/** Draws each point's map, with its key and the ground's credit. */
final class MapFigures {
    /** So few units keep the words readable at a phone's width. */
    private static final int WIDTH = 520;

    private static final int LEAST_HEIGHT = 320;
    private static final int MOST_HEIGHT = 420;

    /** The ground of all the pictures shares these pixels, which bounds the page's size. */
    private static final double ALL_PIXELS = 8e6;

    private static final double MOST_PIXELS_A_UNIT = 2;
    private static final float QUALITY = 0.6f;

    private final Report report;
    private final Optional<Ground> ground;
    private final Annotations annotations;
    private final double pixelsPerUnit;

    MapFigures(Report report, List<Point> all) {
        this.report = report;
        ground = Ground.of(report.input().atlas(), report.mission());
        annotations = new Annotations(report);
        pixelsPerUnit = Math.min(MOST_PIXELS_A_UNIT, Math.sqrt(ALL_PIXELS / WIDTH / MOST_HEIGHT / all.size()));
    }

    String of(Point point) throws IOException {
        Bounds box = boxOf(point);
        Frame frame = frameOf(box != null ? box : ActionExtent.of(report.input().source(), report.debrief()));
        Svg svg = new Svg(frame.width(), frame.height());
        if (ground.isPresent()) {
            svg.image(Images.jpeg(ground.get().under(frame, pixelsPerUnit, Palette.LIGHT), QUALITY));
        }
        Sheet sheet = new Sheet(svg, frame, Palette.LIGHT);
        Surroundings surroundings = new Surroundings(sheet, report.wording());
        Atlas atlas = report.input().atlas();
        surroundings.grid(atlas.gridOf(report.mission()).orElse(null));
        surroundings.scale();
        StepView view = new StepView(report, point);
        MapKey key = new MapKey(report.debrief(), report.wording());
        annotations.drawUnder(sheet, view, key);
        view.draw(sheet, key);
        annotations.drawOver(sheet, view, key);
        surroundings.places(
                Stream.concat(report.notes().placeNames().stream(), atlas.placesOf(report.mission()).stream())
                        .toList(),
                point.title() + " " + point.text());
        String description = report.wording().text("report.map", Map.of("title", point.title()));
        String credit = ground.map(shown -> shown.credit(report.wording())).orElse("");
        return "<figure>" + svg.finish("map", description) + "<figcaption>" + captionOf(key)
                + (credit.isEmpty() ? "" : "<small>" + Html.escape(credit) + "</small>") + "</figcaption></figure>";
    }

    /** The summary's map has only the losses, so it needs no more ground than they cover. */
    private static @Nullable Bounds boxOf(Point point) {
        BattleMap map = point.chapter().map();
        Stream<BattleMap.Fallen> losses = point.isSummary() && map != null ? map.losses().stream() : Stream.empty();
        return losses.map(heap -> Bounds.around(heap.at().east(), heap.at().north(), 0))
                .reduce(Bounds::union)
                .map(box -> box.grown(Math.max(box.width(), box.depth()) / 8))
                .orElse(point.step().box());
    }

    private static Frame frameOf(Bounds box) {
        double height = WIDTH * box.depth() / Math.max(1, box.width());
        return Frame.around(box, WIDTH, (int) Math.max(LEAST_HEIGHT, Math.min(MOST_HEIGHT, height)), 0);
    }

    private static String captionOf(MapKey key) {
        StringBuilder caption = new StringBuilder();
        for (MapKey.Entry entry : key.entries()) {
            Svg symbol = new Svg(entry.width(), MapKey.HEIGHT);
            entry.draw(symbol, Palette.LIGHT);
            caption.append("<span>" + symbol.finish("key", "") + Html.escape(entry.words()) + "</span>");
        }
        return caption.toString();
    }
}
