package org.hotwash.ingest.recorder;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.hotwash.ingest.feed.FeedMessage;
import org.hotwash.io.bytes.ByteReader;
import org.hotwash.io.bytes.ByteWriter;
import org.hotwash.io.json.Json;
import org.hotwash.mission.Update;
import org.jspecify.annotations.Nullable;

/** A {@link JournalRecord} as bytes. Each received update can also be read alone, given its offset. */
final class RecordCodec {
    private static final int OPENED = 1;
    private static final int RECEIVED = 2;
    private static final int CARRIED = 3;
    private static final int PUBLISHED = 4;

    /** Told where in its record each received update lies. */
    interface UpdateLocator {

        void found(Update update, int offset);
    }

    /** An update, with a mark that it shares only with the same update of a retry. 0 marks those that have none. */
    record MarkedUpdate(long mark, Update update) {}

    private RecordCodec() {}

    static byte[] write(JournalRecord record) {
        ByteWriter out = new ByteWriter();
        if (record instanceof JournalRecord.Received received) {
            out.u8(RECEIVED)
                    .unsigned(received.at())
                    .unsigned(received.messages().size());
            received.messages().forEach(message -> writeMessage(message, out));
        } else if (record instanceof JournalRecord.Opened opened) {
            out.u8(OPENED).sized(Json.bytes(opened));
        } else if (record instanceof JournalRecord.Carried carried) {
            out.u8(CARRIED);
            carried.state().forEach(update -> UpdateCodec.write(update, out));
        } else {
            out.u8(PUBLISHED);
        }
        return out.toArray();
    }

    private static void writeMessage(FeedMessage message, ByteWriter out) {
        List<Update> updates = message.updates();
        out.unsigned(message.sequence()).unsigned(message.fingerprint()).unsigned(updates.size());
        for (int i = 0; i < updates.size(); i++) {
            ByteWriter marked = new ByteWriter().unsigned(message.isNumbered() ? 0 : message.fingerprint() + i);
            UpdateCodec.write(updates.get(i), marked);
            out.sized(marked.toArray());
        }
    }

    static JournalRecord read(byte[] payload) throws IOException {
        return read(payload, (update, offset) -> {});
    }

    /** A record that makes no sense in spite of its checksum is an IOException, so that it costs only its own session. */
    static JournalRecord read(byte[] payload, UpdateLocator locator) throws IOException {
        try {
            return read(new ByteReader(payload), locator);
        } catch (IllegalArgumentException malformed) {
            throw new IOException("a journal holds a malformed record: " + malformed.getMessage(), malformed);
        }
    }

    private static JournalRecord read(ByteReader in, UpdateLocator locator) throws IOException {
        int type = in.u8();
        return switch (type) {
            case OPENED -> checked(Json.MAPPER.readValue(in.sized(), JournalRecord.Opened.class));
            case RECEIVED -> new JournalRecord.Received(in.unsigned(), readMessages(in, locator));
            case CARRIED -> {
                List<Update> state = new ArrayList<>();
                while (in.hasMore()) {
                    state.add(UpdateCodec.read(in));
                }
                yield new JournalRecord.Carried(state);
            }
            case PUBLISHED -> new JournalRecord.Published();
            default -> throw new IOException("a journal holds a record of the unknown type " + type);
        };
    }

    private static JournalRecord.Opened checked(JournalRecord.@Nullable Opened opened) {
        if (opened == null
                || opened.recording() == null
                || opened.settings().policy() == null
                || Stream.concat(opened.sequences().stream(), opened.fingerprints().stream())
                        .anyMatch(Objects::isNull)) {
            throw new IllegalArgumentException("its opening is incomplete");
        }
        if (opened.start() != null) {
            UpdateCodec.checked(opened.start());
        }
        return opened;
    }

    private static List<FeedMessage> readMessages(ByteReader in, UpdateLocator locator) throws IOException {
        List<FeedMessage> messages = new ArrayList<>();
        for (int left = in.unsignedInt(); left > 0; left--) {
            FeedMessage message = new FeedMessage(in.unsignedInt(), in.unsigned(), new ArrayList<>());
            for (int updates = in.unsignedInt(); updates > 0; updates--) {
                int offset = in.position();
                Update update = readUpdate(in.sized()).update();
                locator.found(update, offset);
                message.updates().add(update);
            }
            messages.add(message);
        }
        return messages;
    }

    static boolean isCarried(byte[] payload) {
        return payload[0] == CARRIED;
    }

    static MarkedUpdate readUpdate(byte[] bytes) throws IOException {
        ByteReader in = new ByteReader(bytes);
        return new MarkedUpdate(in.unsigned(), UpdateCodec.read(in));
    }
}
