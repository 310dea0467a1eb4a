package org.hotwash.terrain.fetch;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.hotwash.mission.Slugs;

/** A host of maps. A game is {@code arma3} or {@code reforger}. */
interface Source {
    String ARMA3 = "arma3";
    String REFORGER = "reforger";

    /**
     * A terrain in a source's list.
     *
     * @param name as the source spells it
     * @param aliases the slugs of all its names
     */
    record Listed(String name, String title, List<String> aliases) {
        static Listed of(String name, String title, Stream<String> others) {
            return new Listed(
                    name,
                    title,
                    Stream.concat(Stream.of(name), others).map(Slugs::ofWorld).toList());
        }
    }

    /** Empty if it has no list, so that it can only be asked for a name. */
    Optional<List<Listed>> list(String game) throws IOException;

    Optional<Offer> offer(String game, String name) throws IOException;
}
