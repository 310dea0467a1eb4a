package org.hotwash.web.routes;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.javalin.http.Context;
import java.io.IOException;
import org.hotwash.access.VisibleRecordings;
import org.hotwash.io.json.Json;
import org.hotwash.library.Catalog;
import org.hotwash.library.Entry;
import org.hotwash.library.Query;
import org.hotwash.web.http.AccessCheck;
import org.hotwash.web.http.Problem;
import org.hotwash.web.http.Replies;
import org.hotwash.web.http.Routes;
import org.hotwash.web.http.Rule;

/** Finding recordings. */
public record CatalogRoutes(RecordingLookup lookup, Catalog catalog) implements Routes.Group {

    @Override
    public void addTo(Routes routes) {
        routes.get("/api/recordings", Rule.VIEWER, this::list);
        routes.get(
                "/api/filters",
                Rule.VIEWER,
                context -> Replies.json(
                        context, catalog.facets(lookup.recordings().restrict(new Query(), AccessCheck.role(context)))));
        routes.get(Routes.RECORDING, Rule.VIEWER, lookup::answer);
        routes.get(Routes.RECORDING + "/preview.svg", Rule.VIEWER, this::preview);
    }

    private void list(Context context) throws IOException {
        Query query = ListParameters.read(context);
        if (query.trash && !AccessCheck.isAdmin(context)) {
            throw new Problem(403, "Only an admin may see the trash.");
        }
        ObjectNode body =
                Json.MAPPER.createObjectNode().put("offset", query.offset).put("limit", query.limit);
        VisibleRecordings.Page page = lookup.recordings().list(query, AccessCheck.role(context));
        ArrayNode items = body.put("total", page.total()).putArray("items");
        page.items().forEach(visibility -> items.add(lookup.describe(context, visibility)));
        Replies.json(context, body);
    }

    private void preview(Context context) throws IOException {
        Entry entry = lookup.finished(context);
        if (!Replies.isCached(context, entry.revision())) {
            Replies.compressed(
                    context,
                    "image/svg+xml",
                    catalog.preview(entry.id())
                            .orElseThrow(RecordingLookup::noSuchRecording)
                            .getBytes(UTF_8));
        }
    }
}
