package org.hotwash.export.ocap;

import com.fasterxml.jackson.databind.node.ArrayNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.hotwash.formats.ArmaMarkerStyles;
import org.hotwash.io.json.Json;
import org.hotwash.mission.Detail;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.Position;
import org.hotwash.recording.ocap.ProjectileMarkers;

/** Writes each thrown, launched or placed thing as one marker, with a keyframe for each frame in which it moves. */
final class OcapProjectileWriter {
    private static final int DETONATION_FRAMES = 10;

    private record Keyframe(int frame, Position position) {}

    private record Flight(Detail.Projectile latest, List<Keyframe> keyframes) {
        Keyframe last() {
            return keyframes.get(keyframes.size() - 1);
        }
    }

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
        List<Keyframe> keyframes = earlier == null ? new ArrayList<>() : earlier.keyframes();
        for (Detail.Projectile.Waypoint point : news.path()) {
            Keyframe last = keyframes.isEmpty() ? null : keyframes.get(keyframes.size() - 1);
            int at = (int) Math.max(last == null ? 0 : last.frame(), frame - Math.round(point.msBefore() / frameMs));
            // OCAP2's own mod gives a keyframe for each bounce, even within a frame.
            if (last != null && last.frame() == at && news.source() == null) {
                keyframes.remove(keyframes.size() - 1);
            }
            keyframes.add(new Keyframe(at, point.position()));
        }
        Flight flight = new Flight(news, keyframes);
        if (news.holds() || news.state().equals(Detail.Projectile.FLYING)) {
            open.put(news.id(), flight);
        } else {
            write(flight, flight.last().frame());
        }
    }

    void finish() throws IOException {
        for (Flight flight : open.values()) {
            write(flight, flight.latest().holds() ? endFrame : flight.last().frame());
        }
    }

    private void write(Flight flight, int lastFrame) throws IOException {
        Detail.Projectile projectile = flight.latest();
        String icon = OcapIcons.of(projectile);
        write(icon, projectile, flight.keyframes(), lastFrame);
        if (icon.equals(ProjectileMarkers.MINE) && projectile.state().equals("exploded")) {
            int end = Math.min(endFrame, lastFrame + DETONATION_FRAMES);
            write(ProjectileMarkers.DETONATION, projectile, List.of(flight.last()), end);
        }
    }

    private void write(String icon, Detail.Projectile projectile, List<Keyframe> path, int lastFrame)
            throws IOException {
        Detail.Projectile.Source source = projectile.source();
        String colour = ArmaMarkerStyles.colour(source == null ? projectile.colour() : source.colour());
        ArrayNode tuple = Json.MAPPER
                .createArrayNode()
                .add(icon)
                .add(OcapJsonWriter.withoutMarkup(source == null ? projectile.weapon() : source.text()))
                .add(path.get(0).frame())
                // OCAP2's converter takes 0 for never.
                .add(Math.max(1, lastFrame))
                .add(ids.ofUnit(projectile.owner()))
                .add(colour.isEmpty() ? "FFFFFF" : colour.substring(1))
                .add(-1);
        ArrayNode keyframes = tuple.addArray();
        path.forEach(key -> keyframes
                .addArray()
                .add(key.frame())
                .add(OcapEventWriter.position(key.position()))
                .add(0)
                .add(1));
        tuple.addArray().add(1).add(1);
        out.commaUnlessFirst().json(tuple.add("ICON").add("Solid"));
    }
}
