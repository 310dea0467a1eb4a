package org.hotwash.web.routes;

import com.fasterxml.jackson.databind.JsonNode;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.hotwash.mission.Slugs;
import org.hotwash.terrain.atlas.Atlas;
import org.hotwash.terrain.fetch.MapFetcher;
import org.hotwash.terrain.fetch.MapIndex;
import org.hotwash.web.http.Problem;
import org.hotwash.web.http.Replies;
import org.hotwash.web.http.Requests;
import org.hotwash.web.http.Routes;
import org.hotwash.web.http.Rule;

/** Fetching maps from other hosts, and letting another Hotwash fetch this one's. */
public record MapFetchRoutes(Atlas atlas, MapFetcher fetcher) implements Routes.Group {
    private static final String ALL = "/api/map-fetches";
    private static final String ONE = ALL + "/{world}";

    private record Overview(boolean automatic, List<String> hosts, List<MapFetcher.Entry> fetches) {}

    @Override
    public void addTo(Routes routes) {
        routes.get(MapIndex.PATH, Rule.VIEWER, context -> Replies.json(context, MapIndex.of(atlas)));
        routes.get(ALL, Rule.ADMIN, this::overview);
        routes.put(ALL, Rule.ADMIN, this::setAutomatic);
        routes.post(ONE, Rule.ADMIN, this::ask);
        routes.delete(ONE, Rule.ADMIN, this::stop);
        routes.get(ONE + "/candidates/{index}", Rule.ADMIN, this::picture);
    }

    private void overview(Context context) throws IOException {
        Replies.json(
                context, new Overview(fetcher.isAutomatic(), fetcher.sources().hosts(), fetcher.entries()));
    }

    private void setAutomatic(Context context) throws IOException {
        JsonNode automatic = Requests.jsonBody(context).path("automatic");
        if (!automatic.isBoolean()) {
            throw new Problem(400, "automatic must be true or false.");
        } else if (automatic.asBoolean()) {
            requireSources();
        }
        fetcher.setAutomatic(automatic.asBoolean());
        overview(context);
    }

    private void requireSources() {
        if (fetcher.sources().addresses().isEmpty()) {
            throw new Problem(409, "No maps are fetched, since HOTWASH_MAP_SOURCES is none.");
        }
    }

    private static String world(Context context) {
        String world = context.pathParam("world");
        if (Slugs.ofWorld(world).equals(Slugs.UNKNOWN_WORLD)) {
            throw new Problem(400, "That names no world. Add its map from a file instead.");
        }
        return world;
    }

    /** A mod may name a game that Hotwash does not know. */
    private static String game(Context context) {
        return Slugs.of(Requests.parameter(context, "game"), "");
    }

    private void ask(Context context) throws IOException {
        requireSources();
        fetcher.ask(
                world(context),
                game(context),
                Requests.parameter(context, "as"),
                Slugs.of(Requests.parameter(context, "recording"), ""));
        overview(context.status(202));
    }

    private void stop(Context context) throws IOException {
        fetcher.stop(world(context), game(context));
        overview(context);
    }

    private void picture(Context context) throws IOException {
        String index = context.pathParam("index");
        Optional<byte[]> jpeg = index.matches("\\d")
                ? fetcher.picture(world(context), game(context), Integer.parseInt(index))
                : Optional.empty();
        Replies.bytes(context, "image/jpeg", jpeg.orElseThrow(() -> new Problem(404, "There is no such picture.")));
    }
}
