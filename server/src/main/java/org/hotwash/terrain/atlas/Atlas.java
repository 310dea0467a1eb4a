package org.hotwash.terrain.atlas;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.hotwash.io.concurrent.LruCache;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.Slugs;
import org.hotwash.terrain.BaseMap;
import org.hotwash.terrain.GridSystem;
import org.hotwash.terrain.PlaceName;
import org.hotwash.terrain.Terrain;
import org.hotwash.terrain.Terrains;
import org.hotwash.terrain.WorldNames;
import org.hotwash.terrain.imagery.ImageryMap;
import org.hotwash.terrain.imagery.ImageryMaps;
import org.hotwash.terrain.sight.Landscape;
import org.hotwash.terrain.topo.TopoMaps;

/** Every map in the maps folder, and which of them a mission lies on. Thread-safe. */
public final class Atlas {
    private final Terrains terrains;
    private final TopoMaps topo;
    private final ImageryMaps imagery;
    private final Assignments assignments;
    private final LruCache<Terrain.About, Optional<Landscape>> landscapes = new LruCache<>(2, landscape -> 1);

    public Atlas(Path mapsFolder) {
        terrains = new Terrains(mapsFolder);
        topo = new TopoMaps(terrains);
        imagery = new ImageryMaps(mapsFolder);
        assignments = new Assignments(mapsFolder);
    }

    public Terrains terrains() {
        return terrains;
    }

    public ImageryMaps imagery() {
        return imagery;
    }

    public Assignments assignments() {
        return assignments;
    }

    /** By its id. A world's name also finds its imported ground, where no imagery has that id. */
    public Optional<BaseMap> find(String id) {
        String wanted = id.toLowerCase(Locale.ROOT);
        return terrains.find(wanted)
                .map(topo::of)
                .or(() -> imagery.find(wanted).map(this::mapOf))
                .or(() -> terrains.imported(wanted, "").map(topo::of));
    }

    BaseMap mapOf(Terrain.About terrain) {
        return topo.of(terrain);
    }

    BaseMap mapOf(ImageryMap pictures) {
        return terrainUnder(pictures)
                .<BaseMap>map(ground -> new ImageryOverGround(pictures, ground))
                .orElse(pictures);
    }

    /** The one that a map is drawn from, or the imported ground that imagery lies over. */
    public Optional<Terrain.About> terrainOf(BaseMap map) {
        return map instanceof ImageryOverGround over
                ? Optional.of(over.ground())
                : terrains.find(map.info().id());
    }

    /** That of its own worlds, or else of one that it is assigned to. */
    private Optional<Terrain.About> terrainUnder(ImageryMap map) {
        Stream<Optional<Terrain.About>> own = map.about().worlds().stream()
                .map(world -> terrains.imported(world, map.about().game()));
        Stream<Optional<Terrain.About>> assigned = assignments.all().stream()
                .filter(each -> each.map().equals(map.info().id()))
                .map(each -> terrains.imported(each.world(), each.game()));
        return Stream.concat(own, assigned)
                .flatMap(Optional::stream)
                .min(Comparator.comparing(about -> !about.has(Terrain.Part.HEIGHTS)));
    }

    /** With its assignments. False if there was no such map. */
    public boolean remove(String id) throws IOException {
        boolean removed = terrains.remove(id) || imagery.remove(id);
        for (Assignments.Assignment each : assignments.all()) {
            if (each.map().equals(id)) {
                assignments.remove(each.world(), each.game());
            }
        }
        return removed;
    }

    /** The best first. A world without a map takes those of the same ground. It is asked for each row of a listing. */
    public List<BaseMap> mapsOf(MissionInfo mission) {
        String world = Slugs.ofWorld(mission.world());
        List<BaseMap> own = mapsOf(mission, world);
        if (showsGround(own)) {
            return own;
        }
        Stream<String> mapped = Stream.concat(
                imagery.all().stream().flatMap(map -> map.about().worlds().stream()),
                terrains.all().stream().map(about -> Slugs.ofWorld(about.world())));
        return WorldNames.sameGround(world, mapped)
                .map(other -> mapsOf(mission, other))
                .filter(Atlas::showsGround)
                .findFirst()
                .orElse(own);
    }

    /** What is assigned, the survey, imagery, then imported ground. */
    private List<BaseMap> mapsOf(MissionInfo mission, String world) {
        Map<String, BaseMap> maps = new LinkedHashMap<>();
        Consumer<BaseMap> add = map -> maps.putIfAbsent(map.info().id(), map);
        assignedTo(mission).flatMap(id -> find(id).stream()).forEach(add);
        surveyOf(mission, world).map(topo::of).ifPresent(add);
        imagery.of(world).stream()
                .filter(map -> suits(map.about().game(), mission))
                .map(this::mapOf)
                .forEach(add);
        Stream<Terrain.About> under = List.copyOf(maps.values()).stream()
                .flatMap(map -> terrainOf(map).stream())
                .filter(ground -> !ground.world().equals(world) && suits(ground.game(), mission));
        Stream.concat(terrains.imported(world, mission.game()).stream(), under)
                .filter(ground -> ground.canBeDrawn() || maps.isEmpty())
                .map(topo::of)
                .forEach(add);
        return List.copyOf(maps.values());
    }

    /** False if it has no more than names or a grid. */
    public boolean hasMap(MissionInfo mission) {
        return showsGround(mapsOf(mission));
    }

    private static boolean showsGround(List<BaseMap> maps) {
        return maps.stream().anyMatch(map -> !map.info().kind().equals(TopoMaps.BLANK));
    }

    /** A choice for the mission's own game comes before one for either. */
    private Stream<String> assignedTo(MissionInfo mission) {
        String world = Slugs.ofWorld(mission.world());
        return assignments.all().stream()
                .filter(each -> each.world().equals(world) && suits(each.game(), mission))
                .sorted(Comparator.comparing(each -> !each.game().equals(mission.game())))
                .map(Assignments.Assignment::map);
    }

    private static boolean suits(String game, MissionInfo mission) {
        return game.isEmpty() || mission.game().isEmpty() || game.equals(mission.game());
    }

    /** The best first: those that its maps are drawn from, then those that its imagery lies over. */
    private Stream<Terrain.About> terrainsOf(MissionInfo mission) {
        List<BaseMap> maps = mapsOf(mission);
        return Stream.of(
                        maps.stream().flatMap(map -> terrains.find(map.info().id()).stream()),
                        terrains.imported(Slugs.ofWorld(mission.world()), mission.game()).stream(),
                        maps.stream()
                                .flatMap(map -> terrainOf(map).stream())
                                .filter(ground -> suits(ground.game(), mission)))
                .flatMap(Function.identity());
    }

    /** The best one that has heights. */
    public Optional<Terrain.About> heightsOf(MissionInfo mission) {
        return terrainsOf(mission)
                .filter(about -> about.has(Terrain.Part.HEIGHTS))
                .findFirst();
    }

    /** Empty without heights. */
    public Optional<Landscape> landscapeOf(Terrain.About terrain) throws IOException {
        return landscapes.get(terrain, () -> Landscape.of(terrains.read(terrain)));
    }

    /** By fingerprint. A mission that has none goes by its game and its world's name. */
    private Optional<Terrain.About> surveyOf(MissionInfo mission, String world) {
        return terrains.surveys().stream()
                .filter(about -> mission.terrain().isEmpty()
                        ? Slugs.ofWorld(about.world()).equals(world) && suits(about.game(), mission)
                        : about.id().equals(mission.terrain()))
                .findFirst();
    }

    /** From the best map that has any. */
    public List<PlaceName> placesOf(MissionInfo mission) {
        return mapsOf(mission).stream()
                .map(BaseMap::places)
                .filter(places -> !places.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    /** Empty where the origin of the game's own grid is not known. */
    public Optional<GridSystem> gridOf(MissionInfo mission) {
        return terrainsOf(mission)
                .flatMap(about -> Stream.ofNullable(about.grid()))
                .findFirst();
    }
}
