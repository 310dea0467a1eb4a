package org.hotwash.harness.reforger;

import static org.hotwash.harness.enforce.run.EnforceValues.constant;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.hotwash.harness.enforce.run.Arguments;
import org.hotwash.harness.enforce.run.EnforceValues;
import org.hotwash.harness.enforce.run.Instance;
import org.hotwash.harness.enforce.run.Vec;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.Building;
import org.hotwash.terrain.GameWorld;
import org.hotwash.terrain.PlaceName;
import org.hotwash.terrain.Way;

/** Gives a stand-in game a terrain, and the entities that stand on it. Without this, its world has none. */
final class ReforgerTerrain {
    private static final Map<String, String> NAME_TYPES = Map.of(
            "city",
            "CITY",
            "town",
            "TOWN",
            "village",
            "VILLAGE",
            "hill",
            "HILL",
            "water",
            "WATER_MINOR",
            "local",
            "LOCAL");

    /** What a query finds, and the box by which it is found. */
    private record Fixture(GameEntity thing, Bounds box) {}

    /** What a scenario may leave out. */
    boolean hasMapEntity = true;

    boolean hasAiWorld = true;

    /** How often a height has been read, and the side of the largest box that entities were asked for in. */
    int heightsRead;

    double widestQuery;

    private final ReforgerGame game;
    private final GameWorld land;
    private final List<Fixture> fixtures = new ArrayList<>();
    private final Map<Integer, List<Instance>> mapItems = new HashMap<>();

    ReforgerTerrain(ReforgerGame game, GameWorld land) {
        this.game = game;
        this.land = land;
        installTerrain();
        installWater();
        installRoads();
        installMap();
        for (double[] at : land.treesIn(land.bounds().grown(100))) {
            tree(at[0], at[1], 12);
        }
        land.buildings().forEach(this::building);
        land.places().forEach(this::place);
        game.fixedEntities = this::query;
    }

    private Vec on(double east, double north) {
        return new Vec((float) east, (float) land.heightAt(east, north), (float) north);
    }

    private static Bounds boxOf(Arguments call) {
        return new Bounds(
                call.vector(0).x(),
                call.vector(0).z(),
                call.vector(1).x(),
                call.vector(1).z());
    }

    private void installTerrain() {
        Bounds bounds = land.bounds();
        Vec mins = new Vec((float) bounds.west(), -200, (float) bounds.south());
        Vec maxs = new Vec((float) bounds.east(), 700, (float) bounds.north());
        Instance terrain =
                new Instance("GenericTerrainEntity").does("GetTerrainBoundBox", call -> call.output(0, mins, maxs));
        game.engine.gives(
                "GetWorldEntity",
                new Instance("GenericWorldEntity")
                        .answers("GetTerrain", call -> bounds.contains(call.real(0), call.real(1)) ? terrain : null));
        game.world
                .does("GetBoundBox", call -> call.output(0, mins.plus(new Vec(-37, 0, -11)), maxs))
                .answers("GetSurfaceY", call -> {
                    heightsRead++;
                    return on(call.real(0), call.real(1)).y();
                });
    }

    private void installWater() {
        game.world.gives("IsOcean", land.seaLevel().isPresent()).gives("GetOceanBaseHeight", (float)
                land.seaLevel().orElse(0));
        game.machine.answers("ChimeraWorldUtils.TryGetWaterSurface", call -> {
            Vec point = call.vector(1);
            boolean pond = land.isInlandWater(point.x(), point.z());
            call.output(3, constant(pond ? "EWaterSurfaceType.WST_POND" : "EWaterSurfaceType.WST_OCEAN"));
            return pond || point.y() < land.seaLevel().orElse(Double.NEGATIVE_INFINITY);
        });
        List<Instance> rivers = land.rivers().stream()
                .map(river -> new Instance("RiverEntity").answers("GetCentralPolyline", call -> {
                    call.array(0).fill(pointsOf(river));
                    call.array(1).fill(Collections.nCopies(river.size(), (float) river.width()));
                    return true;
                }))
                .toList();
        game.machine.does(
                "RiverEntity.GetExistingInstances", call -> call.array(0).fill(rivers));
    }

    private List<Vec> pointsOf(Way way) {
        return IntStream.range(0, way.size())
                .mapToObj(index -> on(way.east(index), way.north(index)))
                .toList();
    }

    private void installRoads() {
        Instance network = new Instance("RoadNetworkManager").answers("GetRoadsInAABB", call -> {
            List<Instance> roads = land.roads().stream()
                    .filter(road -> road.extent().touches(boxOf(call)))
                    .map(this::road)
                    .toList();
            call.array(2).fill(roads);
            return roads.size();
        });
        Instance world = new Instance("ChimeraAIWorld").gives("GetRoadNetworkManager", network);
        game.engine.answers("GetAIWorld", call -> hasAiWorld ? world : null);
    }

    private Instance road(Way road) {
        return new Instance("BaseRoad").gives("GetWidth", (float) road.width()).answers("GetPoints", call -> {
            call.array(0).fill(pointsOf(road));
            return road.size();
        });
    }

    private void installMap() {
        Instance map = new Instance("SCR_MapEntity").answers("GetByType", call -> {
            List<Instance> items = mapItems.getOrDefault(call.whole(1), List.of());
            call.array(0).fill(items);
            return items.size();
        });
        game.machine.answers("SCR_MapEntity.GetMapInstance", call -> hasMapEntity ? map : null);
    }

    private GameEntity fix(String className, Vec origin, double reach) {
        GameEntity thing = new GameEntity(game, className, origin);
        thing.gives("IsLoaded", true);
        fixtures.add(new Fixture(thing, new Bounds(origin.x(), origin.z(), origin.x(), origin.z()).grown(reach)));
        return thing;
    }

    GameEntity tree(double east, double north, float height) {
        GameEntity tree = fix("Tree", on(east, north), 3);
        tree.does(
                "GetWorldBounds",
                call -> call.output(0, tree.origin.plus(new Vec(-3, 0, -3)), tree.origin.plus(new Vec(3, height, 3))));
        return tree;
    }

    /** Its model is drawn at twice its size, and has its origin at one corner. */
    GameEntity building(Building plan) {
        double turn = Math.toRadians(plan.bearing());
        Vec across = new Vec((float) Math.cos(turn), 0, (float) -Math.sin(turn));
        Vec along = new Vec((float) Math.sin(turn), 0, (float) Math.cos(turn));
        Vec model = new Vec((float) plan.width() / 2, 3, (float) plan.length() / 2);
        Vec corner =
                on(plan.east(), plan.north()).minus(across.times(model.x())).minus(along.times(model.z()));
        GameEntity building = fix("Building", corner, Math.hypot(plan.width(), plan.length()));
        building.bearing = (int) Math.round(plan.bearing());
        float top = on(plan.east(), plan.north()).y()
                + (plan.height() == null ? 6 : plan.height().floatValue());
        building.gives("GetScale", 2f)
                .does("GetWorldBounds", call -> call.output(0, corner.plus(new Vec(0, -2, 0)), new Vec(0, top, 0)))
                .does("GetBounds", call -> call.output(0, Vec.ZERO, model))
                .answers(
                        "CoordToParent",
                        call -> corner.plus(across.times(2 * call.vector(0).x()))
                                .plus(along.times(2 * call.vector(0).z())));
        return building;
    }

    /** A name in plain letters is a localisation key, as the game's own are. */
    GameEntity place(PlaceName place) {
        String name = place.name().matches("([A-Z][a-z]+ ?)+")
                ? "#AR-MapLocation_" + place.name().replace(" ", "")
                : place.name();
        int type = constant("EMapDescriptorType.MDT_NAME_" + NAME_TYPES.get(place.kind()));
        GameEntity label = fix("GenericEntity", on(place.east(), place.north()), 1);
        Instance item =
                new Instance("MapItem").gives("Entity", label).gives("GetDisplayName", EnforceValues.bytes(name));
        label.add("MapDescriptorComponent").gives("GetBaseType", type).gives("Item", item);
        mapItems.computeIfAbsent(type, absent -> new ArrayList<>()).add(item);
        return label;
    }

    private List<GameEntity> query(Arguments call) {
        Bounds box = boxOf(call);
        widestQuery = Math.max(widestQuery, Math.max(box.width(), box.depth()));
        return fixtures.stream()
                .filter(fixture ->
                        fixture.box().touches(box) && !fixture.thing().isDeleted())
                .map(Fixture::thing)
                .toList();
    }
}
