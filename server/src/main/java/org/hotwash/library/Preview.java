package org.hotwash.library;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.hotwash.mission.Entity;
import org.hotwash.mission.Kind;
import org.hotwash.mission.Life;
import org.hotwash.mission.Position;
import org.hotwash.mission.verdict.Lineup;
import org.hotwash.mission.verdict.Verdicts;
import org.hotwash.recording.Manifest;
import org.hotwash.recording.PackageReader;
import org.hotwash.recording.Series;
import org.hotwash.recording.Track;

/** Where each side's units went, in brief. It holds only numbers and checked colours, and none of users' text. */
public final class Preview {
    private static final int WIDTH = 320;
    private static final int HEIGHT = 180;
    private static final Thinning THUMBNAIL = new Thinning(8, 48, 10);
    private static final Thinning SKETCH = new Thinning(24, 120, 8);
    /** The share of points at each edge that may fall outside, so that a far base does not shrink the fight. */
    private static final double OUTLIERS = 0.04;

    private static final double NARROWEST_CENTIMETRES = 20_000;
    /** A longer step is a respawn or a flight, and its line would only cross out the map. */
    private static final double LONGEST_STEP_CENTIMETRES = 100_000;

    /** How much is sampled, at most. */
    private record Thinning(int chunks, int units, int pointsAChunk) {}

    /** One unit's way, as whole metres east and north in turn. */
    public record Line(String colour, int[] points) {}

    private record Route(String colour, List<Position> points) {}

    private Preview() {}

    /** To lay over a map. */
    public static List<Line> sketch(PackageReader source, Verdicts verdicts) throws IOException {
        return sampleRoutes(source, verdicts, new Lineup(verdicts, source.entities()), SKETCH).stream()
                .map(route -> new Line(
                        route.colour(),
                        route.points().stream()
                                .flatMapToInt(at -> IntStream.of(at.east() / 100, at.north() / 100))
                                .toArray()))
                .toList();
    }

    /** A small SVG. Its {@code data-box} is the ground that it shows, so that a map can go under it. */
    static String draw(PackageReader source, Verdicts verdicts, Lineup lineup) throws IOException {
        Collection<Route> routes = sampleRoutes(source, verdicts, lineup, THUMBNAIL);
        List<Position> all =
                routes.stream().flatMap(route -> route.points().stream()).toList();
        StringBuilder svg = new StringBuilder("<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 " + WIDTH + " "
                + HEIGHT + "\" fill=\"none\" stroke-width=\"2.2\" stroke-linecap=\"round\" stroke-linejoin=\"round\"");
        if (all.isEmpty()) {
            svg.append('>');
        } else {
            double[] east = range(all, Position::east);
            double[] north = range(all, Position::north);
            double scale = 0.85
                    * Math.min(
                            WIDTH / Math.max(east[1] - east[0], NARROWEST_CENTIMETRES),
                            HEIGHT / Math.max(north[1] - north[0], NARROWEST_CENTIMETRES));
            svg.append(String.format(
                    Locale.ROOT,
                    " data-box=\"%.1f,%.1f,%.1f,%.1f\">",
                    (east[0] + east[1] - WIDTH / scale) / 200,
                    (north[0] + north[1] - HEIGHT / scale) / 200,
                    (east[0] + east[1] + WIDTH / scale) / 200,
                    (north[0] + north[1] + HEIGHT / scale) / 200));
            Map<String, StringBuilder> paths = new LinkedHashMap<>();
            for (Route route : routes) {
                StringBuilder path = paths.computeIfAbsent(route.colour(), absent -> new StringBuilder());
                Position last = null;
                String lastPoint = "";
                for (Position at : route.points()) {
                    String point = Math.round(WIDTH / 2.0 + (at.east() - (east[0] + east[1]) / 2) * scale) + " "
                            + Math.round(HEIGHT / 2.0 - (at.north() - (north[0] + north[1]) / 2) * scale);
                    if (last == null
                            || Math.hypot(at.east() - last.east(), at.north() - last.north())
                                    > LONGEST_STEP_CENTIMETRES) {
                        // A step of no length draws a dot, for a point that no line reaches.
                        path.append('M').append(point).append("h0");
                    } else if (!point.equals(lastPoint)) {
                        path.append('L').append(point);
                    }
                    last = at;
                    lastPoint = point;
                }
            }
            paths.forEach((colour, path) ->
                    svg.append("<path stroke-opacity=\".8\" stroke=\"" + colour + "\" d=\"" + path + "\"/>"));
        }
        return svg.append("</svg>").toString();
    }

    private static Collection<Route> sampleRoutes(PackageReader source, Verdicts verdicts, Lineup lineup, Thinning most)
            throws IOException {
        Set<Integer> chosen = new HashSet<>(evenly(
                lineup.entities().stream()
                        .filter(unit -> unit.kind() == Kind.UNIT && unit.hasRows())
                        .filter(unit -> lineup.spellsOf(unit).stream().anyMatch(spell -> spell.nobody() == null))
                        .map(Entity::id)
                        .toList(),
                most.units));
        Map<Integer, Route> routes = new TreeMap<>();
        for (Manifest.Block block : evenly(source.manifest().blocksOf(Series.TRACKS), most.chunks)) {
            for (Track track : source.tracks(block).tracks()) {
                Integer force = chosen.contains(track.id())
                        ? requireNonNull(lineup.at(track.id(), block.firstFrame()))
                                .force()
                        : null;
                if (force != null) {
                    evenly(track.samples(), most.pointsAChunk).stream()
                            .filter(sample -> sample.life() != Life.DEAD
                                    && sample.position().isKnown())
                            .forEach(sample -> routes.computeIfAbsent(
                                            track.id(),
                                            id -> new Route(
                                                    verdicts.forces().get(force).colour(), new ArrayList<>()))
                                    .points()
                                    .add(sample.position()));
                }
            }
        }
        return routes.values();
    }

    static <T> List<T> evenly(List<T> all, int most) {
        int count = Math.min(all.size(), most);
        return IntStream.range(0, count)
                .mapToObj(index -> all.get((int) ((long) index * all.size() / count)))
                .toList();
    }

    private static double[] range(List<Position> points, ToIntFunction<Position> axis) {
        int[] sorted = points.stream().mapToInt(axis).sorted().toArray();
        int cut = (int) (sorted.length * OUTLIERS);
        return new double[] {sorted[cut], sorted[sorted.length - 1 - cut]};
    }
}
