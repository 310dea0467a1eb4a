package org.hotwash.cli;

import java.io.Closeable;
import java.util.function.Consumer;
import org.hotwash.access.Shelf;
import org.hotwash.debrief.Debriefs;
import org.hotwash.library.Library;
import org.hotwash.recorder.Timing;
import org.hotwash.settings.Settings;
import org.hotwash.storage.Database;
import org.hotwash.terrain.atlas.Atlas;
import org.hotwash.web.Gate;
import org.hotwash.web.Lookup;

/**
 * The parts that every feature of a running site is built from.
 *
 * @param keeper takes what must be closed when the server stops
 */
record Site(
        Settings settings,
        Timing timing,
        Database database,
        Library library,
        Atlas atlas,
        Debriefs debriefs,
        Shelf shelf,
        Lookup lookup,
        Gate gate,
        Consumer<Closeable> keeper) {
    <T extends Closeable> T keep(T part) {
        keeper.accept(part);
        return part;
    }
}
