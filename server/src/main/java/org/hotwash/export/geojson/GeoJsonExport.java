package org.hotwash.export.geojson;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.hotwash.debrief.Debrief;
import org.hotwash.debrief.GroundPoint;
import org.hotwash.export.format.ExportInput;
import org.hotwash.export.format.FlatTable;
import org.hotwash.export.format.FlatTables;
import org.hotwash.export.format.GlobeProjection;
import org.hotwash.export.format.Scenery;
import org.hotwash.io.json.Json;
import org.hotwash.mission.Position;
import org.hotwash.mission.Profile;
import org.hotwash.mission.verdict.Lineup;
import org.hotwash.mission.verdict.Verdicts;
import org.hotwash.recording.Manifest;
import org.hotwash.recording.PackageReader;
import org.hotwash.terrain.Bounds;
import org.jspecify.annotations.Nullable;

/** Writes one collection of engagements, kills and tracks, which each feature's {@code layer} tells apart. */
public record GeoJsonExport(Manifest manifest, Debrief debrief, Scenery scenery, JsonGenerator json) {
    private record Geometry(String type, List<?> coordinates) {}

    /** Leaves the target open. UIDs and chat are never written. */
    public static void write(ExportInput input, OutputStream target, Path scratchFolder) throws IOException {
        PackageReader source = input.source();
        Debrief debrief = input.debrief().get();
        Scenery scenery = new Scenery(input);
        try (Trails trails = new Trails(scenery, scratchFolder);
                JsonGenerator json = Json.MAPPER.createGenerator(target)) {
            // Closing after a failure must not make the rest look whole.
            json.disable(JsonGenerator.Feature.AUTO_CLOSE_JSON_CONTENT)
                    .enable(JsonGenerator.Feature.WRITE_BIGDECIMAL_AS_PLAIN);
            GeoJsonExport export = new GeoJsonExport(source.manifest(), debrief, scenery, json);
            json.writeStartObject();
            json.writeStringField("type", "FeatureCollection");
            json.writeStringField("name", source.manifest().mission().title());
            json.writeArrayFieldStart("features");
            export.features("engagement", FlatTables.engagements(debrief), engagement -> polygon(engagement.box()));
            export.features("kill", FlatTables.kills(debrief), kill -> point(kill.at()));
            for (Trails.Trail trail : trails.read(source)) {
                export.track(trail, trails);
            }
            json.writeEndArray();
            json.writeEndObject();
        }
    }

    private <T> void features(String layer, FlatTable<T> table, Function<T, @Nullable Geometry> geometry)
            throws IOException {
        for (T row : table.rows()) {
            beginFeature(layer);
            for (FlatTable.Column<T> column : table.columns()) {
                property(column.name(), column.value().apply(row));
            }
            json.writeEndObject();
            json.writeObjectField("geometry", geometry.apply(row));
            json.writeEndObject();
        }
    }

    /** Anticlockwise, as an outer ring must be. */
    private static Geometry polygon(Bounds box) {
        List<?> ring = List.of(
                position(box.west(), box.south()),
                position(box.east(), box.south()),
                position(box.east(), box.north()),
                position(box.west(), box.north()),
                position(box.west(), box.south()));
        return new Geometry("Polygon", List.of(ring));
    }

    private static @Nullable Geometry point(@Nullable GroundPoint at) {
        return at == null ? null : new Geometry("Point", position(at.east(), at.north()));
    }

    private void track(Trails.Trail trail, Trails trails) throws IOException {
        Lineup.Member member = requireNonNull(scenery.lineup.at(trail.entity, trail.firstFrame));
        Profile profile = member.profile();
        beginFeature("track");
        property("entity", trail.entity);
        property("kind", member.kind());
        property("name", profile.name());
        property("player", profile.player());
        property("side", member.force() == null ? null : debrief.nameOf(member.force()));
        property("squad", profile.group());
        property("role", profile.job());
        property("unit", profile.unitName());
        property("heights", scenery.heights);
        property("end_seconds", seconds(trail.endMs()));
        json.writeArrayFieldStart("point_seconds");
        trails.forEachPoint(trail, (ms, position) -> json.writeNumber(seconds(ms)));
        json.writeEndArray();
        json.writeEndObject();
        json.writeObjectFieldStart("geometry");
        json.writeStringField("type", trail.moved() ? "LineString" : "Point");
        json.writeFieldName("coordinates");
        if (trail.moved()) {
            json.writeStartArray();
            trails.forEachPoint(trail, (ms, position) -> write(position));
            json.writeEndArray();
        } else {
            write(trail.end());
        }
        json.writeEndObject();
        json.writeEndObject();
    }

    private BigDecimal seconds(long ms) {
        return BigDecimal.valueOf(ms - manifest.firstMs(), 3).stripTrailingZeros();
    }

    private void beginFeature(String layer) throws IOException {
        json.writeStartObject();
        json.writeStringField("type", "Feature");
        json.writeObjectFieldStart("properties");
        json.writeStringField("layer", layer);
    }

    private void property(String name, @Nullable Object value) throws IOException {
        if (value != null && !"".equals(value)) {
            json.writeObjectField(name, value);
        }
    }

    private static List<BigDecimal> position(double east, double north) {
        return List.of(GlobeProjection.longitude(east), GlobeProjection.latitude(north));
    }

    private void write(Position at) throws IOException {
        json.writeStartArray();
        json.writeNumber(GlobeProjection.longitude(at.east() / 100.0));
        json.writeNumber(GlobeProjection.latitude(at.north() / 100.0));
        if (scenery.heights != Verdicts.Heights.NONE) {
            json.writeNumber(BigDecimal.valueOf(at.up(), 2));
        }
        json.writeEndArray();
    }
}
