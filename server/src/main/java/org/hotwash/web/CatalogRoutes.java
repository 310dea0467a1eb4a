package org.hotwash.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.javalin.http.Context;
import java.io.IOException;
import org.hotwash.access.Shelf;
import org.hotwash.encoding.Json;
import org.hotwash.library.Catalog;
import org.hotwash.library.Entry;
import org.hotwash.library.Query;

/** Finding recordings. */
public final class CatalogRoutes implements Routes.Group {
    private final Lookup lookup;
    private final Catalog catalog;

    public CatalogRoutes(Lookup lookup, Catalog catalog) {
        this.lookup = lookup;
        this.catalog = catalog;
    }

    @Override
    public void addTo(Routes routes) {
        routes.get("/api/recordings", Rule.VIEWER, this::list);
        routes.get(
                "/api/filters",
                Rule.VIEWER,
                context -> Replies.json(
                        context, catalog.facets(lookup.shelf().restrict(new Query(), Gate.role(context)))));
        routes.get(Routes.RECORDING, Rule.VIEWER, lookup::answer);
        routes.get(Routes.RECORDING + "/preview.svg", Rule.VIEWER, this::preview);
    }

    private void list(Context context) throws IOException {
        Query query = ListParameters.read(context);
        if (query.trash && !Gate.isAdmin(context)) {
            throw new Problem(403, "Only an admin may see the trash.");
        }
        ObjectNode body =
                Json.MAPPER.createObjectNode().put("offset", query.offset).put("limit", query.limit);
        Shelf.Page page = lookup.shelf().list(query, Gate.role(context));
        ArrayNode items = body.put("total", page.total()).putArray("items");
        page.items().forEach(shown -> items.add(lookup.describe(context, shown)));
        Replies.json(context, body);
    }

    private void preview(Context context) throws IOException {
        Entry entry = lookup.finished(context);
        if (!Replies.isCached(context, entry.revision())) {
            Replies.compressed(
                    context,
                    "image/svg+xml",
                    catalog.preview(entry.id())
                            .orElseThrow(Lookup::noSuchRecording)
                            .getBytes(UTF_8));
        }
    }
}
