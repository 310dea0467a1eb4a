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
import java.util.stream.Stream;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.Slugs;
import org.hotwash.terrain.BaseMap;
import org.hotwash.terrain.GridSystem;
import org.hotwash.terrain.PlaceName;
import org.hotwash.terrain.Terrain;
import org.hotwash.terrain.Terrains;
import org.hotwash.terrain.imagery.ImageryMaps;
import org.hotwash.terrain.topo.TopoMaps;

/** Every map in the maps folder, and which of them a mission lies on. Thread-safe. */
public final class Atlas {
    private final Terrains terrains;
    private final TopoMaps topo;
    private final ImageryMaps imagery;
    private final Assignments assignments;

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

    public Optional<BaseMap> find(String id) {
        String wanted = id.toLowerCase(Locale.ROOT);
        return terrains.find(wanted).map(topo::of).or(() -> imagery.find(wanted));
    }

    BaseMap mapOf(Terrain.About survey) {
        return topo.of(survey);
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

    /** The best first: what is assigned, the survey, then imagery. It is asked for each row of a listing. */
    public List<BaseMap> mapsOf(MissionInfo mission) {
        Map<String, BaseMap> maps = new LinkedHashMap<>();
        Consumer<BaseMap> add = map -> maps.putIfAbsent(map.info().id(), map);
        assignedTo(mission).flatMap(id -> find(id).stream()).forEach(add);
        ownSurveyOf(mission).map(topo::of).ifPresent(add);
        imagery.of(Slugs.ofWorld(mission.world())).stream()
                .filter(map -> suits(map.about().game(), mission))
                .forEach(add);
        return List.copyOf(maps.values());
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

    /** One that is assigned to its world, or else its own. */
    public Optional<Terrain.About> surveyOf(MissionInfo mission) {
        return assignedTo(mission)
                .flatMap(id -> terrains.find(id).stream())
                .findFirst()
                .or(() -> ownSurveyOf(mission));
    }

    /** By fingerprint. A mission that has none goes by its game and its world's name. */
    private Optional<Terrain.About> ownSurveyOf(MissionInfo mission) {
        return terrains.all().stream()
                .filter(about -> mission.terrain().isEmpty()
                        ? Slugs.ofWorld(about.world()).equals(Slugs.ofWorld(mission.world()))
                                && suits(about.game(), mission)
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

    public GridSystem gridOf(MissionInfo mission) {
        return surveyOf(mission).map(Terrain.About::grid).orElse(GridSystem.USUAL);
    }
}
