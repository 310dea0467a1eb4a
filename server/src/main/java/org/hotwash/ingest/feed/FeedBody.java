package org.hotwash.ingest.feed;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.Arrays;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import org.hotwash.io.json.Json;
import org.jspecify.annotations.Nullable;

/**
 * A request's body, read as leniently as games need: any bytes, raw control characters, and a C library's words for
 * numbers that are not finite.
 */
public final class FeedBody {
    private static final JsonFactory FACTORY = Json.replacingBadBytes()
            .enable(JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS)
            .enable(JsonReadFeature.ALLOW_BACKSLASH_ESCAPING_ANY_CHARACTER)
            .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(FeedLimits.DEPTH)
                    .maxTokenCount(FeedLimits.TOKENS)
                    .maxStringLength(FeedLimits.TEXT_CHARACTERS)
                    .build())
            .build();

    /** A string, in group 1, or else a bare word such as {@code nan}, {@code -nan(ind)}, {@code inf} or {@code 1.#INF}. */
    private static final Pattern STRING_OR_NOT_FINITE = Pattern.compile(
            "(?is)(\"(?:[^\"\\\\]++|\\\\.)*+\"?)"
                    + "|(?<=[\\[,:\\s])[+-]?(?:nan(?:\\(\\w{0,20}\\))?|inf(?:inity)?|1\\.#(?:inf|ind|qnan|snan)\\d{0,20})(?=[\\]},\\s])");

    /** Reads from a parser that stands on the body's opening brace. */
    interface ObjectParser<T> {
        T from(JsonParser parser) throws IOException, Refusal;
    }

    private final byte[] bytes;
    private @Nullable JsonNode tree;

    public FeedBody(byte[] bytes) {
        this.bytes = bytes;
    }

    long fingerprint(FeedRoute route) {
        CRC32 low = new CRC32();
        CRC32C high = new CRC32C();
        low.update(bytes);
        high.update(bytes);
        return (high.getValue() << Integer.SIZE | low.getValue()) + route.path().hashCode();
    }

    /** Empty if it has none. */
    public String sessionId() throws Refusal {
        String id = read(bytes, FeedBody::findSessionId);
        if (id.length() > FeedLimits.SESSION_ID_CHARACTERS) {
            throw Refusal.pastLimit("the length of sessionId", FeedLimits.SESSION_ID_CHARACTERS);
        }
        return id;
    }

    private static String findSessionId(JsonParser parser) throws IOException {
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
            boolean found = parser.currentName().equals("sessionId");
            parser.nextToken();
            if (found) {
                return parser.getValueAsString("");
            }
            parser.skipChildren();
        }
        return "";
    }

    /** It is parsed once, and all who ask share it. */
    public JsonNode tree() throws Refusal {
        if (tree == null) {
            tree = readWhole(Json.MAPPER::readTree);
        }
        return tree;
    }

    <T> T readWhole(ObjectParser<T> reader) throws Refusal {
        return read(bytes, parser -> {
            T value = reader.from(parser);
            if (parser.nextToken() != null) {
                throw Refusal.malformed("malformed JSON: there is more after the closing brace");
            }
            return value;
        });
    }

    private static <T> T read(byte[] json, ObjectParser<T> reader) throws Refusal {
        // A C string ends in a NUL.
        int length = json.length;
        while (length > 0 && Byte.toUnsignedInt(json[length - 1]) <= ' ') {
            length--;
        }
        try (JsonParser parser = FACTORY.createParser(json, 0, length)) {
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                throw Refusal.malformed("malformed JSON: the body must be an object");
            }
            return reader.from(parser);
        } catch (StreamConstraintsException pastLimit) {
            throw new Refusal(413, "the body is past a limit: " + Json.describe(pastLimit));
        } catch (IOException malformed) {
            byte[] mended = STRING_OR_NOT_FINITE
                    .matcher(new String(json, ISO_8859_1))
                    .replaceAll(found -> found.start(1) < 0 ? "null" : "$1")
                    .getBytes(ISO_8859_1);
            if (Arrays.equals(mended, json)) {
                throw Refusal.malformed("malformed JSON: " + Json.describe(malformed));
            }
            return read(mended, reader);
        }
    }
}
