package org.hotwash.terrain.fetch;

import java.time.Instant;
import java.util.List;
import org.hotwash.terrain.imagery.TileGrid;
import org.jspecify.annotations.Nullable;

/**
 * How far a request has come.
 *
 * @param request the time of the one that it answers
 * @param failures how many runs in a row have failed
 * @param layer where its imagery came from
 * @param covered the recordings whose ground it has
 */
record FetchResult(
        Instant request,
        FetchStatus status,
        int failures,
        @Nullable Layer layer,
        List<String> covered) {
    /**
     * Enough to tell which tiles are lacking without asking anyone.
     *
     * @param grid null for a map that was fetched whole
     */
    record Layer(String map, Offer.About offer, @Nullable TileGrid grid) {}
}
