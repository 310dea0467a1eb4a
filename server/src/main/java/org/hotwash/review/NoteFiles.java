package org.hotwash.review;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.CharConversionException;
import java.io.IOException;
import org.hotwash.io.json.Json;

/** The form of each file that holds notes or a running order: a record's JSON, after a version. */
final class NoteFiles {
    /** Far past what is ever written, since a file that has been through an editor may be indented, or in UTF-16. */
    static final int MOST_BYTES = 8 << 20;

    private static final int VERSION = 1;

    private NoteFiles() {}

    static byte[] encode(Record content) {
        ObjectNode file = Json.MAPPER.createObjectNode().put("version", VERSION);
        return Json.bytes(file.setAll(Json.MAPPER.<ObjectNode>valueToTree(content)));
    }

    static <T> T parse(String file, byte[] stored, Class<T> type) throws IOException {
        if (stored.length > MOST_BYTES) {
            throw new UnreadableNotes(file, "it is past the limit of " + (MOST_BYTES >> 20) + " MiB");
        }
        try {
            JsonNode tree = Json.MAPPER.readTree(stored);
            if (tree.path("version").asInt() != VERSION) {
                throw new UnreadableNotes(file, "its version is not " + VERSION + ", the only one this release knows");
            }
            return Json.MAPPER.treeToValue(tree, type);
        } catch (JsonProcessingException | CharConversionException damaged) {
            throw new UnreadableNotes(file, Json.describe(damaged));
        }
    }
}
