package org.hotwash.simulator.client;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.hotwash.ingest.feed.FeedRoute;
import org.hotwash.io.json.EventJson;
import org.hotwash.io.json.Json;
import org.hotwash.mission.Life;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.Position;
import org.hotwash.mission.ProfileChange;
import org.hotwash.mission.Sample;
import org.hotwash.mission.Update;

/** Speaks as Hotwash's own game mods do: numbered messages, with rows only for what has changed. */
public final class BatchEncoder implements FeedEncoder {
    private final Map<Integer, Sample> sent = new HashMap<>();
    private MissionInfo mission = MissionInfo.unknown(Instant.EPOCH);
    private int sequence;

    @Override
    public List<Request> write(List<Update> updates) {
        ObjectNode batch = Json.MAPPER.createObjectNode();
        ArrayNode messages = batch.putArray("messages");
        for (Update update : updates) {
            if (update instanceof Update.Start start) {
                mission = start.info();
                next(messages, FeedRoute.START).setAll(SharedMessages.start(mission));
            } else if (update instanceof Update.Declare declare) {
                next(messages, FeedRoute.ENTITIES).setAll(SharedMessages.entities(declare, mission));
            } else if (update instanceof Update.Frame frame) {
                writeFrame(frame, next(messages, FeedRoute.FRAMES));
            } else if (update instanceof Update.Events events) {
                next(messages, FeedRoute.EVENTS)
                        .putArray("events")
                        .addAll(events.events().stream().map(EventJson::write).toList());
            } else if (update instanceof Update.Control control) {
                next(messages, FeedRoute.CONTROL).setAll(SharedMessages.control(control));
            } else if (update instanceof Update.End end) {
                next(messages, FeedRoute.END).setAll(SharedMessages.end(end));
            }
        }
        return messages.isEmpty() ? List.of() : List.of(new Request(FeedRoute.BATCH, batch));
    }

    private ObjectNode next(ArrayNode messages, FeedRoute kind) {
        return messages.addObject().put("seq", ++sequence).put("kind", kind.path());
    }

    private void writeFrame(Update.Frame frame, ObjectNode message) {
        ArrayNode rows =
                message.put("frameNum", frame.frame()).put("ms", frame.ms()).putArray("rows");
        for (Sample sample : frame.samples()) {
            if (!sample.equals(sent.put(sample.id(), sample))) {
                writeRow(sample, rows.addArray());
            }
        }
        for (ProfileChange change : frame.changes()) {
            message.withArrayProperty("changes").add(SharedMessages.description(change));
        }
        for (int id : frame.removed()) {
            sent.remove(id);
            message.withArrayProperty("removed").add(id);
        }
    }

    private static void writeRow(Sample sample, ArrayNode row) {
        Position at = sample.position();
        row.add(sample.id()).add(at.east()).add(at.north()).add(at.up()).add(sample.bearing());
        if (sample.life() != Life.ALIVE || !sample.crew().isEmpty()) {
            row.add(sample.life().code());
        }
        if (!sample.crew().isEmpty()) {
            ArrayNode crew = row.addArray();
            sample.crew()
                    .forEach(seat ->
                            crew.addArray().add(seat.unit()).add(seat.role().code()));
        }
    }
}
