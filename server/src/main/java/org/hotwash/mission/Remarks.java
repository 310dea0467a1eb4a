package org.hotwash.mission;

import java.util.List;

/**
 * What a viewer should know about how a recording was made.
 *
 * @param endReason the game's own word, or {@code timeout} or {@code superseded}
 */
public record Remarks(String endReason, List<Warning> warnings, List<Gap> gaps, List<Pause> pauses) {

    /** Something that was wrong with the input, and how often. */
    public record Warning(String text, long count) {}

    /** Messages that the game numbered and that never came. What lies between the two times may be incomplete. */
    public record Gap(long fromMs, long toMs, long messages) {}

    /** Time that was left out on command. It takes up no frames: {@code frame} is the first one after it. */
    public record Pause(int frame, long fromMs, long toMs) {}
}
