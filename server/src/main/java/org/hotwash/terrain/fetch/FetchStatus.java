package org.hotwash.terrain.fetch;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.time.Instant;
import java.util.List;
import org.hotwash.terrain.Bounds;
import org.jspecify.annotations.Nullable;

/**
 * What an admin is told of one world's fetch.
 *
 * @param share from 0 to 1
 * @param found where the parts came from
 * @param problem empty unless something failed
 * @param retryAt when a server tries again by itself
 */
public record FetchStatus(
        State state,
        double share,
        List<Found> found,
        List<Candidate> candidates,
        String problem,
        @Nullable Instant retryAt) {
    static final FetchStatus WAITING = new FetchStatus(State.WAITING, 0, List.of(), List.of(), "", null);

    /** Where it stands. */
    public enum State {
        @JsonProperty("waiting")
        WAITING,
        @JsonProperty("fetching")
        FETCHING,
        @JsonProperty("done")
        DONE,
        @JsonProperty("missed")
        MISSED,
        @JsonProperty("unsure")
        UNSURE,
        @JsonProperty("failed")
        FAILED
    }

    /** The name is the source's. The parts are {@code imagery}, {@code heights}, {@code roads} and so on. */
    public record Found(String host, String name, String credit, List<String> parts) {}

    /**
     * A terrain that may be the world.
     *
     * @param box what its picture shows, or null if it has none
     */
    public record Candidate(
            String name,
            String title,
            String host,
            String credit,
            Bounds bounds,
            @Nullable Bounds box) {}
}
