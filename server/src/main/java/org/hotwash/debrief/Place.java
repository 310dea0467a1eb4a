package org.hotwash.debrief;

import org.hotwash.messages.Message;
import org.jspecify.annotations.Nullable;

/**
 * Where something happened.
 *
 * @param name for a table: {@code Kavala}, or {@code 600 m north of OPFOR's start}
 * @param phrase for a sentence: {@code at Kavala}, or {@code 600 m north of OPFOR's start}
 * @param grid the game's own six figures, as {@code 045 112}; null where its grid is not known
 */
public record Place(Message name, Message phrase, @Nullable String grid, int east, int north) {
    GroundPoint spot() {
        return new GroundPoint(east, north);
    }
}
