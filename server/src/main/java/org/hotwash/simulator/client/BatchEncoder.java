package org.hotwash.simulator.client;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.hotwash.ingest.feed.FeedRoute;
import org.hotwash.io.json.EventJson;
import org.hotwash.io.json.Json;
import org.hotwash.mission.Life;
import org.hotwash.mission.Pose;
import org.hotwash.mission.Position;
import org.hotwash.mission.ProfileChange;
import org.hotwash.mission.Sample;
import org.hotwash.mission.Seat;
import org.hotwash.mission.Update;

/** Speaks as Hotwash's own game mods do: numbered messages, with rows only for what has changed. */
public final class BatchEncoder extends FeedEncoder {
    private final Map<Integer, Sample> sent = new HashMap<>();

    private int sequence;

    @Override
    public List<Request> write(List<Update> updates) {
        ObjectNode batch = object();
        ArrayNode messages = batch.putArray("messages");
        for (Request single : super.write(updates)) {
            ObjectNode message = messages.addObject().put("seq", ++sequence);
            message.put("kind", single.route().path()).setAll(single.body());
        }
        return messages.isEmpty() ? List.of() : List.of(new Request(FeedRoute.BATCH, batch));
    }

    @Override
    ArrayNode events(Update.Events events) {
        return Json.MAPPER
                .createArrayNode()
                .addAll(events.events().stream().map(EventJson::write).toList());
    }

    @Override
    ObjectNode frames(Update.Frame frame) {
        ObjectNode message = object().put("frameNum", frame.frame()).put("ms", frame.ms());
        ArrayNode rows = message.putArray("rows");
        for (Sample sample : frame.samples()) {
            if (!sample.equals(sent.put(sample.id(), sample))) {
                writeRow(sample, rows.addArray());
            }
        }
        for (ProfileChange change : frame.changes()) {
            message.withArrayProperty("changes").add(description(change));
        }
        for (int id : frame.removed()) {
            sent.remove(id);
            message.withArrayProperty("removed").add(id);
        }
        return message;
    }

    private static void writeRow(Sample sample, ArrayNode row) {
        Position at = sample.position();
        row.add(sample.id()).add(at.east()).add(at.north()).add(at.up()).add(sample.bearing());

        Pose pose = sample.pose();
        if (sample.life() != Life.ALIVE || !sample.crew().isEmpty() || pose.isKnown()) {
            row.add(sample.life().code());
        }
        Pose.Attitude attitude = pose.attitude();
        Pose.Aim turret = pose.turret();
        if (!sample.crew().isEmpty() || attitude != null || turret != null) {
            ArrayNode crew = row.addArray();
            for (Seat seat : sample.crew()) {
                crew.addArray().add(seat.unit()).add(seat.role().code());
            }
        } else if (pose.isKnown()) {
            row.add(pose.stance().code());
        }
        if (attitude != null) {
            row.add(attitude.pitch()).add(attitude.roll());
        } else if (turret != null) {
            row.addNull().addNull();
        }
        if (turret != null) {
            row.add(turret.bearing()).add(turret.elevation());
        }
    }
}
