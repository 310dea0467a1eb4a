package org.hotwash.recording;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.hotwash.io.bytes.ByteWriter;
import org.hotwash.io.bytes.Gzip;
import org.hotwash.io.json.EventJson;
import org.hotwash.io.json.Json;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Event;

/** The events of one series on their way into a block, and back out of one. */
final class EventBlock {
    /** Keeps a block quick to fetch and parse. */
    private static final int FULL_BYTES = 512 * 1024;

    private final List<Event> events = new ArrayList<>();
    private final ByteWriter json = new ByteWriter();
    private final Series series;
    private int textBytes;

    EventBlock(Series series) {
        this.series = series;
    }

    void add(Event event, NameTable names) {
        events.add(event);
        if (event.detail() instanceof Detail.Shot shot) {
            textBytes += shot.weapon().length();
            return;
        }
        ObjectNode node = EventJson.write(event);
        if (event.detail() instanceof Detail.Personal person) {
            node.put("name", names.indexOf(person.name(), person.uid())).remove("uid");
        }
        json.u8(json.size() == 0 ? '[' : ',').raw(Json.bytes(node)).u8('\n');
        textBytes = json.size();
    }

    boolean isEmpty() {
        return events.isEmpty();
    }

    boolean isFull() {
        return events.size() >= ShotCodec.MAX_SHOTS || textBytes >= FULL_BYTES;
    }

    EncodedBlock encode(String entry) {
        return new EncodedBlock(describe(entry), bytes());
    }

    private byte[] bytes() {
        return series == Series.SHOTS
                ? ShotCodec.encode(events, frameMs())
                : Gzip.of(new ByteWriter().raw(json.toArray()).u8(']').toArray());
    }

    /** Where times are only a multiple of the frame number, this makes them cost nothing. */
    private long frameMs() {
        Event last = events.get(events.size() - 1);
        return last.frame() == 0 ? 0 : Math.min(last.ms() / last.frame(), Integer.MAX_VALUE / 64);
    }

    private Manifest.Block describe(String entry) {
        return new Manifest.Block(
                entry,
                events.get(0).frame(),
                events.get(events.size() - 1).frame(),
                events.stream().mapToLong(Event::ms).min().orElseThrow(),
                events.stream().mapToLong(Event::ms).max().orElseThrow(),
                events.size());
    }

    static List<Event> decode(JsonNode block, NameTable names) throws IOException {
        List<Event> events = new ArrayList<>();
        for (JsonNode node : block) {
            if (node instanceof ObjectNode object
                    && Detail.Personal.TYPES.contains(node.path("type").asText())) {
                int index = node.path("name").asInt(-1);
                object.put("name", names.name(index)).put("uid", names.uid(index));
            }
            // A later release may have written a type that this one does not know.
            if (!node.path("type").isTextual()
                    || Detail.TYPES.contains(node.path("type").asText())) {
                events.add(EventJson.read(node));
            }
        }
        return events;
    }
}
