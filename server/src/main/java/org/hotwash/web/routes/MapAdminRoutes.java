package org.hotwash.web.routes;

import static java.util.Objects.requireNonNullElse;

import io.javalin.http.Context;
import jakarta.servlet.http.Part;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.hotwash.io.json.JsonValues;
import org.hotwash.library.Library;
import org.hotwash.library.Preview;
import org.hotwash.library.Worlds;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.Slugs;
import org.hotwash.recording.PackageReader;
import org.hotwash.recording.PackageVerdicts;
import org.hotwash.terrain.atlas.Assignments;
import org.hotwash.terrain.atlas.Atlas;
import org.hotwash.terrain.atlas.MapEntry;
import org.hotwash.terrain.atlas.MapUploads;
import org.hotwash.terrain.ground.HeightPicture;
import org.hotwash.terrain.imagery.MapOverrides;
import org.hotwash.web.http.Problem;
import org.hotwash.web.http.Replies;
import org.hotwash.web.http.Requests;
import org.hotwash.web.http.Routes;
import org.hotwash.web.http.Rule;
import org.jspecify.annotations.Nullable;

/** What an admin does to maps. */
public record MapAdminRoutes(
        Atlas atlas, MapUploads mapUploads, Uploads uploads, RecordingLookup lookup, Library library, Worlds worlds)
        implements Routes.Group {
    private static final String UPLOAD = "/api/map-upload";
    private static final String ASSIGNMENT = "/api/map-assignments/{world}";

    private record World(String world, String game, int recordings, List<String> maps) {}

    private record Overview(List<MapEntry> maps, List<Assignments.Assignment> assignments, List<World> worlds) {}

    @Override
    public void addTo(Routes routes) {
        routes.get("/api/maps", Rule.ADMIN, this::overview);
        routes.delete("/api/maps/{map}", Rule.ADMIN, this::remove);
        routes.post(UPLOAD, Rule.ADMIN, this::upload);
        routes.get(UPLOAD, Rule.ADMIN, context -> Replies.json(context, mapUploads.status()));
        routes.put(ASSIGNMENT, Rule.ADMIN, this::assign);
        routes.delete(ASSIGNMENT, Rule.ADMIN, this::unassign);
        routes.get(Routes.RECORDING + "/sketch", Rule.ADMIN, this::sketch);
    }

    private void overview(Context context) throws IOException {
        Replies.json(
                context,
                new Overview(
                        MapEntry.allOf(atlas),
                        atlas.assignments().all(),
                        worlds.all().stream().map(this::describe).toList()));
    }

    private World describe(Worlds.World world) {
        MissionInfo mission = world.latest().mission();
        List<String> maps =
                atlas.mapsOf(mission).stream().map(map -> map.info().id()).toList();
        return new World(mission.world(), mission.game(), world.ids().size(), maps);
    }

    private void remove(Context context) throws IOException {
        // By its id alone, or a repeated request for a world's imagery would take that world's ground too.
        if (!atlas.remove(context.pathParam("map").toLowerCase(Locale.ROOT))) {
            throw new Problem(404, "There is no such map.");
        }
        context.status(204);
    }

    private String existing(String id) {
        return atlas.find(id)
                .orElseThrow(() -> new Problem(404, "There is no such map."))
                .info()
                .id();
    }

    private void upload(Context context) throws IOException {
        if (!context.isMultipartFormData()) {
            throw new Problem(415, "Send the map as multipart/form-data, in a part called file.");
        }
        Uploads.Form form = uploads.readForm(context);
        Part file = form.file();
        String game = game(form.field("game"));
        MapOverrides.Size size = size(form.field("size"));
        HeightPicture.Range heightRange = heightRange(form.field("heightRange"));
        Part places = form.parts().get("places");
        MapOverrides overrides = new MapOverrides(
                form.field("world"),
                game,
                form.field("name"),
                size,
                places == null || places.getSize() == 0 ? null : uploads.keep(places),
                heightRange);
        if (!mapUploads.start(uploads.keep(file), requireNonNullElse(file.getSubmittedFileName(), ""), overrides)) {
            throw new Problem(409, "Another map is still being added. Try again when it is done.");
        }
        context.status(202);
        Replies.json(context, mapUploads.status());
    }

    private static MapOverrides.@Nullable Size size(String text) {
        try {
            return text.isEmpty() ? null : MapOverrides.Size.parse(text);
        } catch (IllegalArgumentException unusable) {
            throw new Problem(400, "For the size, Hotwash " + unusable.getMessage() + ".");
        }
    }

    private static HeightPicture.@Nullable Range heightRange(String text) {
        try {
            return text.isEmpty() ? null : HeightPicture.Range.parse(text);
        } catch (IllegalArgumentException unusable) {
            throw new Problem(400, "For the range of heights, Hotwash " + unusable.getMessage() + ".");
        }
    }

    private static String game(String text) {
        if (!text.isEmpty() && !Assignments.GAMES.contains(text)) {
            throw new Problem(400, "game must be " + String.join(" or ", Assignments.GAMES) + ", or empty for either.");
        }
        return text;
    }

    private void assign(Context context) throws IOException {
        String game = game(Requests.parameter(context, "game"));
        String map = existing(JsonValues.text(Requests.jsonBody(context).path("map")));
        atlas.assignments().assign(new Assignments.Assignment(Slugs.ofWorld(context.pathParam("world")), game, map));
        context.status(204);
    }

    private void unassign(Context context) throws IOException {
        if (!atlas.assignments().remove(context.pathParam("world"), game(Requests.parameter(context, "game")))) {
            throw new Problem(404, "No map is assigned to that world in that game.");
        }
        context.status(204);
    }

    private void sketch(Context context) throws IOException {
        try (PackageReader source = library.open(lookup.finished(context), false)) {
            Replies.json(context, Preview.sketch(source, PackageVerdicts.of(source)));
        }
    }
}
