package org.hotwash.export.geojson;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.hotwash.debrief.Debrief;
import org.hotwash.debrief.Engagement;
import org.hotwash.debrief.GroundPoint;
import org.hotwash.debrief.Kill;
import org.hotwash.export.format.FlatTable;
import org.hotwash.export.format.FlatTables;
import org.hotwash.export.format.GlobeProjection;
import org.hotwash.io.json.Json;
import org.hotwash.mission.Entity;
import org.hotwash.mission.Position;
import org.hotwash.mission.Profile;
import org.hotwash.recording.Manifest;
import org.hotwash.recording.PackageReader;
import org.hotwash.terrain.Bounds;
import org.jspecify.annotations.Nullable;

/** Writes one collection of engagements, kills and tracks, which each feature's {@code layer} tells apart. */
public final class GeoJsonExport {
    private final Manifest manifest;
    private final Debrief debrief;
    private final JsonGenerator json;

    private GeoJsonExport(Manifest manifest, Debrief debrief, JsonGenerator json) {
        this.manifest = manifest;
        this.debrief = debrief;
        this.json = json;
    }

    /** Leaves the target open. UIDs and chat are never written. */
    public static void write(PackageReader source, Debrief debrief, OutputStream target, Path scratchFolder)
            throws IOException {
        try (Trails trails = new Trails(scratchFolder);
                JsonGenerator json = Json.MAPPER.createGenerator(target)) {
            // Closing after a failure must not make the rest look whole.
            json.disable(JsonGenerator.Feature.AUTO_CLOSE_JSON_CONTENT)
                    .enable(JsonGenerator.Feature.WRITE_BIGDECIMAL_AS_PLAIN);
            GeoJsonExport export = new GeoJsonExport(source.manifest(), debrief, json);
            json.writeStartObject();
            json.writeStringField("type", "FeatureCollection");
            json.writeStringField("name", source.manifest().mission().title());
            json.writeArrayFieldStart("features");
            FlatTable<Engagement> engagements = FlatTables.engagements(debrief);
            for (Engagement engagement : engagements.rows()) {
                export.engagement(engagements, engagement);
            }
            FlatTable<Kill> kills = FlatTables.kills(debrief);
            for (Kill kill : kills.rows()) {
                export.kill(kills, kill);
            }
            Map<Integer, Entity> entities = new HashMap<>();
            source.entities().forEach(entity -> entities.put(entity.id(), entity));
            for (Trails.Trail trail : trails.read(source)) {
                Entity entity = entities.get(trail.entity);
                if (entity != null) {
                    export.track(entity, trail, trails);
                }
            }
            json.writeEndArray();
            json.writeEndObject();
        }
    }

    private void engagement(FlatTable<Engagement> listing, Engagement engagement) throws IOException {
        beginFeature("engagement");
        columns(listing, engagement);
        beginGeometry("Polygon");
        Bounds box = engagement.box();
        json.writeStartArray();
        json.writeStartArray();
        // Anticlockwise, as an outer ring must be.
        position(box.west(), box.south());
        position(box.east(), box.south());
        position(box.east(), box.north());
        position(box.west(), box.north());
        position(box.west(), box.south());
        json.writeEndArray();
        json.writeEndArray();
        endGeometry();
    }

    private void kill(FlatTable<Kill> listing, Kill kill) throws IOException {
        beginFeature("kill");
        columns(listing, kill);
        GroundPoint at = kill.at();
        if (at == null) {
            json.writeEndObject();
            json.writeNullField("geometry");
            json.writeEndObject();
        } else {
            beginGeometry("Point");
            position(at.east(), at.north());
            endGeometry();
        }
    }

    private void track(Entity entity, Trails.Trail trail, Trails trails) throws IOException {
        Profile profile = entity.profileAt(trail.firstFrame);
        beginFeature("track");
        property("entity", entity.id());
        property("kind", entity.kind());
        property("name", profile.name());
        property("player", profile.player());
        property(
                "side",
                profile.faction().isEmpty()
                        ? null
                        : debrief.nameOf(manifest.mission().sideOf(profile.faction())));
        property("squad", profile.group());
        property("role", profile.role());
        property("end_seconds", seconds(trail.endMs()));
        json.writeArrayFieldStart("point_seconds");
        trails.forEachPoint(trail, (ms, position) -> json.writeNumber(seconds(ms)));
        json.writeEndArray();
        if (trail.moved()) {
            beginGeometry("LineString");
            json.writeStartArray();
            trails.forEachPoint(trail, (ms, position) -> position(position));
            json.writeEndArray();
        } else {
            beginGeometry("Point");
            position(trail.end());
        }
        endGeometry();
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

    private <T> void columns(FlatTable<T> listing, T row) throws IOException {
        for (FlatTable.Column<T> column : listing.columns()) {
            property(column.name(), column.value().apply(row));
        }
    }

    private void property(String name, @Nullable Object value) throws IOException {
        if (value != null && !"".equals(value)) {
            json.writeObjectField(name, value);
        }
    }

    private void beginGeometry(String type) throws IOException {
        json.writeEndObject();
        json.writeObjectFieldStart("geometry");
        json.writeStringField("type", type);
        json.writeFieldName("coordinates");
    }

    private void endGeometry() throws IOException {
        json.writeEndObject();
        json.writeEndObject();
    }

    private void position(double east, double north) throws IOException {
        position(GlobeProjection.longitude(east), GlobeProjection.latitude(north));
    }

    private void position(Position at) throws IOException {
        position(
                GlobeProjection.longitude(at.east() / 100.0),
                GlobeProjection.latitude(at.north() / 100.0),
                BigDecimal.valueOf(at.up(), 2));
    }

    private void position(BigDecimal... numbers) throws IOException {
        json.writeStartArray();
        for (BigDecimal number : numbers) {
            json.writeNumber(number);
        }
        json.writeEndArray();
    }
}
