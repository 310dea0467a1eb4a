package org.hotwash.terrain.atlas;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.hotwash.mission.MissionInfo;
import org.hotwash.terrain.BaseMap;
import org.hotwash.terrain.GridSystem;
import org.hotwash.terrain.PlaceName;
import org.hotwash.terrain.Terrain;
import org.hotwash.terrain.Terrains;
import org.hotwash.terrain.topo.TopoMaps;

/** Every map in the maps folder, and which of them a mission lies on. Thread-safe. */
public final class Atlas {
    private final Terrains terrains;
    private final TopoMaps topo;

    public Atlas(Path mapsFolder) {
        terrains = new Terrains(mapsFolder);
        topo = new TopoMaps(terrains);
    }

    public Terrains terrains() {
        return terrains;
    }

    public Optional<BaseMap> find(String id) {
        return terrains.all().stream()
                .filter(about -> about.id().equals(id))
                .findFirst()
                .map(topo::of);
    }

    /** The best first. It is asked for each row of a listing. */
    public List<BaseMap> mapsOf(MissionInfo mission) {
        return surveyOf(mission).map(topo::of).stream().toList();
    }

    /** By fingerprint. A mission that has none goes by its game and its world's name. */
    public Optional<Terrain.About> surveyOf(MissionInfo mission) {
        return terrains.all().stream()
                .filter(about -> mission.terrain().isEmpty()
                        ? about.world().equalsIgnoreCase(mission.world())
                                && (mission.game().isEmpty() || about.game().equals(mission.game()))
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
