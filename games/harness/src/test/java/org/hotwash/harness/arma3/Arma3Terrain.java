package org.hotwash.harness.arma3;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleFunction;
import org.hotwash.harness.sqf.Commands;
import org.hotwash.harness.sqf.Config;
import org.hotwash.harness.sqf.SqfArray;
import org.hotwash.terrain.Building;
import org.hotwash.terrain.GameWorld;
import org.hotwash.terrain.PlaceName;
import org.hotwash.terrain.Way;

/** The stand-in's terrain, the objects that are part of it, and the commands that read them. */
final class Arma3Terrain {
    private static final int LAND_GRID = 25;
    private static final int LONGEST_PIECE_OF_ROAD = 20;
    private static final Map<String, String> NAME_TYPES = Map.of(
            "city",
            "NameCityCapital",
            "town",
            "NameCity",
            "village",
            "NameVillage",
            "hill",
            "Hill",
            "water",
            "NameMarine",
            "local",
            "NameLocal");

    /** The type is the model's {@code map} property. A model's origin lies at the middle of its rear wall. */
    private record Fixture(String type, double east, double north, Building shape, List<Object> roadInfo) {}

    /** By east and north. Until a land is laid, the ground is at 0 but for these. */
    final Map<List<Float>, Float> spotHeights = new HashMap<>();

    /** What {@code setTerrainHeight} has added everywhere. */
    double raised;

    /** How many heights have been read and searches made, and the radius of the widest of those. */
    int readings;

    double widestSearch;

    private final Config world;
    private final List<Fixture> fixtures = new ArrayList<>();
    private double size = 30_720;
    private DoubleBinaryOperator heights =
            (east, north) -> spotHeights.getOrDefault(List.of((float) east, (float) north), 0f);
    private BiPredicate<Double, Double> ponds = (east, north) -> false;

    Arma3Terrain(Commands commands, Config root) {
        world = root.addClass("CfgWorlds", "").addClass("Altis", "");
        world.addClass("Names", "");
        installHeights(commands);
        installSearches(commands);
        installObjects(commands);
    }

    void lay(GameWorld land) {
        size = land.bounds().width();
        heights = land::heightAt;
        ponds = land::isInlandWater;
        land.treesIn(land.bounds().grown(100)).forEach(at -> add("TREE", new Building(at[0], at[1], 0, 0, 0)));
        land.buildings().forEach(building -> add("HOUSE", building));
        land.roads().forEach(road -> road("ROAD", road));
        land.places().forEach(place -> name(NAME_TYPES.get(place.kind()), place));
    }

    void grid(int offsetX, int offsetY, int stepY) {
        world.addClass("Grid", "")
                .set("offsetX", offsetX)
                .set("offsetY", offsetY)
                .addClass("Zoom1", "")
                .set("stepY", stepY);
    }

    void name(String type, PlaceName place) {
        Config names = world.get("Names");
        names.addClass("Place" + names.classes().size(), "")
                .set("name", place.name())
                .set("type", type)
                .set("position", List.of(place.east(), place.north()));
    }

    void add(String type, Building shape) {
        double turn = Math.toRadians(shape.bearing());
        double east = shape.east() - Math.sin(turn) * shape.length() / 2;
        double north = shape.north() - Math.cos(turn) * shape.length() / 2;
        fixtures.add(new Fixture(type, east, north, shape, List.of()));
    }

    /** The game holds a road as short, straight pieces. */
    void road(String type, Way road) {
        for (int point = 1; point < road.size(); point++) {
            double east = road.east(point - 1);
            double north = road.north(point - 1);
            double across = road.east(point) - east;
            double along = road.north(point) - north;
            double pieces = Math.ceil(Math.hypot(across, along) / LONGEST_PIECE_OF_ROAD);
            DoubleFunction<List<Double>> after =
                    count -> List.of(east + across * count / pieces, north + along * count / pieces, 0.0);
            for (int piece = 0; piece < pieces; piece++) {
                List<Double> middle = after.apply(piece + 0.5);
                List<Object> info = List.of(
                        type, road.width(), false, "", "", "", after.apply(piece), after.apply(piece + 1.0), false);
                fixtures.add(new Fixture("a road", middle.get(0), middle.get(1), new Building(0, 0, 0, 0, 0), info));
            }
        }
    }

    private void installHeights(Commands commands) {
        commands.nular("worldSize", () -> size);
        commands.nular("getTerrainInfo", () -> List.of(LAND_GRID, 0, 5, 0, 0));
        commands.unary("getTerrainHeight", SqfArray.class, at -> {
            if (at.number(0) % LAND_GRID != 0 || at.number(1) % LAND_GRID != 0) {
                throw new IllegalStateException("the stand-in has only the land grid's corners: " + at);
            }
            return heightAt(at);
        });
        commands.unary("getTerrainHeightASL", SqfArray.class, at -> {
            readings++;
            return heightAt(at);
        });
        commands.unary(
                "surfaceIsWater",
                SqfArray.class,
                at -> heightAt(at) < 0.5 || ponds.test((double) at.number(0), (double) at.number(1)));
    }

    private double heightAt(SqfArray at) {
        return heights.applyAsDouble(at.number(0), at.number(1)) + raised;
    }

    private void installSearches(Commands commands) {
        commands.unary("nearestTerrainObjects", SqfArray.class, search -> {
            if (!search.subList(3, 5).equals(List.of(false, true))) {
                throw new IllegalStateException("the stand-in searches only unsorted, and in two dimensions");
            }
            return near(search.get(0, SqfArray.class), search.number(2), search.get(1, SqfArray.class));
        });
        commands.binary("nearRoads", SqfArray.class, Float.class, (at, radius) -> near(at, radius, List.of("a road")));
        commands.binary("inAreaArray", SqfArray.class, SqfArray.class, (objects, area) -> {
            SqfArray centre = area.get(0, SqfArray.class);
            return objects.stream()
                    .map(Fixture.class::cast)
                    .filter(one -> Math.abs(one.east() - centre.number(0)) <= area.number(1)
                            && Math.abs(one.north() - centre.number(1)) <= area.number(2))
                    .toList();
        });
    }

    private List<Fixture> near(SqfArray centre, float radius, List<?> types) {
        readings++;
        widestSearch = Math.max(widestSearch, radius);
        double east = centre.number(0);
        double north = centre.number(1);
        return fixtures.stream()
                .filter(one -> Math.abs(one.north() - north) <= radius
                        && Math.abs(one.east() - east) <= radius
                        && Math.hypot(one.east() - east, one.north() - north) <= radius
                        && types.contains(one.type()))
                .toList();
    }

    private static List<Object> boxOf(Fixture one) {
        double half = one.shape().width() / 2;
        return List.of(
                List.of(-half, 0, -3),
                List.of(
                        half,
                        one.shape().length(),
                        Objects.requireNonNullElse(one.shape().height(), 6.0) - 3),
                10);
    }

    private void installObjects(Commands commands) {
        commands.unary("isNull", Fixture.class, one -> false);
        commands.unary("getRoadInfo", Fixture.class, Fixture::roadInfo);
        commands.unary("getDir", Fixture.class, one -> (one.shape().bearing() % 360 + 360) % 360);
        commands.unary("boundingBoxReal", Fixture.class, Arma3Terrain::boxOf);
        // Those that face east stand for models whose visible part a server has not loaded.
        List<Object> nothing = List.of(List.of(0, 0, 0), List.of(0, 0, 0), 0);
        commands.binary(
                "boundingBoxReal",
                Float.class,
                Fixture.class,
                (clipping, one) -> one.shape().bearing() < 180 ? nothing : boxOf(one));
        commands.binary("modelToWorldWorld", Fixture.class, SqfArray.class, (one, at) -> {
            double turn = Math.toRadians(one.shape().bearing());
            return List.of(
                    one.east() + at.number(0) * Math.cos(turn) + at.number(1) * Math.sin(turn),
                    one.north() - at.number(0) * Math.sin(turn) + at.number(1) * Math.cos(turn),
                    heights.applyAsDouble(one.shape().east(), one.shape().north()) + 3 + at.number(2));
        });
    }
}
