package org.hotwash.formats;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.util.JsonParserDelegate;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.io.IOException;
import org.hotwash.io.json.Json;

/** Reads one event, marker or other small item of a file as a tree, and refuses one that would fill the memory. */
public final class JsonItems {
    private JsonItems() {}

    public static JsonNode read(JsonParser parser) throws IOException {
        JsonNode item = Json.MAPPER.readTree(new JsonParserDelegate(parser) {
            private final long start = delegate.currentLocation().getCharOffset();
            private int tokens;

            @Override
            public JsonToken nextToken() throws IOException {
                ImportLimits.check(
                        ++tokens, ImportLimits.ITEM_TOKENS, "the number of values in one event, marker or frame");
                // Keys and numbers are short enough to be measured now and then.
                if (delegate.currentToken() == JsonToken.VALUE_STRING || tokens % 64 == 0) {
                    long length = delegate.currentLocation().getCharOffset() - start;
                    ImportLimits.check(
                            length, ImportLimits.ITEM_CHARACTERS, "the length of one event, marker or frame");
                }
                return delegate.nextToken();
            }
        });
        return requireNonNullElse(item, MissingNode.getInstance());
    }
}
