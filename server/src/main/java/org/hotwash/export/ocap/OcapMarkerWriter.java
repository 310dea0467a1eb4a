package org.hotwash.export.ocap;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import org.hotwash.formats.ArmaMarkerStyles;
import org.hotwash.io.json.Json;
import org.hotwash.mission.Detail;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.Position;
import org.hotwash.recording.PackageReader;
import org.hotwash.recording.Series;
import org.jspecify.annotations.Nullable;

/**
 * Writes an export's {@code Markers}: one tuple for each period in which a marker stays as it is, because the 2025
 * player jumps early to a tuple's next keyframe.
 */
final class OcapMarkerWriter {
    private record Period(Detail.Marker marker, int firstFrame) {}

    private final Map<String, Period> open = new LinkedHashMap<>();
    private final OcapJsonWriter out;
    private final MissionInfo mission;
    private final OcapIds ids;

    private OcapMarkerWriter(OcapJsonWriter out, MissionInfo mission, OcapIds ids) {
        this.out = out;
        this.mission = mission;
        this.ids = ids;
    }

    static void write(PackageReader source, OcapIds ids, int endFrame, OcapJsonWriter out) throws IOException {
        MissionInfo mission = source.manifest().mission();
        OcapMarkerWriter markers = new OcapMarkerWriter(out, mission, ids);
        OcapProjectileWriter projectiles = new OcapProjectileWriter(out, mission, ids, endFrame);
        source.forEachEvent(Series.MARKERS, event -> {
            if (event.detail() instanceof Detail.MarkerChange change) {
                markers.apply(change, Math.min(event.frame(), endFrame));
            } else if (event.detail() instanceof Detail.Projectile news) {
                projectiles.add(news, Math.min(event.frame(), endFrame));
            }
        });
        markers.finish(endFrame);
        projectiles.finish();
        OcapMarkerWriter standIns = new OcapMarkerWriter(out, mission, ids);
        source.forEachEvent(Series.EVENTS, event -> {
            for (Detail.MarkerChange change : OcapStateMarkers.of(event.detail(), mission)) {
                standIns.apply(change, Math.min(event.frame(), endFrame));
            }
        });
        standIns.finish(endFrame);
    }

    private void finish(int endFrame) throws IOException {
        for (Period period : open.values()) {
            write(period, endFrame);
        }
    }

    private void apply(Detail.MarkerChange change, int frame) throws IOException {
        Period ending = open.remove(change.id());
        // No period may end at frame 0, which OCAP2's converter takes for never.
        int lastFrame = frame - 1;
        if (ending != null && change instanceof Detail.MarkerRemoved) {
            write(ending, Math.max(1, Math.max(lastFrame, ending.firstFrame())));
        } else if (ending != null && lastFrame >= Math.max(1, ending.firstFrame())) {
            write(ending, lastFrame);
        }
        if (change instanceof Detail.Marker marker) {
            open.put(change.id(), new Period(marker, frame));
        } else if (change instanceof Detail.MarkerMoved move && ending != null) {
            open.put(change.id(), new Period(ending.marker().after(move), frame));
        }
    }

    private void write(Period period, int lastFrame) throws IOException {
        Detail.Marker marker = period.marker();
        String shape = shape(marker);
        String colour = ArmaMarkerStyles.colour(marker.colour());

        ArrayNode tuple = Json.MAPPER
                .createArrayNode()
                .add(OcapIcons.of(marker))
                .add(OcapJsonWriter.withoutMarkup(marker.text()))
                .add(period.firstFrame())
                .add(lastFrame)
                .add(ids.ofUnit(marker.author()))
                .add(colour.isEmpty() ? "000000" : colour.substring(1))
                .add(audience(marker.faction()));
        tuple.addArray()
                .addArray()
                .add(period.firstFrame())
                .add(shape.equals("POLYLINE") ? points(marker) : OcapEventWriter.position(marker.position()))
                .add(Math.floorMod(marker.bearing(), 360))
                .add(hundredths(marker.alpha()));
        tuple.addArray().add(hundredths(marker.width())).add(hundredths(marker.height()));
        out.commaUnlessFirst().json(tuple.add(shape).add(marker.brush().isEmpty() ? "Solid" : marker.brush()));
    }

    private static String shape(Detail.Marker marker) {
        return switch (marker.shape()) {
            case "rectangle" -> "RECTANGLE";
            case "ellipse" -> "ELLIPSE";
            case "line" -> marker.points().isEmpty() ? "ICON" : "POLYLINE";
            default -> "ICON";
        };
    }

    private static JsonNode hundredths(@Nullable Integer value) {
        return OcapEventWriter.metres(requireNonNullElse(value, 100));
    }

    private static ArrayNode points(Detail.Marker marker) {
        ArrayNode points = Json.MAPPER.createArrayNode();
        for (Position point : marker.points()) {
            points.addArray().add(OcapEventWriter.metres(point.east())).add(OcapEventWriter.metres(point.north()));
        }
        return points;
    }

    private int audience(String faction) {
        if (faction.isEmpty()) {
            return -1;
        }
        return switch (mission.sideOf(faction)) {
            case EAST -> 0;
            case WEST -> 1;
            case GUER -> 2;
            case CIV -> 3;
        };
    }
}
