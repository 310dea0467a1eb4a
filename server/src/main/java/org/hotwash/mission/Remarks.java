package org.hotwash.mission;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/**
 * What a viewer should know about how a recording was made.
 *
 * @param endReason the game's own word, or {@code timeout} or {@code superseded}
 */
public record Remarks(String endReason, List<Warning> warnings, List<Gap> gaps, List<Pause> pauses) {

    /**
     * Something that was wrong with the input, and how often.
     *
     * @param id of a message in the catalogue. Empty where the first release stored the text instead.
     * @param text otherwise empty until the warning is sent
     */
    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    public record Warning(String id, Map<String, String> arguments, String text, long count) {
        public Warning {
            arguments = new TreeMap<>(Objects.requireNonNullElse(arguments, Map.of()));
        }

        public static Warning of(String id, long count) {
            return new Warning(id, Map.of(), "", count);
        }
    }

    /** Messages that the game numbered and that never came. What lies between the two times may be incomplete. */
    public record Gap(long fromMs, long toMs, long messages) {}

    /** Time that was left out on command. It takes up no frames: {@code frame} is the first one after it. */
    public record Pause(int frame, long fromMs, long toMs) {}
}
