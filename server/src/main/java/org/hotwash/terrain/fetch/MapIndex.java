package org.hotwash.terrain.fetch;

import java.util.List;
import java.util.stream.Stream;
import org.hotwash.mission.Slugs;
import org.hotwash.terrain.BaseMap;
import org.hotwash.terrain.atlas.Atlas;
import org.hotwash.terrain.atlas.MapEntry;

/** What this Hotwash offers to another that fetches from it. */
public record MapIndex(List<Entry> maps) {
    public static final String PATH = "/api/map-index";

    /**
     * One map of one world.
     *
     * @param game empty if it suits either
     */
    public record Entry(String world, String game, BaseMap.Info info) {}

    /** Assigned maps first. */
    public static MapIndex of(Atlas atlas) {
        Stream<Entry> assigned = atlas.assignments().all().stream()
                .flatMap(each ->
                        atlas.find(each.map()).map(map -> new Entry(each.world(), each.game(), map.info())).stream());
        Stream<Entry> own = MapEntry.allOf(atlas).stream()
                .flatMap(map ->
                        map.worlds().stream().map(world -> new Entry(Slugs.ofWorld(world), map.game(), map.info())));
        return new MapIndex(Stream.concat(assigned, own).toList());
    }
}
