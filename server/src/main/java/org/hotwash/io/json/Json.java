package org.hotwash.io.json;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.exc.InvalidTypeIdException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import org.hotwash.io.bytes.Text;
import org.hotwash.mission.Detail;

/** The one JSON mapping of the model. Absent text and lists read as empty, and unknown keys are ignored. */
public final class Json {
    public static final JsonMapper MAPPER = JsonMapper.builder()
            .addModule(new JavaTimeModule())
            .registerSubtypes(Detail.class.getPermittedSubclasses())
            .disable(StreamReadFeature.AUTO_CLOSE_SOURCE)
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .disable(SerializationFeature.WRITE_DATES_AS_TIMESTAMPS)
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .defaultPropertyInclusion(
                    JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, JsonInclude.Include.ALWAYS))
            .withConfigOverride(
                    String.class, text -> text.setSetterInfo(JsonSetter.Value.forValueNulls(Nulls.AS_EMPTY)))
            .withConfigOverride(List.class, list -> list.setSetterInfo(JsonSetter.Value.forValueNulls(Nulls.AS_EMPTY)))
            .build();

    private Json() {}

    /** Reads as the mapper does, but no more tokens than this: a few bytes of JSON can take thirty times their size. */
    public static ObjectReader limitedTo(int tokens) {
        return MAPPER.reader()
                .with(MAPPER.getFactory()
                        .rebuild()
                        .streamReadConstraints(StreamReadConstraints.builder()
                                .maxTokenCount(tokens)
                                .build())
                        .build());
    }

    /**
     * For JSON that a game wrote, which may cut a name in the middle of a character. Such bytes are read as U+FFFD,
     * where the mapper refuses them: without its table of keys, Jackson leaves decoding to the JDK.
     */
    public static JsonFactoryBuilder replacingBadBytes() {
        return new JsonFactoryBuilder().disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES);
    }

    public static byte[] bytes(Object value) {
        try {
            return MAPPER.writeValueAsBytes(value);
        } catch (JsonProcessingException unmappable) {
            throw new IllegalStateException("cannot write " + value.getClass() + " as JSON", unmappable);
        }
    }

    /** The cause and the place of a fault, without Java's class names or a copy of the input. */
    public static String describe(IOException failure) {
        if (!(failure instanceof JsonProcessingException fault)) {
            // Jackson has a plain CharConversionException for zero bytes that it took for UTF-32.
            return Text.notUtf8(1);
        }
        if (requireNonNullElse(fault.getCause(), fault) instanceof JsonParseException bytes
                && bytes.getOriginalMessage().startsWith("Invalid UTF-8")) {
            return Text.notUtf8(bytes.getLocation().getLineNr());
        }
        if (fault instanceof InvalidTypeIdException) {
            return "its type is missing or unknown";
        }
        if (fault.getCause() instanceof StreamConstraintsException pastLimit) {
            return describe(pastLimit);
        }
        if (fault.getCause() instanceof IllegalArgumentException refusal) {
            return String.valueOf(refusal.getMessage());
        }
        if (fault instanceof JsonMappingException mapping && !mapping.getPath().isEmpty()) {
            String path = mapping.getPath().stream()
                    .map(step -> requireNonNullElse(step.getFieldName(), String.valueOf(step.getIndex())))
                    .collect(Collectors.joining("."));
            return path + " is missing or has the wrong form";
        }
        String cause =
                fault.getOriginalMessage().replaceAll("(?s)(, from `[^`]*`)| \\((start marker|for \\w+ start).*", "");
        JsonLocation place = fault.getLocation();
        return place == null || place.getLineNr() < 1
                ? cause
                : cause + " at line " + place.getLineNr() + ", column " + place.getColumnNr();
    }
}
