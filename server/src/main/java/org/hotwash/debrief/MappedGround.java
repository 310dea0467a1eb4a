package org.hotwash.debrief;

import java.io.IOException;
import java.util.Optional;
import org.hotwash.io.log.Failures;
import org.hotwash.terrain.Terrain;
import org.hotwash.terrain.atlas.Atlas;
import org.hotwash.terrain.sight.Landscape;
import org.slf4j.LoggerFactory;

/** The terrain whose heights a mission lies on. It is part of a debrief's key, and is read only when one is made. */
public record MappedGround(Atlas atlas, Terrain.About about) {
    /** A map that cannot be read costs the debrief only what it says of sight. */
    Optional<Landscape> read() {
        try {
            return atlas.landscapeOf(about);
        } catch (IOException unreadable) {
            LoggerFactory.getLogger(MappedGround.class).warn("{}", Failures.describe(unreadable));
            return Optional.empty();
        }
    }

    /** The same on every node, until the terrain changes. */
    @Override
    public String toString() {
        return about.id() + "@" + about.surveyedAt();
    }
}
