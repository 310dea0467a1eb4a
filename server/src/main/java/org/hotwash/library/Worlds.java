package org.hotwash.library;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.hotwash.io.database.Database;

/** The worlds that the library's recordings are on. */
public record Worlds(Database database, Catalog catalog) {
    /** One world in one game, with its recordings from the newest. */
    public record World(Entry latest, List<String> ids) {}

    /** The most recently played first. The trash does not count. */
    public List<World> all() {
        Map<List<String>, List<String>> ids = new LinkedHashMap<>();
        database.jdbi()
                .useHandle(db -> db.createQuery(
                                "SELECT world, game, id FROM recordings WHERE trashed_at = 0 ORDER BY started_at DESC, id")
                        .map((row, context) ->
                                List.of(row.getString("world"), row.getString("game"), row.getString("id")))
                        .forEach(row -> ids.computeIfAbsent(row.subList(0, 2), absent -> new ArrayList<>())
                                .add(row.get(2))));
        return ids.values().stream()
                .flatMap(same -> catalog.find(same.get(0)).map(latest -> new World(latest, same)).stream())
                .toList();
    }
}
