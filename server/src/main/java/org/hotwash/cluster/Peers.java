package org.hotwash.cluster;

import java.util.List;
import java.util.Optional;
import org.hotwash.ingest.recorder.PartStatus;
import org.hotwash.io.net.WebAddress;

/** What this node knows of the others. Thread-safe. */
public interface Peers {
    /** For a Hotwash that has its library to itself. */
    Peers NONE = new Peers() {};

    /** The missions in their journals, which only they can read. */
    default List<PartStatus> partStatuses() {
        return List.of();
    }

    /** Empty unless another node is recording it now. */
    default Optional<WebAddress> recorderOf(String recording) {
        return Optional.empty();
    }

    /** Empty unless another node holds its rooms. Where no living node does, this one takes them if it is to claim them. */
    default Optional<WebAddress> roomHostOf(String recording, boolean claim) {
        return Optional.empty();
    }
}
