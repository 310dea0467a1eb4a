package org.hotwash.simulator.client;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.hotwash.export.ocap.OcapEventWriter;
import org.hotwash.io.json.Json;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Event;
import org.hotwash.mission.Kind;
import org.hotwash.mission.Profile;
import org.hotwash.mission.ProfileChange;
import org.hotwash.mission.Sample;
import org.hotwash.mission.Update;

/** Speaks the five routes of OCAP Reforger, which carry no markers, chat, seats or changes of group. */
public final class BaselineEncoder extends FeedEncoder {
    private final Map<Integer, Profile> profiles = new HashMap<>();
    private final Set<Integer> vehicles = new HashSet<>();

    private int lastFrame;

    @Override
    ObjectNode entities(Update.Declare declare) {
        declare.entities().forEach(this::note);
        return super.entities(declare);
    }

    @Override
    ObjectNode end(Update.End end) {
        return super.end(end).put("endFrame", lastFrame);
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

    @Override
    ObjectNode frames(Update.Frame frame) {
        lastFrame = frame.frame();
        frame.changes().forEach(this::note);
        Map<Integer, Integer> aboard = new HashMap<>();
        frame.samples().forEach(sample -> sample.crew().forEach(seat -> aboard.put(seat.unit(), sample.id())));
        ObjectNode message = object().put("frameNum", frame.frame());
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
                Profile profile = profileOf(sample.id());
                row.add(aboard.getOrDefault(sample.id(), 0))
                        .add(profile.name())
                        .add(profile.player() ? 1 : 0)
                        .add(profile.role());
            }
        }
        return message;
    }

    @Override
    ArrayNode events(Update.Events events) {
        ArrayNode list = Json.MAPPER.createArrayNode();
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
        return list;
    }
}
