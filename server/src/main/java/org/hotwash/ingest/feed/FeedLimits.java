package org.hotwash.ingest.feed;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import org.hotwash.io.json.JsonValues;
import org.hotwash.mission.Seat;

/** What the feed refuses to take, so that one game server cannot harm another's recording. */
public final class FeedLimits {
    public static final int BODY_BYTES = 8 << 20;
    public static final int DEPTH = 32;
    public static final int TOKENS = 1_000_000;
    public static final int TEXT_CHARACTERS = 65_536;
    public static final int EVENT_CHARACTERS = 1 << 20;
    public static final int FACTIONS = 256;
    public static final int SESSION_ID_CHARACTERS = 200;
    public static final int FRAME = 100_000_000;
    public static final long MILLISECONDS = 1_000_000_000_000L;
    public static final int CREW = 256;
    public static final int ENTITIES = 100_000;
    public static final int SEQUENCE_HOLES = 10_000;
    public static final int SESSIONS = 1_000;

    private FeedLimits() {}

    /** A frame number from a request, or -1 if it is none. One past the limit refuses the request. */
    static int frame(JsonNode value) throws Refusal {
        if (JsonValues.number(value) > FRAME) {
            throw Refusal.pastLimit("the frame number " + value.asText(), FRAME);
        }
        return JsonValues.index(value);
    }

    static List<Seat> crew(List<Seat> crew) throws Refusal {
        if (crew.size() > CREW) {
            throw Refusal.pastLimit("a crew of " + crew.size(), CREW);
        }
        return crew;
    }

    /** Escaping can make a text six times as long, and the event must still fit in a package's block. */
    static void checkEvent(JsonNode event) throws Refusal {
        if (characters(event) > EVENT_CHARACTERS) {
            throw Refusal.pastLimit("the length of one event's texts", EVENT_CHARACTERS);
        }
    }

    private static int characters(JsonNode value) {
        int sum = value.isTextual() ? value.textValue().length() : 0;
        for (JsonNode item : value) {
            sum += characters(item);
        }
        for (Map.Entry<String, JsonNode> key : value.properties()) {
            sum += key.getKey().length();
        }
        return sum;
    }

    static int requiredFrame(JsonNode message, String key) throws Refusal {
        int frame = frame(message.path(key));
        if (frame < 0) {
            throw Refusal.malformed(key + " must be a whole number from 0 to the limit of " + FRAME);
        }
        return frame;
    }
}
