package org.hotwash.terrain.atlas;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hotwash.io.crypto.Digests;
import org.hotwash.terrain.BaseMap;
import org.hotwash.terrain.PlaceName;
import org.hotwash.terrain.Terrain;
import org.hotwash.terrain.imagery.ImageryMap;

/** Imagery with the heights, the grid and the names of its world's imported ground. */
record ImageryOverGround(ImageryMap imagery, Terrain.About ground) implements BaseMap {
    /** Its revision follows both, since browsers keep its description and its heights by that. */
    @Override
    public Info info() {
        Info own = imagery.info();
        String credit = ground.creditAfter(own.attribution());
        String revision = own.revision() + Digests.hex(ground.id() + ground.surveyedAt(), 4);
        return new Info(own.id(), own.name(), own.kind(), credit, own.bounds(), own.pyramid(), revision);
    }

    /** Those of both. Where both have a name, it lies where the one that was added later puts it. */
    @Override
    public List<PlaceName> places() {
        boolean isNewer = imagery.isNewerThan(ground.surveyedAt());
        List<PlaceName> newer = isNewer ? imagery.places() : ground.places();
        Set<String> named = newer.stream().map(PlaceName::name).collect(Collectors.toSet());
        return Stream.concat(
                        newer.stream(),
                        (isNewer ? ground.places() : imagery.places())
                                .stream().filter(place -> !named.contains(place.name())))
                .toList();
    }

    @Override
    public Optional<Tile> tile(int zoom, int x, int y, Look look) throws IOException {
        return imagery.tile(zoom, x, y, look);
    }
}
