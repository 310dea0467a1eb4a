package org.hotwash.ingest.feed;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.hotwash.formats.ocap.OcapEventReader;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Event;
import org.hotwash.mission.Update;
import org.hotwash.mission.Warnings;

/** Reads a request to one of the routes that carry a single, unnumbered message. */
public final class BaselineReader {
    private BaselineReader() {}

    public static FeedMessage readStart(FeedBody body, Instant now) throws Refusal {
        Warnings warnings = new Warnings();
        Update start = CommonMessages.start(body.tree(), now, warnings);
        return FeedMessage.unnumbered(
                body.fingerprint(FeedRoute.START), CommonMessages.withWarnings(List.of(start), warnings));
    }

    /** The session's start says in which order positions come, and how long a frame is. */
    public static FeedMessage read(FeedRoute route, FeedBody body, Update.Start start) throws Refusal {
        Warnings warnings = new Warnings();
        List<Update> updates = switch (route) {
            case FRAMES -> body.readWhole(parser -> new FrameReader(parser, start).read());
            case ENTITIES -> CommonMessages.declarations(body.tree(), warnings);
            case EVENTS -> events(body.tree(), start, warnings);
            case END -> List.of(CommonMessages.end(body.tree()));
            case CONTROL -> List.of(CommonMessages.control(body.tree()));
            case START, BATCH -> throw new IllegalArgumentException(route + " has a reader of its own");
        };
        return FeedMessage.unnumbered(body.fingerprint(route), CommonMessages.withWarnings(updates, warnings));
    }

    private static List<Update> events(JsonNode message, Update.Start start, Warnings warnings) throws Refusal {
        List<Event> events = new ArrayList<>();
        for (JsonNode event : CommonMessages.list(message, "events")) {
            FeedLimits.checkEvent(event);
            int frame = FeedLimits.frame(event.path(0));
            if (frame < 0) {
                warnings.add("warning.eventsDropped.noFrame");
                continue;
            }
            Detail detail = OcapEventReader.read(event, start.axes(), warnings);
            if (detail instanceof Detail.Shot shot && shot.target() == null) {
                warnings.add("warning.shotsWithoutPosition");
            }
            if (detail != null) {
                events.add(new Event(frame, start.info().nominalMs(frame), detail));
            }
        }
        return CommonMessages.byFrame(events);
    }
}
