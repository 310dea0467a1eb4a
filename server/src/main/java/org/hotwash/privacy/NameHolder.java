package org.hotwash.privacy;

import java.io.IOException;
import java.util.function.BooleanSupplier;

/** Something beside the library that keeps what games have sent, and so players' names. */
public interface NameHolder {
    /** From now on it shows these players to nobody. It must not block. */
    default void withhold(Blocklist blocklist) {}

    /**
     * Takes them out of what it keeps of missions that are not running. One thread calls it, every second, so it must be
     * cheap when nothing is new. False if something is left for the next call.
     */
    boolean clear(Blocklist blocklist, BooleanSupplier mustGiveWay) throws IOException;
}
