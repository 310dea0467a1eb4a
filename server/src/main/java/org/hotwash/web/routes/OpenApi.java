package org.hotwash.web.routes;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.List;
import org.hotwash.io.json.Json;

/** The API's description, which is kept as one file for each part of the product. */
final class OpenApi {
    private static final List<String> PARTS =
            List.of("library", "maps", "map-admin", "debrief", "review", "exports", "history", "operation");

    private OpenApi() {}

    static byte[] document() throws IOException {
        ObjectNode whole = Json.MAPPER.createObjectNode();
        for (String part : PARTS) {
            Json.MAPPER
                    .readerForUpdating(whole)
                    .readValue(SiteFiles.read("/org/hotwash/openapi/" + part + ".json")
                            .orElseThrow());
        }
        return Json.bytes(whole);
    }
}
