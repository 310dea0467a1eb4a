package org.hotwash.ingest.feed;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.exc.InvalidTypeIdException;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.hotwash.io.json.EventJson;
import org.hotwash.io.json.Json;
import org.hotwash.io.json.JsonValues;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Event;
import org.hotwash.mission.Life;
import org.hotwash.mission.Pose;
import org.hotwash.mission.Position;
import org.hotwash.mission.ProfileChange;
import org.hotwash.mission.Sample;
import org.hotwash.mission.Seat;
import org.hotwash.mission.Update;
import org.hotwash.mission.Warnings;
import org.jspecify.annotations.Nullable;

/**
 * Reads a request to {@code batch}.
 *
 * <p>A message that cannot be understood, or is past a limit, still counts as received, with a warning in its place. So it is not sent
 * again, and costs its neighbours nothing.
 */
public final class BatchReader {
    private static final int ROW_LIFE = 5;
    /** A vehicle has its crew here, and a unit its stance. */
    private static final int ROW_CREW = 6;

    private static final int ROW_ATTITUDE = 7;
    private static final int ROW_TURRET = 9;
    private static final int LARGEST_SCALE = 100;

    private BatchReader() {}

    /** No messages at all is a heartbeat. */
    public static List<FeedMessage> read(FeedBody body, Instant now) throws Refusal {
        List<FeedMessage> messages = new ArrayList<>();
        for (JsonNode message : CommonMessages.list(body.tree(), "messages")) {
            int sequence = JsonValues.index(message.path("seq"));
            if (sequence < 1) {
                throw Refusal.malformed("each message needs seq, a whole number from 1 to 2147483647");
            }
            Warnings warnings = new Warnings();
            List<Update> updates = List.of();
            try {
                updates = updates(message, now, warnings);
            } catch (Refusal refusal) {
                warnings.add("warning.messagesSkipped", Map.of("reason", refusal.getMessage()));
            }
            messages.add(FeedMessage.numbered(sequence, CommonMessages.withWarnings(updates, warnings)));
        }
        return messages;
    }

    /** Reads a message with no number, in which a relay sums up those that it has dropped. */
    public static FeedMessage readSummary(FeedBody body, Instant now) throws Refusal {
        return FeedMessage.unnumbered(body.fingerprint(FeedRoute.BATCH), updates(body.tree(), now, new Warnings()));
    }

    private static List<Update> updates(JsonNode message, Instant now, Warnings warnings) throws Refusal {
        String kind = JsonValues.text(message.path("kind"));
        return switch (kind) {
            case "start" -> List.of(CommonMessages.start(message, now, warnings));
            case "entities" -> CommonMessages.declarations(message, warnings);
            case "frames" -> List.of(frame(message, warnings));
            case "events" -> events(message, warnings);
            case "control" -> List.of(CommonMessages.control(message));
            case "end" -> List.of(CommonMessages.end(message));
            case "heartbeat" -> List.of();
            default -> throw Refusal.unknownKind(kind);
        };
    }

    private static Update frame(JsonNode message, Warnings warnings) throws Refusal {
        int frame = FeedLimits.requiredFrame(message, "frameNum");
        int scale = message.has("scale") ? JsonValues.index(message.get("scale")) : 1;
        if (scale < 1 || scale > LARGEST_SCALE) {
            throw Refusal.malformed("scale must be a whole number of centimetres from 1 to " + LARGEST_SCALE);
        }
        List<Sample> samples = new ArrayList<>();
        for (JsonNode row : CommonMessages.list(message, "rows")) {
            try {
                samples.add(sample(row, scale));
            } catch (IllegalArgumentException badRow) {
                warnings.add(FrameReader.DROPPED);
            } catch (Refusal pastLimit) {
                warnings.add("warning.rowsDropped.refused", Map.of("reason", pastLimit.getMessage()));
            }
        }
        List<ProfileChange> changes = CommonMessages.list(message, "changes")
                .valueStream()
                .flatMap(change -> Stream.ofNullable(CommonMessages.description(change, warnings)))
                .toList();
        List<Integer> removed = CommonMessages.list(message, "removed")
                .valueStream()
                .map(JsonValues::index)
                .filter(id -> id >= 0)
                .toList();
        return new Update.Frame(frame, milliseconds(message), true, samples, changes, removed);
    }

    private static Sample sample(JsonNode row, int scale) throws Refusal {
        double metres = scale / 100.0;
        Position position = Position.ofMetres(
                finite(row.path(1)) * metres, finite(row.path(2)) * metres, finite(row.path(3)) * metres);
        Life life = row.has(ROW_LIFE) ? Life.ofCode(id(row.get(ROW_LIFE))) : Life.ALIVE;
        List<Seat> crew = new ArrayList<>();
        for (JsonNode seat : row.path(ROW_CREW)) {
            crew.add(new Seat(id(seat.path(0)), Seat.Role.ofCode(seat.path(1).asInt())));
        }
        return new Sample(
                id(row.path(0)), position, degrees(row.path(4)), life, false, FeedLimits.crew(crew), pose(row));
    }

    /** An angle that is no number is unknown, and does not cost the row its position. */
    private static Pose pose(JsonNode row) {
        return Pose.of(
                Pose.Stance.ofCode(row.path(ROW_CREW).asInt()),
                angles(row, ROW_ATTITUDE, Pose.Attitude::new),
                angles(row, ROW_TURRET, Pose.Aim::new));
    }

    private static <T> @Nullable T angles(JsonNode row, int first, BiFunction<Integer, Integer, T> pair) {
        return isFinite(row.path(first)) && isFinite(row.path(first + 1))
                ? pair.apply(degrees(row.path(first)), degrees(row.path(first + 1)))
                : null;
    }

    private static int degrees(JsonNode value) {
        return (int) Math.round(finite(value) % 360);
    }

    private static boolean isFinite(JsonNode value) {
        return value.isNumber() && Double.isFinite(value.doubleValue());
    }

    private static int id(JsonNode value) {
        return FrameReader.id(JsonValues.number(value));
    }

    private static double finite(JsonNode value) {
        if (!isFinite(value)) {
            throw new IllegalArgumentException("not a finite number");
        }
        return value.doubleValue();
    }

    private static List<Update> events(JsonNode message, Warnings warnings) throws Refusal {
        List<Event> events = new ArrayList<>();
        for (JsonNode event : CommonMessages.list(message, "events")) {
            try {
                FeedLimits.checkEvent(event);
                events.add(new Event(
                        FeedLimits.requiredFrame(event, "frame"),
                        milliseconds(event),
                        detail(event.deepCopy(), warnings)));
            } catch (Refusal refusal) {
                warnings.add("warning.eventsDropped.refused", Map.of("reason", refusal.getMessage()));
            }
        }
        return CommonMessages.byFrame(events);
    }

    /** It changes the event that it is given. */
    public static Detail detail(ObjectNode event, Warnings warnings) {
        String type = JsonValues.text(event.path("type"));
        // The feed writes an unknown entity or distance as -1, and the model as null.
        event.properties().removeIf(BatchReader::meansUnknown);
        try {
            return EventJson.readDetail(event);
        } catch (JsonProcessingException fault) {
            if (!(fault instanceof InvalidTypeIdException)) {
                warnings.add("warning.malformedEventsWithReason", Map.of("type", type, "reason", Json.describe(fault)));
            }
            return new Detail.Other(type, List.of(event.without(List.of("frame", "ms", "type", "uid"))));
        }
    }

    private static boolean meansUnknown(Map.Entry<String, JsonNode> key) {
        return switch (key.getKey()) {
            case "attacker", "author", "distance", "victim", "shooter", "patient", "medic", "owner", "target" ->
                JsonValues.number(key.getValue()) < 0;
            default -> false;
        };
    }

    private static long milliseconds(JsonNode timed) throws Refusal {
        double ms = JsonValues.number(timed.path("ms"));
        if (ms >= 0 && ms <= FeedLimits.MILLISECONDS) {
            return Math.round(ms);
        }
        throw Refusal.malformed("ms must be a number from 0 to " + FeedLimits.MILLISECONDS);
    }
}
