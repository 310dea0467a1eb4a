package org.hotwash.terrain.fetch;

import java.time.Instant;
import org.hotwash.mission.Slugs;

/**
 * That a world's map is wanted. A new request replaces the last.
 *
 * @param world a slug
 * @param game empty if it is not known
 * @param name what an admin says that the sources call it, or empty
 * @param recording the one whose ground comes first, or empty
 * @param sources the {@link Sources#digest} at the time
 */
record FetchRequest(String world, String game, String name, String recording, Kind kind, String sources, Instant at) {
    enum Kind {
        BY_ADMIN,
        AUTOMATIC,
        /** It is kept, so that the world is not asked for automatically. */
        STOPPED
    }

    String key() {
        return keyOf(world, game);
    }

    static String keyOf(String world, String game) {
        return Slugs.of(game, "any") + "-" + Slugs.ofWorld(world);
    }
}
