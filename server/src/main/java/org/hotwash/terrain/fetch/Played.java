package org.hotwash.terrain.fetch;

import java.util.List;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.Slugs;

/** What has been recorded, as far as it decides what to fetch. */
public interface Played {
    /**
     * One world in one game.
     *
     * @param mission one that was played there
     * @param recordings the ids of the finished ones, the newest first
     */
    record World(MissionInfo mission, List<String> recordings) {
        /** Recordings that name no game may be of either. */
        public boolean is(String worldSlug, String game) {
            return Slugs.ofWorld(mission.world()).equals(worldSlug)
                    && (game.isEmpty()
                            || mission.game().isEmpty()
                            || mission.game().equals(game));
        }
    }

    List<World> worlds();

    /** Adds nothing if it cannot be read. */
    void addTracks(String recording, Coverage coverage);
}
