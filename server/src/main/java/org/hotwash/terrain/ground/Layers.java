package org.hotwash.terrain.ground;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.hotwash.io.json.JsonValues;
import org.hotwash.terrain.BadMapException;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.Building;
import org.hotwash.terrain.GroundParts;
import org.hotwash.terrain.MapLimits;
import org.hotwash.terrain.PlaceName;
import org.hotwash.terrain.TerrainFile;
import org.hotwash.terrain.Way;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.Polygon;
import org.locationtech.jts.operation.overlayng.OverlayNG;
import org.locationtech.jts.operation.overlayng.OverlayNGRobust;

/** Gathers the features of grad_meh's layers, whether they come as GeoJSON or in OCAP2's vector tiles. */
public final class Layers {
    /** The width is for a road that gives none. */
    private record Road(String kind, double width) {}

    private static final Map<String, Road> ROADS = Map.of(
            "main_road", new Road("main", 10),
            "road", new Road("road", 7),
            "track", new Road("track", 4),
            "trail", new Road("trail", 1.5),
            "runway", new Road("runway", 30));

    /** The game's other kinds of location are notes for its AI, under names that no map shows. */
    private static final Map<String, String> PLACES = Map.of(
            "namecitycapital", "city",
            "namecity", "town",
            "namevillage", "village",
            "namelocal", "local",
            "airport", "local",
            "namemarine", "water",
            "hill", "hill",
            "mount", "hill");

    private static final Set<String> OTHERS = Set.of("house", "tree", "forest", "river");
    private static final double TREE_CELL = 20;
    private static final double LAKE_CELL = 4;
    private static final double SQUARE_METRES_A_FOREST_TREE = 95;
    private static final double STREAM_WIDTH = 3;
    private static final long MOST_OUTLINE_METRES = 5_000_000;

    private final List<Way> roads = new ArrayList<>();
    private final List<Way> rivers = new ArrayList<>();
    private final List<Building> buildings = new ArrayList<>();
    private final Set<PlaceName> places = new LinkedHashSet<>();
    private final Cover trees = new Cover();
    private final Cover lakes = new Cover();
    private long wayPoints;
    private double outlineMetres;

    /** A layer's name is its file's, without folders or endings, in any letter case. */
    public static boolean wants(String layer) {
        String name = plain(layer);
        return OTHERS.contains(name) || ROADS.containsKey(name) || PLACES.containsKey(name);
    }

    static boolean holdsPoints(String layer) {
        return plain(layer).equals("tree") || PLACES.containsKey(plain(layer));
    }

    private static String plain(String layer) {
        return layer.toLowerCase(Locale.ROOT).replace("-bridge", "");
    }

    /** Tiles overlap, so only what belongs to the square is taken: a thing by its centre, and a line as far as its edge. */
    void add(String layer, Geometry shape, JsonNode properties, Bounds square) throws BadMapException {
        Envelope extent = shape.getEnvelopeInternal();
        if (shape.isEmpty()
                || !new Envelope(-MapLimits.METRES, MapLimits.METRES, -MapLimits.METRES, MapLimits.METRES)
                        .covers(extent)) {
            return;
        }
        String name = plain(layer);
        Coordinate centre = extent.centre();
        boolean isOwn = square.contains(centre.x, centre.y);
        Road road = ROADS.get(name);
        String kind = PLACES.get(name);
        if (road != null) {
            addWay(roads, shape, properties, road, square);
        } else if (name.equals("river") && shape.getDimension() == 1) {
            addWay(rivers, shape, properties, new Road("", STREAM_WIDTH), square);
        } else if (name.equals("river") || name.equals("forest") || (name.equals("tree") && isOwn)) {
            (name.equals("river") ? lakes : trees).add(shape);
        } else if (name.equals("house") && isOwn) {
            double height = JsonValues.number(properties.path("height"));
            Shapes.box(shape, height > 0 && height < 1_000 ? Double.valueOf(Shapes.rounded(height)) : null)
                    .ifPresent(buildings::add);
            MapLimits.check(buildings.size(), TerrainFile.MOST_BUILDINGS, "the number of buildings");
        } else if (kind != null && isOwn) {
            String label = PlaceName.tidy(JsonValues.text(properties.path("name")));
            if (!label.isEmpty()) {
                places.add(new PlaceName(label, kind, Shapes.rounded(centre.x), Shapes.rounded(centre.y)));
                MapLimits.check(places.size(), TerrainFile.MOST_PLACES, "the number of places");
            }
        }
    }

    private void addWay(List<Way> ways, Geometry shape, JsonNode properties, Road road, Bounds square)
            throws BadMapException {
        int before = ways.size();
        if (shape instanceof Polygon outline) {
            outlineMetres += outline.getLength();
            MapLimits.check((long) outlineMetres, MOST_OUTLINE_METRES, "the length of its roads' outlines in metres");
            Shapes.centreLine(outline, road.kind).ifPresent(ways::add);
        } else {
            double width = JsonValues.number(properties.path("width"));
            Envelope box = new Envelope(square.west(), square.east(), square.south(), square.north());
            Geometry inside = box.covers(shape.getEnvelopeInternal())
                    ? shape
                    : OverlayNGRobust.overlay(shape, Shapes.GEOMETRY.toGeometry(box), OverlayNG.INTERSECTION);
            for (int index = 0; index < inside.getNumGeometries(); index++) {
                if (inside.getGeometryN(index).getLength() > 0) {
                    ways.add(Shapes.way(
                            inside.getGeometryN(index), width > 0 && width < 1_000 ? width : road.width, road.kind));
                }
            }
        }
        wayPoints +=
                ways.subList(before, ways.size()).stream().mapToInt(Way::size).sum();
        MapLimits.check(wayPoints, TerrainFile.MOST_WAY_POINTS, "the number of points of roads and rivers");
    }

    /** Gives it the parts of which there is anything. */
    public GroundParts addTo(GroundParts parts) {
        if (!trees.isEmpty()) {
            parts.trees(trees.counted(TREE_CELL, side -> side * side / SQUARE_METRES_A_FOREST_TREE));
        }
        if (!lakes.isEmpty()) {
            parts.lakes(lakes.counted(LAKE_CELL, side -> 1));
        }
        return parts.roads(roads).rivers(rivers).buildings(buildings).places(List.copyOf(places));
    }
}
