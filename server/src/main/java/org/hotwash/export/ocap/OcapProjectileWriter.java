package org.hotwash.export.ocap;

import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.node.ArrayNode;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import org.hotwash.formats.ArmaMarkerStyles;
import org.hotwash.io.json.Json;
import org.hotwash.mission.Detail;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.Position;

/** Writes each thrown, launched or placed thing as one marker, with a keyframe for each frame in which it moves. */
final class OcapProjectileWriter {
    private record Flight(Detail.Projectile latest, TreeMap<Integer, Position> keyframes) {}

    private final Map<String, Flight> open = new LinkedHashMap<>();
    private final OcapJsonWriter out;
    private final OcapIds ids;
    private final double frameMs;
    private final int endFrame;

    OcapProjectileWriter(OcapJsonWriter out, MissionInfo mission, OcapIds ids, int endFrame) {
        this.out = out;
        this.ids = ids;
        this.endFrame = endFrame;
        frameMs = mission.frameSeconds() * 1000;
    }

    void add(Detail.Projectile news, int frame) throws IOException {
        Flight earlier = open.remove(news.id());
        Flight flight = new Flight(news, earlier == null ? new TreeMap<>() : earlier.keyframes());
        for (Detail.Projectile.Waypoint point : news.path()) {
            flight.keyframes().put((int) Math.max(0, frame - Math.round(point.msBefore() / frameMs)), point.position());
        }
        if (news.holds() || news.state().equals(Detail.Projectile.FLYING)) {
            open.put(news.id(), flight);
        } else {
            write(flight, flight.keyframes().lastKey());
        }
    }

    void finish() throws IOException {
        for (Flight flight : open.values()) {
            write(
                    flight,
                    flight.latest().holds() ? endFrame : flight.keyframes().lastKey());
        }
    }

    private void write(Flight flight, int lastFrame) throws IOException {
        Detail.Projectile projectile = flight.latest();
        String colour = ArmaMarkerStyles.colour(projectile.colour());
        ArrayNode tuple = Json.MAPPER
                .createArrayNode()
                .add(OcapIcons.of(projectile))
                .add(OcapJsonWriter.withoutMarkup(projectile.weapon()))
                .add(flight.keyframes().firstKey())
                // OCAP2's converter takes 0 for never.
                .add(Math.max(1, lastFrame))
                .add(ids.ofUnit(projectile.owner()))
                .add(colour.isEmpty() ? "FFFFFF" : colour.substring(1))
                .add(-1);
        ArrayNode keyframes = tuple.addArray();
        flight.keyframes()
                .forEach((frame, position) -> keyframes
                        .addArray()
                        .add(frame)
                        .add(OcapEventWriter.position(position))
                        .add(0)
                        .add(1));
        tuple.addArray().add(1).add(1);
        out.commaUnlessFirst().json(tuple.add("ICON").add("Solid"));
    }
}
