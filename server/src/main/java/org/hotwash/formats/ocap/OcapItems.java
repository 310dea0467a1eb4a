package org.hotwash.formats.ocap;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.util.JsonParserDelegate;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.io.IOException;
import org.hotwash.encoding.Json;
import org.hotwash.formats.ImportLimits;

/** Reads one event, marker or other small item of a file as a tree, and refuses one that would fill the memory. */
final class OcapItems {
    private OcapItems() {}

    static JsonNode read(JsonParser parser) throws IOException {
        JsonNode item = Json.MAPPER.readTree(new JsonParserDelegate(parser) {
            private final long start = delegate.currentLocation().getCharOffset();
            private int tokens;

            @Override
            public JsonToken nextToken() throws IOException {
                ImportLimits.check(++tokens, ImportLimits.ITEM_TOKENS, "the number of values in one event or marker");
                if (delegate.currentToken() == JsonToken.VALUE_STRING) {
                    long length = delegate.currentLocation().getCharOffset() - start;
                    ImportLimits.check(length, ImportLimits.ITEM_CHARACTERS, "the length of one event or marker");
                }
                return delegate.nextToken();
            }
        });
        return requireNonNullElse(item, MissingNode.getInstance());
    }
}
