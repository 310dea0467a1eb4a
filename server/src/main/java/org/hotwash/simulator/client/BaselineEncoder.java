package org.hotwash.simulator.client;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.hotwash.export.ocap.OcapEventWriter;
import org.hotwash.ingest.feed.FeedRoute;
import org.hotwash.io.json.Json;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Event;
import org.hotwash.mission.Kind;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.Profile;
import org.hotwash.mission.ProfileChange;
import org.hotwash.mission.Sample;
import org.hotwash.mission.Update;

/** Speaks the five routes of OCAP Reforger, which carry no markers, chat, seats or changes of group. */
public final class BaselineEncoder implements FeedEncoder {
    private final Map<Integer, Profile> profiles = new HashMap<>();
    private final Set<Integer> vehicles = new HashSet<>();
    private MissionInfo mission = MissionInfo.unknown(Instant.EPOCH);
    private int lastFrame;

    @Override
    public List<Request> write(List<Update> updates) {
        List<Request> requests = new ArrayList<>();
        for (Update update : updates) {
            if (update instanceof Update.Start start) {
                mission = start.info();
                requests.add(new Request(FeedRoute.START, SharedMessages.start(mission)));
            } else if (update instanceof Update.Declare declare) {
                declare.entities().forEach(this::note);
                requests.add(new Request(FeedRoute.ENTITIES, SharedMessages.entities(declare, mission)));
            } else if (update instanceof Update.Frame frame) {
                requests.add(new Request(FeedRoute.FRAMES, frames(frame)));
            } else if (update instanceof Update.Events events) {
                requests.add(new Request(FeedRoute.EVENTS, events(events)));
            } else if (update instanceof Update.Control control) {
                requests.add(new Request(FeedRoute.CONTROL, SharedMessages.control(control)));
            } else if (update instanceof Update.End end) {
                requests.add(new Request(FeedRoute.END, SharedMessages.end(end).put("endFrame", lastFrame)));
            }
        }
        return requests;
    }

    private void note(ProfileChange description) {
        profiles.put(description.id(), description.applyTo(profileOf(description.id())));
        if (description.kind() == Kind.VEHICLE) {
            vehicles.add(description.id());
        }
    }

    private Profile profileOf(int id) {
        Profile known = profiles.get(id);
        return known != null ? known : Profile.placeholder(Kind.UNIT, id);
    }

    private ObjectNode frames(Update.Frame frame) {
        lastFrame = frame.frame();
        frame.changes().forEach(this::note);
        Map<Integer, Integer> aboard = new HashMap<>();
        frame.samples().forEach(sample -> sample.crew().forEach(seat -> aboard.put(seat.unit(), sample.id())));
        ObjectNode message = Json.MAPPER.createObjectNode().put("frameNum", frame.frame());
        ArrayNode unitRows = message.putArray("units");
        ArrayNode vehicleRows = message.putArray("vehicles");
        for (Sample sample : frame.samples()) {
            boolean isVehicle = vehicles.contains(sample.id());
            ArrayNode row = (isVehicle ? vehicleRows : unitRows).addArray().add(sample.id());
            row.add(OcapEventWriter.position(sample.position()))
                    .add(sample.bearing())
                    .add(sample.life().code());
            if (isVehicle) {
                ArrayNode crew = row.addArray();
                sample.crew().forEach(seat -> crew.add(seat.unit()));
            } else {
                Profile is = profileOf(sample.id());
                row.add(aboard.getOrDefault(sample.id(), 0))
                        .add(is.name())
                        .add(is.player() ? 1 : 0)
                        .add(is.role());
            }
        }
        return message;
    }

    private ObjectNode events(Update.Events events) {
        ObjectNode message = Json.MAPPER.createObjectNode();
        ArrayNode list = message.putArray("events");
        OcapEventWriter writer = new OcapEventWriter(mission, id -> id);
        for (Event event : events.events()) {
            ArrayNode written = writer.write(event.frame(), event.detail());
            if (written != null) {
                list.add(written);
            } else if (event.detail() instanceof Detail.Shot shot && shot.target() != null) {
                list.addArray()
                        .add(event.frame())
                        .add("fired")
                        .add(shot.shooter())
                        .add(OcapEventWriter.position(shot.target()));
            }
        }
        return message;
    }
}
