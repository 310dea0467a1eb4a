package org.hotwash.recording;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.hotwash.mission.Corrections;
import org.hotwash.mission.Entity;
import org.hotwash.mission.Event;

/** A recording's content, whether it is in a package or still growing. */
public interface Playable {
    Manifest manifest();

    /** In order of id. */
    List<Entity> entities() throws IOException;

    TrackChunk tracks(Manifest.Block block) throws IOException;

    List<Event> events(Series series, Manifest.Block block) throws IOException;

    default Corrections corrections() {
        return Objects.requireNonNullElse(manifest().corrections(), Corrections.NONE);
    }

    /** A faction's key, or empty. An admin's word goes before the game's. */
    default String winner() {
        return Objects.requireNonNullElse(corrections().winner(), manifest().winner());
    }
}
