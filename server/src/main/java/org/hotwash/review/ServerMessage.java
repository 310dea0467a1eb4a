package org.hotwash.review;

import java.nio.charset.StandardCharsets;
import java.util.List;
import org.hotwash.io.json.Json;
import org.jspecify.annotations.Nullable;

/** The messages that a room itself sends, as docs/reference/rooms.md specifies. */
final class ServerMessage {
    static final String PING = "{\"type\":\"ping\"}";
    static final String AHEAD = "{\"type\":\"ahead\"}";
    static final String ORDER = "{\"type\":\"order\"}";

    record Person(int id, String name) {}

    record Seat(String type, String room, int you, @Nullable Person lead, boolean mayTake) {
        Seat(String room, int you, @Nullable Person lead, boolean mayTake) {
            this("seat", room, you, lead, mayTake);
        }
    }

    private record People(String type, List<Person> people) {}

    private record Change(String type, String id, @Nullable Note note) {}

    private ServerMessage() {}

    static String people(List<Person> people) {
        return text(new People("people", people));
    }

    static String note(String id, @Nullable Note note) {
        return text(new Change("note", id, note));
    }

    static String text(Object message) {
        return new String(Json.bytes(message), StandardCharsets.UTF_8);
    }
}
