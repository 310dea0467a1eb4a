package org.hotwash.web.routes;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import org.hotwash.ingest.feed.FeedRoute;
import org.hotwash.io.json.Json;

/**
 * The API's description, which is kept as one file for each part of the product. The files leave out what would be
 * repeated: a path's plain parameters, the usual refusal, and all but one of the feed's routes.
 */
final class OpenApi {
    private static final List<String> PARTS =
            List.of("library", "maps", "map-admin", "debrief", "review", "exports", "history", "operation");
    private static final Pattern PARAMETER = Pattern.compile("\\{(\\w+)}");

    private OpenApi() {}

    static byte[] document() throws IOException {
        ObjectNode whole = Json.MAPPER.createObjectNode();
        for (String part : PARTS) {
            Json.MAPPER
                    .readerForUpdating(whole)
                    .readValue(SiteFiles.read("/org/hotwash/openapi/" + part + ".json")
                            .orElseThrow());
        }
        ObjectNode paths = whole.withObjectProperty("paths");
        for (FeedRoute route : FeedRoute.values()) {
            paths.set("/api/session/" + route.path(), paths.get("/api/session/batch"));
        }
        paths.properties().forEach(path -> complete(path.getKey(), (ObjectNode) path.getValue()));
        return Json.bytes(whole);
    }

    /** An operation's own description of a parameter overrides the one that its path gets here. */
    private static void complete(String path, ObjectNode operations) {
        for (JsonNode operation : operations) {
            if (operation.get("responses") instanceof ObjectNode responses && !responses.has("default")) {
                responses.putObject("default").put("$ref", "#/components/responses/Problem");
            }
        }
        PARAMETER
                .matcher(path)
                .results()
                .forEach(name -> operations
                        .withArrayProperty("parameters")
                        .addObject()
                        .put("name", name.group(1))
                        .put("in", "path")
                        .put("required", true)
                        .putObject("schema")
                        .put("type", "string"));
    }
}
