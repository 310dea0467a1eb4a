package org.hotwash.ingest.feed;

import java.util.ArrayList;
import java.util.List;
import org.hotwash.mission.Position;
import org.hotwash.mission.Seat;
import org.hotwash.mission.Update;
import org.jspecify.annotations.Nullable;

/** Reads an ordinary {@code frames} body, which is nearly all of the feed's bytes, as {@link LenientFrameReader} would. */
final class PlainFrameReader {
    /** A body no longer than this cannot be past the limit on tokens. */
    private static final int MAX_BYTES = FeedLimits.TOKENS;

    private PlainFrameReader() {}

    /** Null if anything in it is unusual. */
    static @Nullable List<Update> read(byte[] body, Update.Start start) throws Refusal {
        try {
            PlainJson.require(body.length <= MAX_BYTES);
            PlainJson json = new PlainJson(body).expect('{');
            FrameRows rows = new FrameRows(start);
            int frame = -1;
            do {
                String key = json.text();
                json.expect(':');
                switch (key) {
                    case "sessionId" -> json.text();
                    case "frameNum" -> frame = json.index();
                    case "units" -> readUnits(json.expect('['), rows);
                    case "vehicles" -> readVehicles(json.expect('['), rows);
                    default -> throw new PlainJson.NotPlain();
                }
            } while (json.take(','));
            PlainJson.require(json.take('}') && json.isAtEnd() && frame >= 0 && frame <= FeedLimits.FRAME);
            return rows.toUpdates(frame);
        } catch (PlainJson.NotPlain | IllegalArgumentException unusual) {
            return null;
        }
    }

    private static void readUnits(PlainJson json, FrameRows rows) throws PlainJson.NotPlain {
        for (boolean first = true; json.hasItem(first); first = false) {
            rows.addUnit(
                    readHead(json, rows),
                    json.expect(',').number(),
                    json.expect(',').text(),
                    json.expect(',').number(),
                    json.expect(',').text());
            json.expect(']');
        }
    }

    private static void readVehicles(PlainJson json, FrameRows rows) throws PlainJson.NotPlain, Refusal {
        for (boolean first = true; json.hasItem(first); first = false) {
            FrameRows.Head head = readHead(json, rows);
            List<Seat> crew = new ArrayList<>();
            json.expect(',').expect('[');
            for (boolean firstSeat = true; json.hasItem(firstSeat); firstSeat = false) {
                FrameRows.addSeat(crew, json.number());
            }
            rows.addVehicle(head, crew);
            json.expect(']');
        }
    }

    private static FrameRows.Head readHead(PlainJson json, FrameRows rows) throws PlainJson.NotPlain {
        int id = json.expect('[').index();
        Position position = rows.position(
                json.expect(',').expect('[').number(),
                json.expect(',').number(),
                json.expect(',').number());
        return FrameRows.head(
                id,
                position,
                json.expect(']').expect(',').number(),
                json.expect(',').number());
    }
}
