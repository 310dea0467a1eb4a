package org.hotwash.simulator.client;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import org.hotwash.ingest.feed.FeedRoute;
import org.hotwash.mission.Update;

/** Turns a mission's updates into feed requests. Frames must come in order, with a row for everyone present. */
public interface FeedEncoder {

    /** The body lacks only its {@code sessionId}. */
    record Request(FeedRoute route, ObjectNode body) {}

    List<Request> write(List<Update> updates);
}
