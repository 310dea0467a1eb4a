package org.hotwash.review;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a page says to its room (docs/reference/rooms.md). What is passed on is written afresh from these. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
@JsonSubTypes({
    @JsonSubTypes.Type(value = ClientMessage.Hello.class, name = "hello"),
    @JsonSubTypes.Type(value = ClientMessage.View.class, name = "view"),
    @JsonSubTypes.Type(value = ClientMessage.Pointer.class, name = "pointer"),
    @JsonSubTypes.Type(value = ClientMessage.Sketches.class, name = "sketches"),
    @JsonSubTypes.Type(value = ClientMessage.Name.class, name = "name"),
    @JsonSubTypes.Type(value = ClientMessage.Take.class, name = "take"),
    @JsonSubTypes.Type(value = ClientMessage.Hand.class, name = "hand"),
    @JsonSubTypes.Type(value = ClientMessage.Pong.class, name = "pong")
})
sealed interface ClientMessage {
    /**
     * A page's first message.
     *
     * @param room empty to open one's own
     * @param leading whether the page had the lead when it was last connected
     */
    record Hello(String key, String room, String name, boolean leading) implements ClientMessage {
        public Hello {
            InputChecks.require(BrowserKey.isWellFormed(key), "key must be 16 to 64 letters and digits");
            InputChecks.require(room.matches("([0-9a-f]{16})?"), "the room's code is wrong, or was cut short");
            InputChecks.length("name", name, InputChecks.MAX_NAME);
        }
    }

    /**
     * What the presenter is showing.
     *
     * @param link all that a link to the moment holds, which the server has no need to understand
     * @param ms from the recording's start
     * @param seeks a count of the jumps in time, which followers make at once and do not ease into
     * @param reach the width and height of the ground on the presenter's screen
     * @param choices what no link holds, such as a search or the ruler, which the server has no need to understand either
     */
    record View(
            String link,
            double ms,
            int seeks,
            boolean playing,
            boolean reversed,
            MapPoint centre,
            MapPoint reach,
            @Nullable Map<String, String> choices)
            implements ClientMessage {
        private static final int MAX_CHOICE_CHARACTERS = 8000;

        public View {
            InputChecks.query("link", link);
            InputChecks.require(Double.isFinite(ms), "ms must be finite");
            InputChecks.require(centre != null, "centre is missing");
            InputChecks.require(reach != null && reach.east() > 0 && reach.north() > 0, "reach must be two lengths");
            if (choices != null) {
                InputChecks.require(!choices.containsValue(null), "choices holds a null");
                InputChecks.length(
                        "choices",
                        String.join("", choices.keySet()) + String.join("", choices.values()),
                        MAX_CHOICE_CHARACTERS);
            }
        }
    }

    /** The stroke is what the presenter is in the middle of drawing. */
    record Pointer(@Nullable MapPoint at, @Nullable Drawing stroke) implements ClientMessage {}

    /** The drawings that last only as long as the room. */
    record Sketches(List<Drawing> drawings) implements ClientMessage {
        public Sketches {
            InputChecks.require(drawings.stream().allMatch(Objects::nonNull), "drawings holds a null");
        }
    }

    record Name(String name) implements ClientMessage {
        public Name {
            InputChecks.length("name", name, InputChecks.MAX_NAME);
        }
    }

    record Take() implements ClientMessage {}

    /** Gives the lead to a member by id, or with 0 leaves it for anyone to take. */
    record Hand(int to) implements ClientMessage {}

    record Pong() implements ClientMessage {}
}
