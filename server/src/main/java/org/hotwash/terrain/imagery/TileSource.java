package org.hotwash.terrain.imagery;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import org.hotwash.terrain.MapWarning;

/**
 * One set of tiles, found but not yet read.
 *
 * @param places a list of place names that lies beside it
 */
record TileSource(MapLabel label, Optional<SourceFolder.Item> places, Copier copier) implements MapSource {
    interface Copier {
        Placement copy(Job job) throws IOException;
    }

    /** Where a copier puts what it finds. Progress is a share from 0 to 1. */
    record Job(MapWriter tiles, List<MapWarning> warnings, DoubleConsumer progress) {
        void warn(MapWarning warning) {
            warnings.add(warning);
        }
    }
}
