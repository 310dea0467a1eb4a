package org.hotwash.review;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a page says to its room, as docs/review.md specifies. What is passed on is written afresh from these. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
@JsonSubTypes({
    @JsonSubTypes.Type(value = Said.Hello.class, name = "hello"),
    @JsonSubTypes.Type(value = Said.View.class, name = "view"),
    @JsonSubTypes.Type(value = Said.Pointer.class, name = "pointer"),
    @JsonSubTypes.Type(value = Said.Sketches.class, name = "sketches"),
    @JsonSubTypes.Type(value = Said.Name.class, name = "name"),
    @JsonSubTypes.Type(value = Said.Take.class, name = "take"),
    @JsonSubTypes.Type(value = Said.Hand.class, name = "hand"),
    @JsonSubTypes.Type(value = Said.Pong.class, name = "pong")
})
sealed interface Said {
    /**
     * A page's first message.
     *
     * @param room empty to open one's own
     * @param leading whether the page had the lead when it was last connected
     */
    record Hello(String key, String room, String name, boolean leading) implements Said {
        public Hello {
            Checks.require(BrowserKey.isWellFormed(key), "key must be 16 to 64 letters and digits");
            Checks.require(room.matches("([0-9a-f]{16})?"), "the room's code is wrong, or was cut short");
            Checks.length("name", name, Checks.MAX_NAME);
        }
    }

    /**
     * What the presenter is showing.
     *
     * @param link all that a link to the moment holds, which the server has no need to understand
     * @param ms from the recording's start
     * @param seeks a count of the jumps in time, which followers make at once and do not ease into
     * @param reach the width and height of the ground on the presenter's screen
     */
    record View(String link, double ms, int seeks, boolean playing, boolean reversed, Point centre, Point reach)
            implements Said {
        public View {
            Checks.query("link", link);
            Checks.require(Double.isFinite(ms), "ms must be finite");
            Checks.require(centre != null, "centre is missing");
            Checks.require(reach != null && reach.east() > 0 && reach.north() > 0, "reach must be two lengths");
        }
    }

    /** The stroke is what the presenter is in the middle of drawing. */
    record Pointer(@Nullable Point at, @Nullable Drawing stroke) implements Said {}

    /** The drawings that last only as long as the room. */
    record Sketches(List<Drawing> drawings) implements Said {
        public Sketches {
            Checks.require(drawings.stream().allMatch(Objects::nonNull), "drawings holds a null");
        }
    }

    record Name(String name) implements Said {
        public Name {
            Checks.length("name", name, Checks.MAX_NAME);
        }
    }

    record Take() implements Said {}

    /** Gives the lead to a member by id, or with 0 leaves it for anyone to take. */
    record Hand(int to) implements Said {}

    record Pong() implements Said {}
}
