package org.hotwash.web.routes;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.hotwash.export.ExportFormat;
import org.hotwash.ingest.feed.FeedRoute;
import org.hotwash.io.json.Json;
import org.hotwash.web.http.Routes;

/**
 * The API's description, which is kept as one file for each part of the product. The files leave out what would be
 * repeated: a path's plain parameters, that another parameter is a text in the query, the usual refusal, the plain export
 * formats, and all but one of the feed's routes.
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
        ExportFormat.EXPORTS.forEach(format -> describe(paths, "/export/", format));
        ExportFormat.REPORTS.forEach(format -> describe(paths, "/report/", format));
        paths.properties().forEach(path -> complete(path.getKey(), (ObjectNode) path.getValue()));
        return Json.bytes(whole);
    }

    private static void describe(ObjectNode paths, String stem, ExportFormat format) {
        ObjectNode path = paths.withObjectProperty(Routes.RECORDING + stem + format.key());
        if (path.isEmpty()) {
            path.putObject("get")
                    .put("summary", format.key() + ": " + format.help())
                    .put("x-access", "viewer")
                    .withObject("/responses/200")
                    .put("description", "The file")
                    .withObjectProperty("content")
                    .putObject(format.mediaType());
        }
    }

    /** An operation's own description of a parameter overrides the one that its path gets here. */
    private static void complete(String path, ObjectNode operations) {
        for (JsonNode operation : operations) {
            if (operation.get("responses") instanceof ObjectNode responses && !responses.has("default")) {
                responses.putObject("default").put("$ref", "#/components/responses/Problem");
            }
            operation.path("parameters").forEach(parameter -> complete((ObjectNode) parameter, "query"));
        }
        for (MatchResult name : PARAMETER.matcher(path).results().toList()) {
            ObjectNode parameter = operations.withArrayProperty("parameters").addObject();
            complete(parameter.put("name", name.group(1)).put("required", true), "path");
        }
    }

    private static void complete(ObjectNode parameter, String usualPlace) {
        if (!parameter.has("$ref")) {
            parameter.putIfAbsent("in", parameter.textNode(usualPlace));
            parameter.putIfAbsent("schema", parameter.objectNode().put("type", "string"));
        }
    }
}
