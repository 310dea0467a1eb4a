package org.hotwash.export.report;

import java.io.IOException;
import java.util.Base64;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.hotwash.debrief.Debrief;
import org.hotwash.debrief.GroundPoint;
import org.hotwash.debrief.Kill;
import org.hotwash.debrief.Place;
import org.hotwash.export.format.Html;
import org.hotwash.export.report.Svg.Xy;
import org.hotwash.review.Drawing;
import org.hotwash.terrain.BaseMap;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.GridSystem;
import org.hotwash.terrain.PlaceName;
import org.hotwash.terrain.atlas.MapPicture;
import org.jspecify.annotations.Nullable;

/** A map picture being drawn, from the bottom up. All but the base map is SVG, so the server needs no fonts. */
final class MapDrawing {
    /** Sharp enough on paper. */
    private static final int BASE_MAP_PIXELS = 1_350;

    private static final List<String> PLACE_KINDS = List.of("local", "water", "hill", "village", "town", "city");
    private static final int MAX_PLACES = 30;
    private static final int LONGEST_LABEL = 24;
    private static final double BADGE_RADIUS = 13;

    private final Svg svg = new Svg();
    private final LabelPlacer labels = new LabelPlacer();
    private final Report report;
    private final MapFrame frame;

    MapDrawing(Report report, MapFrame frame) {
        this.report = report;
        this.frame = frame;
    }

    void ground(@Nullable BaseMap map) throws IOException {
        String size = " width=\"" + MapFrame.WIDTH + "\" height=\"" + MapFrame.HEIGHT + "\"";
        svg.add("<rect class=\"paper\"" + size + "/>");
        if (map != null) {
            BaseMap.Tile picture = MapPicture.draw(map, frame.ground(), BASE_MAP_PIXELS, new BaseMap.Look(false, true));
            svg.add("<image class=\"" + Html.escape(map.info().kind()) + "\"" + size
                    + " preserveAspectRatio=\"none\" href=\"data:" + picture.mediaType() + ";base64,"
                    + Base64.getEncoder().encodeToString(picture.bytes()) + "\"/>");
        }
        grid(report.atlas().gridOf(report.mission()).orElse(null));
    }

    /** Without the game's own grid, the lines are named by their distance from the south-west corner. */
    private void grid(@Nullable GridSystem known) {
        GridSystem grid = known == null ? GridSystem.USUAL : known;
        Bounds ground = frame.ground();
        double step = 100.0 * Svg.roundStep(ground.width() / 100 / 12);
        for (double east = firstLine(ground.west(), grid.east(), step); east < ground.east(); east += step) {
            Xy top = frame.at(east, ground.north());
            String figures =
                    known == null ? distance(east) : grid.reference(east + 1, 0).split(" ", -1)[0];
            svg.path("grid", "", Svg.line(top, top.moved(0, MapFrame.HEIGHT)));
            labels.place(top.moved(2 + 4 * figures.length(), 0), figures, 10)
                    .ifPresent(at -> svg.text("figures", "", at, figures));
        }
        for (double north = firstLine(ground.south(), grid.north(), step); north < ground.north(); north += step) {
            Xy left = frame.at(ground.west(), north);
            // A line is named for the square that begins at it.
            int into = grid.southward() ? -1 : 1;
            String figures = known == null
                    ? distance(north)
                    : grid.reference(0, north + into).split(" ", -1)[1];
            svg.path("grid", "", Svg.line(left, left.moved(MapFrame.WIDTH, 0)));
            labels.place(left.moved(4 + 4 * figures.length(), 0), figures, -9.0 * into)
                    .ifPresent(at -> svg.text("figures", "", at, figures));
        }
    }

    private String distance(double metres) {
        return report.wording().text("terrain.gridLine", Map.of("kilometres", Math.round(metres) / 1000.0));
    }

    private static double firstLine(double edge, double origin, double step) {
        return origin + Math.ceil((edge - origin) / step) * step;
    }

    void trails(List<MapScene.Trail> trails, Predicate<MapScene.Trail> prominent) {
        for (MapScene.Trail trail : trails) {
            if (trail.points().size() > 1) {
                String style = (trail.vehicle() ? "drive" : "walk") + (prominent.test(trail) ? "" : " faint");
                svg.path(style, report.colourOf(trail.force()), Svg.through(trail.points()));
            }
        }
    }

    void shots(List<MapScene.Shot> shots) {
        shots.forEach(shot -> svg.path("shot", report.colourOf(shot.force()), Svg.line(shot.from(), shot.to())));
    }

    void survivors(List<MapScene.Trail> survivors, Predicate<MapScene.Trail> prominent) {
        for (MapScene.Trail trail : survivors) {
            String style = prominent.test(trail) ? "unit" : "unit faint";
            if (trail.vehicle()) {
                svg.path(style, report.colourOf(trail.force()), square(trail.end(), 5));
            } else {
                svg.circle(style, report.colourOf(trail.force()), trail.end(), 3.6);
            }
        }
    }

    void killingShots(List<Kill> kills) {
        for (Kill kill : kills) {
            if (kill.at() != null && kill.from() != null && kill.attacker() != null) {
                svg.path(
                        "kill",
                        report.colourOf(kill.attacker().force()),
                        Svg.line(frame.at(kill.from()), frame.at(kill.at())));
            }
        }
    }

    /** A wreck goes over those who died in it. */
    void losses(List<Kill> kills, double size) {
        for (Kill kill : kills.stream()
                .sorted(Comparator.comparing(each -> each.victim().vehicle()))
                .toList()) {
            GroundPoint spot = kill.at();
            if (spot != null && MapFrame.shows(frame.at(spot), 0)) {
                Xy at = frame.at(spot);
                String colour = report.colourOf(kill.victim().force());
                if (kill.victim().vehicle()) {
                    svg.path("wreck", colour, square(at, size + 2) + cross(at, size + 2));
                } else {
                    svg.path("loss-halo", "", cross(at, size)).path("loss", colour, cross(at, size));
                }
            }
        }
    }

    /** Words go elsewhere. */
    void keepClear(List<Kill> kills) {
        kills.stream().map(Kill::at).filter(Objects::nonNull).forEach(spot -> labels.reserve(frame.at(spot), 6, 6));
    }

    void drawings(List<Drawing> drawings) {
        for (Drawing drawing : drawings) {
            List<Xy> points = drawing.points().stream()
                    .map(point -> frame.at(point.east(), point.north()))
                    .toList();
            String colour = "#%06x".formatted(drawing.colour().rgb());
            if (drawing.shape() == Drawing.Shape.TEXT) {
                labels.reserve(points.get(0), drawing.text());
                svg.text("ink-text", colour, points.get(0), drawing.text());
            } else {
                boolean area = drawing.shape() == Drawing.Shape.AREA;
                String course = Svg.through(points)
                        + (area ? "Z" : "")
                        + (drawing.shape() == Drawing.Shape.ARROW ? arrowhead(points.get(0), points.get(1)) : "");
                svg.path("ink-outline", "", course).path(area ? "ink area" : "ink", colour, course);
            }
        }
    }

    void badge(Report.Chapter chapter) {
        Place place = chapter.engagement().place();
        Xy point = frame.at(place.east(), place.north());
        Xy at = labels.place(point, "000", -30, 30, -56, 56, -82, 82).orElse(point);
        labels.reserve(at, 2 * BADGE_RADIUS, 2 * BADGE_RADIUS);
        svg.path("leader", "", Svg.line(point, at))
                .circle("badge", "", point, 3.5)
                .badge(at, chapter.number(), BADGE_RADIUS);
    }

    void squad(Debrief.Squad squad, Xy point) {
        String name = ReportText.cut(squad.name(), LONGEST_LABEL);
        labels.place(point, name, -16, 18, -30, 32, -44, 46)
                .ifPresent(at -> svg.text("squad", report.colourOf(squad.force()), at, name));
    }

    /** The greatest first, as far as there is room. */
    void places() {
        List<PlaceName> places = report.atlas().placesOf(report.mission()).stream()
                .filter(place -> frame.ground().contains(place.east(), place.north()))
                .sorted(Comparator.comparingInt(place -> -PLACE_KINDS.indexOf(place.kind())))
                .limit(MAX_PLACES)
                .toList();
        for (PlaceName place : places) {
            String style =
                    PLACE_KINDS.indexOf(place.kind()) >= PLACE_KINDS.indexOf("village") ? "place" : "place minor";
            labels.place(frame.at(place.east(), place.north()), place.name(), 0, -18, 18)
                    .ifPresent(at -> svg.text(style, "", at, place.name()));
        }
    }

    void scale() {
        long metres = Svg.roundStep(frame.ground().width() / 14);
        double length = metres * frame.unitsPerMetre();
        Xy right = new Xy(MapFrame.WIDTH - 20, MapFrame.HEIGHT - 16);
        String bar = Svg.through(List.of(right.moved(-length, -6), right.moved(-length, 0), right, right.moved(0, -6)));
        labels.reserve(right.moved(-length / 2, -8), length + 10, 30);
        String label = metres < 1000
                ? report.text().metres((int) metres)
                : report.wording().text("report.wholeKilometres", Map.of("kilometres", metres / 1000));
        svg.path("loss-halo", "", bar).path("scale", "", bar).text("place", "", right.moved(-length / 2, -12), label);
    }

    String finish(String description) {
        return svg.picture("map", MapFrame.WIDTH, MapFrame.HEIGHT, description);
    }

    static String cross(Xy at, double reach) {
        return Svg.line(at.moved(-reach, -reach), at.moved(reach, reach))
                + Svg.line(at.moved(reach, -reach), at.moved(-reach, reach));
    }

    static String square(Xy at, double reach) {
        return Svg.through(List.of(
                        at.moved(-reach, -reach),
                        at.moved(reach, -reach),
                        at.moved(reach, reach),
                        at.moved(-reach, reach)))
                + "Z";
    }

    private static String arrowhead(Xy tail, Xy head) {
        double back = Math.atan2(tail.y() - head.y(), tail.x() - head.x());
        return Svg.through(List.of(
                head.moved(16 * Math.cos(back - 0.5), 16 * Math.sin(back - 0.5)),
                head,
                head.moved(16 * Math.cos(back + 0.5), 16 * Math.sin(back + 0.5))));
    }
}
