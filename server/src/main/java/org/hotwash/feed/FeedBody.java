package org.hotwash.feed;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import org.hotwash.encoding.Json;

/**
 * A request's body, read as leniently as games need: any bytes, raw control characters, and a C library's words for
 * numbers that are not finite.
 */
public final class FeedBody {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS)
            .enable(JsonReadFeature.ALLOW_BACKSLASH_ESCAPING_ANY_CHARACTER)
            .enable(StreamReadFeature.USE_FAST_DOUBLE_PARSER)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(FeedLimits.DEPTH)
                    .maxTokenCount(FeedLimits.TOKENS)
                    .maxStringLength(FeedLimits.TEXT_CHARACTERS)
                    .build())
            .build();

    /** Reads from a parser that stands on the body's opening brace. */
    interface Reading<T> {
        T from(JsonParser parser) throws IOException, Refusal;
    }

    private final long checksum;
    private char[] text;

    public FeedBody(byte[] bytes) {
        CRC32 low = new CRC32();
        CRC32C high = new CRC32C();
        low.update(bytes);
        high.update(bytes);
        checksum = high.getValue() << Integer.SIZE | low.getValue();
        // Trimming also drops the NUL that ends a C string.
        text = new String(bytes, UTF_8).trim().toCharArray();
        if (text.length > 0 && text[0] == '\uFEFF') {
            text[0] = ' ';
        }
    }

    long fingerprint(Route route) {
        return checksum + route.path().hashCode();
    }

    /** Empty if it has none. Games put it first, so this seldom reads further. */
    public String sessionId() throws Refusal {
        String id = read(parser -> {
            while (parser.nextToken() == JsonToken.FIELD_NAME) {
                boolean found = parser.currentName().equals("sessionId");
                parser.nextToken();
                if (found) {
                    return parser.getValueAsString("");
                }
                parser.skipChildren();
            }
            return "";
        });
        if (id.length() > FeedLimits.SESSION_ID_CHARACTERS) {
            throw Refusal.pastLimit("the length of sessionId", FeedLimits.SESSION_ID_CHARACTERS);
        }
        return id;
    }

    JsonNode tree() throws Refusal {
        return readWhole(Json.MAPPER::readTree);
    }

    <T> T readWhole(Reading<T> reading) throws Refusal {
        return read(parser -> {
            T value = reading.from(parser);
            if (parser.nextToken() != null) {
                throw Refusal.malformed("malformed JSON: there is more after the closing brace");
            }
            return value;
        });
    }

    private <T> T read(Reading<T> reading) throws Refusal {
        try (JsonParser parser = FACTORY.createParser(text)) {
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                throw Refusal.malformed("malformed JSON: the body must be an object");
            }
            return reading.from(parser);
        } catch (StreamConstraintsException pastLimit) {
            throw new Refusal(413, "the body is past a limit: " + Json.describe(pastLimit));
        } catch (JsonProcessingException malformed) {
            char[] mended = NonFiniteNumbers.toNull(text);
            if (Arrays.equals(mended, text)) {
                throw Refusal.malformed("malformed JSON: " + Json.describe(malformed));
            }
            text = mended;
            return read(reading);
        } catch (IOException impossibleInMemory) {
            throw new UncheckedIOException(impossibleInMemory);
        }
    }
}
