package org.hotwash.terrain.survey;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Instant;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.hotwash.io.json.Json;
import org.hotwash.io.json.JsonValues;
import org.hotwash.terrain.Building;
import org.hotwash.terrain.Fingerprint;
import org.hotwash.terrain.GridSystem;
import org.hotwash.terrain.PlaceName;
import org.hotwash.terrain.Raster;
import org.hotwash.terrain.Terrain;
import org.hotwash.terrain.TerrainFile;
import org.hotwash.terrain.Way;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Puts a survey's pieces together. A row that makes no sense is left out, since the rest still makes a map. */
final class PieceAssembler {
    private static final Logger LOG = LoggerFactory.getLogger(PieceAssembler.class);
    private static final double DECIMETRES = 10;
    private static final int LONGEST_NAME = 100;

    private final Raster heights;
    private final Raster trees;
    private final Set<Building> buildings = new LinkedHashSet<>();
    private final WayNetwork roads = new WayNetwork();
    private final WayNetwork rivers = new WayNetwork();
    private Raster water = Raster.blank(new Raster.Lattice(0, 0, 1, 1, 1));
    private JsonNode outline = Json.MAPPER.missingNode();
    private int dropped;

    PieceAssembler(SurveyPlan plan) {
        heights = Raster.blank(plan.heights());
        trees = Raster.blank(plan.trees());
    }

    /** Why a piece is not what was asked for. Empty if it is. */
    static String faultOf(PieceRequest asked, JsonNode piece) {
        String key = asked.layer() == PieceRequest.Layer.HEIGHTS ? "heights" : "trees";
        int given = piece.path(key).isArray() ? piece.path(key).size() : 0;
        boolean treeless = asked.layer() == PieceRequest.Layer.FEATURES && given == 0;
        return given == asked.size() || treeless
                ? ""
                : "piece %d has %d %s, where %d were asked for".formatted(asked.number(), given, key, asked.size());
    }

    void add(PieceRequest asked, JsonNode piece) {
        switch (asked.layer()) {
            case OUTLINE -> {
                outline = piece;
                piece.path("rivers").forEach(row -> addWay(rivers, row));
            }
            case HEIGHTS -> {
                fill(heights, asked, piece.path("heights"), DECIMETRES);
                piece.path("water").forEach(index -> flood(asked, JsonValues.index(index)));
            }
            case FEATURES -> {
                fill(trees, asked, piece.path("trees"), 1);
                piece.path("roads").forEach(row -> addWay(roads, row));
                piece.path("buildings").forEach(this::addBuilding);
            }
        }
    }

    private void fill(Raster raster, PieceRequest asked, JsonNode values, double unit) {
        double last = 0;
        for (int index = 0; index < values.size(); index++) {
            double value = JsonValues.number(values.path(index)) / unit;
            if (isUsable(value)) {
                last = value;
            } else {
                dropped++;
            }
            raster.values()[indexIn(raster.lattice(), asked, index)] = (float) last;
        }
    }

    private static int indexIn(Raster.Lattice whole, PieceRequest asked, int index) {
        int column = (int) Math.ceil((asked.west() - whole.west()) / whole.step()) + index % asked.columns();
        int row = (int) Math.ceil((asked.south() - whole.south()) / whole.step()) + index / asked.columns();
        return row * whole.columns() + column;
    }

    private void flood(PieceRequest asked, int index) {
        if (index < 0 || index >= asked.size()) {
            dropped++;
            return;
        }
        if (!water.lattice().equals(heights.lattice())) {
            water = Raster.blank(heights.lattice());
        }
        water.values()[indexIn(water.lattice(), asked, index)] = 1;
    }

    private void addWay(WayNetwork network, JsonNode row) {
        double[] values = metres(row);
        boolean usable = values.length >= 5
                && values.length % 2 == 1
                && roads.points() + rivers.points() + values.length / 2 <= TerrainFile.MOST_WAY_POINTS;
        if (usable) {
            network.add(new Way(Math.max(0, values[0]), Arrays.copyOfRange(values, 1, values.length)));
        } else {
            dropped++;
        }
    }

    private void addBuilding(JsonNode row) {
        double[] values = metres(row);
        if (values.length >= 5 && buildings.size() < TerrainFile.MOST_BUILDINGS) {
            buildings.add(new Building(
                    values[0],
                    values[1],
                    values[2],
                    values[3],
                    JsonValues.number(row.path(4)) % 360,
                    values.length > 5 && values[5] > 0 ? values[5] : null));
        } else {
            dropped++;
        }
    }

    /** Empty if any of them is unusable. */
    private static double[] metres(JsonNode row) {
        double[] values = row.valueStream().mapToDouble(PieceAssembler::metre).toArray();
        return row.isArray() && Arrays.stream(values).allMatch(PieceAssembler::isUsable) ? values : new double[0];
    }

    private static double metre(JsonNode decimetres) {
        return JsonValues.number(decimetres) / DECIMETRES;
    }

    private static boolean isUsable(double metres) {
        return Math.abs(metres) <= TerrainFile.FURTHEST;
    }

    Terrain finish(Fingerprint fingerprint, String world, Instant now) {
        double seaLevel = metre(outline.path("seaLevel"));
        double[] grid = metres(outline.path("grid"));
        List<PlaceName> places = outline.path("places")
                .valueStream()
                .flatMap(PieceAssembler::place)
                .distinct()
                .limit(TerrainFile.MOST_PLACES)
                .toList();
        Terrain.About about = new Terrain.About(
                fingerprint.id(),
                fingerprint.game(),
                world,
                fingerprint.bounds(),
                isUsable(seaLevel) ? seaLevel : null,
                grid.length < 3 ? GridSystem.USUAL : new GridSystem(grid[0], grid[1], grid[2] != 0),
                places,
                now);
        if (dropped > 0) {
            LOG.warn(
                    "The survey of {} leaves out {} values or rows that were malformed or past a limit",
                    world,
                    dropped);
        }
        Terrain.Features features = new Terrain.Features(roads.joined(), rivers.joined(), List.copyOf(buildings));
        return new Terrain(about, heights, water, trees, features);
    }

    private static Stream<PlaceName> place(JsonNode row) {
        String name = JsonValues.text(row.path(0)).strip();
        String kind = JsonValues.text(row.path(1));
        double east = metre(row.path(2));
        double north = metre(row.path(3));
        return name.isEmpty() || name.length() > LONGEST_NAME || !isUsable(east) || !isUsable(north)
                ? Stream.empty()
                : Stream.of(new PlaceName(name, PlaceName.KINDS.contains(kind) ? kind : "local", east, north));
    }
}
