package org.hotwash.library;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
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
    private static final Thinning THUMBNAIL = new Thinning(8, 48, 5);
    private static final Thinning SKETCH = new Thinning(24, 120, 8);
    /** The share of points at each edge that may fall outside, so that a far base does not shrink the fight. */
    private static final double OUTLIERS = 0.04;

    private static final double NARROWEST_CENTIMETRES = 20_000;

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

    /** A small SVG. */
    static String draw(PackageReader source, Verdicts verdicts, Lineup lineup) throws IOException {
        Collection<Route> routes = sampleRoutes(source, verdicts, lineup, THUMBNAIL);
        List<Position> all =
                routes.stream().flatMap(route -> route.points().stream()).toList();
        StringBuilder svg = new StringBuilder("<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 " + WIDTH + " "
                + HEIGHT + "\" fill=\"none\" stroke-width=\"1.6\" stroke-linecap=\"round\" stroke-linejoin=\"round\">");
        if (!all.isEmpty()) {
            double[] east = range(all, Position::east);
            double[] north = range(all, Position::north);
            double scale = 0.85
                    * Math.min(
                            WIDTH / Math.max(east[1] - east[0], NARROWEST_CENTIMETRES),
                            HEIGHT / Math.max(north[1] - north[0], NARROWEST_CENTIMETRES));
            Map<String, StringBuilder> paths = new LinkedHashMap<>();
            routes.forEach(route -> {
                List<String> points = route.points().stream()
                        .map(at -> Math.round(WIDTH / 2.0 + (at.east() - (east[0] + east[1]) / 2) * scale) + " "
                                + Math.round(HEIGHT / 2.0 - (at.north() - (north[0] + north[1]) / 2) * scale))
                        .distinct()
                        .toList();
                // The closing step of no length draws a dot for a unit that never moved.
                paths.computeIfAbsent(route.colour(), absent -> new StringBuilder())
                        .append('M')
                        .append(String.join(" ", points))
                        .append("h0");
            });
            paths.forEach((colour, path) ->
                    svg.append("<path stroke-opacity=\".65\" stroke=\"" + colour + "\" d=\"" + path + "\"/>"));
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

    private static <T> List<T> evenly(List<T> all, int most) {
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
