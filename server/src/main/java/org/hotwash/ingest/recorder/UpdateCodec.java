package org.hotwash.ingest.recorder;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.hotwash.io.bytes.ByteReader;
import org.hotwash.io.bytes.ByteWriter;
import org.hotwash.io.json.EventJson;
import org.hotwash.io.json.Json;
import org.hotwash.mission.Event;
import org.hotwash.mission.Kind;
import org.hotwash.mission.ProfileChange;
import org.hotwash.mission.Remarks;
import org.hotwash.mission.Update;
import org.hotwash.recording.SampleBytes;
import org.jspecify.annotations.Nullable;

/** An {@link Update} as a journal holds it: a type byte, then bytes for frames and JSON for the rest. */
final class UpdateCodec {
    private static final int START = 1;
    private static final int DECLARE = 2;
    private static final int FRAME = 3;
    private static final int EVENTS = 4;
    private static final int CONTROL = 5;
    /** Only the first release wrote this. */
    private static final int WARNING_TEXT = 6;

    private static final int END = 7;
    private static final int WARNING = 8;

    private static final int UNIT = 1;
    private static final int VEHICLE = 2;
    private static final int PLAYER = 4;
    private static final int NOT_PLAYER = 8;
    private static final int HAS_NAME = 16;
    private static final int HAS_ROLE = 32;
    private static final int HAS_UID = 64;
    private static final int HAS_FACTION = 128;
    private static final int HAS_GROUP = 256;
    private static final int LEADER = 512;
    private static final int NOT_LEADER = 1024;

    private UpdateCodec() {}

    static void write(Update update, ByteWriter out) {
        if (update instanceof Update.Frame frame) {
            out.u8(FRAME).unsigned(frame.frame()).unsigned(frame.ms()).u8(frame.changesOnly() ? 1 : 0);
            SampleBytes.write(frame.samples(), out);
            writeChanges(frame.changes(), out);
            out.unsigned(frame.removed().size());
            frame.removed().forEach(out::unsigned);
        } else if (update instanceof Update.Declare declare) {
            writeChanges(declare.entities(), out.u8(DECLARE).unsigned(declare.frame()));
        } else if (update instanceof Update.Events events) {
            out.u8(EVENTS).unsigned(events.frame());
            out.sized(Json.bytes(events.events().stream().map(EventJson::write).toList()));
        } else if (update instanceof Update.Start start) {
            out.u8(START).sized(Json.bytes(start));
        } else if (update instanceof Update.Control control) {
            out.u8(CONTROL).unsigned(control.frame()).u8(control.recording() ? 1 : 0);
        } else if (update instanceof Update.Warning warning) {
            out.u8(WARNING).unsigned(warning.frame()).sized(Json.bytes(warning.warning()));
        } else {
            out.u8(END).text(((Update.End) update).reason());
        }
    }

    static Update read(ByteReader in) throws IOException {
        int type = in.u8();
        return switch (type) {
            case FRAME ->
                new Update.Frame(
                        in.unsignedInt(),
                        in.unsigned(),
                        in.u8() == 1,
                        SampleBytes.read(in),
                        readChanges(in),
                        readIds(in));
            case DECLARE -> new Update.Declare(in.unsignedInt(), readChanges(in));
            case EVENTS -> new Update.Events(in.unsignedInt(), readEvents(in));
            case START -> checked(Json.MAPPER.readValue(in.sized(), Update.Start.class));
            case CONTROL -> new Update.Control(in.unsignedInt(), in.u8() == 1);
            case WARNING -> new Update.Warning(in.unsignedInt(), readWarning(in));
            case WARNING_TEXT ->
                new Update.Warning(in.unsignedInt(), new Remarks.Warning("", Map.of(), in.text(), in.unsigned()));
            case END -> new Update.End(in.text());
            default -> throw new IOException("a journal holds an update of the unknown type " + type);
        };
    }

    /** The mapper leaves null whatever is missing. */
    static Update.Start checked(Update.@Nullable Start start) {
        if (start == null
                || start.axes() == null
                || start.info() == null
                || start.info().startedAt() == null) {
            throw new IllegalArgumentException("a mission's start is incomplete");
        }
        return start;
    }

    private static Remarks.Warning readWarning(ByteReader in) throws IOException {
        Remarks.Warning warning = Json.MAPPER.readValue(in.sized(), Remarks.Warning.class);
        if (warning == null || warning.arguments().containsValue(null)) {
            throw new IOException("a journal holds an incomplete warning");
        }
        return warning;
    }

    private static List<Event> readEvents(ByteReader in) throws IOException {
        List<Event> events = new ArrayList<>();
        for (JsonNode event : Json.MAPPER.readTree(in.sized())) {
            events.add(EventJson.read(event));
        }
        return events;
    }

    private static List<Integer> readIds(ByteReader in) {
        List<Integer> ids = new ArrayList<>();
        for (int left = in.unsignedInt(); left > 0; left--) {
            ids.add(in.unsignedInt());
        }
        return ids;
    }

    private static void writeChanges(List<ProfileChange> changes, ByteWriter out) {
        out.unsigned(changes.size());
        for (ProfileChange given : changes) {
            out.unsigned(given.id())
                    .unsigned((given.kind() == null ? 0 : given.kind() == Kind.UNIT ? UNIT : VEHICLE)
                            | (given.player() == null ? 0 : given.player() ? PLAYER : NOT_PLAYER)
                            | (given.leader() == null ? 0 : given.leader() ? LEADER : NOT_LEADER)
                            | (given.name() == null ? 0 : HAS_NAME)
                            | (given.uid() == null ? 0 : HAS_UID)
                            | (given.faction() == null ? 0 : HAS_FACTION)
                            | (given.group() == null ? 0 : HAS_GROUP)
                            | (given.role() == null ? 0 : HAS_ROLE));
            for (String text : new String[] {given.name(), given.uid(), given.faction(), given.group(), given.role()}) {
                if (text != null) {
                    out.text(text);
                }
            }
        }
    }

    private static List<ProfileChange> readChanges(ByteReader in) {
        List<ProfileChange> changes = new ArrayList<>();
        for (int left = in.unsignedInt(); left > 0; left--) {
            int id = in.unsignedInt();
            int flags = in.unsignedInt();
            changes.add(new ProfileChange(
                    id,
                    (flags & UNIT) != 0 ? Kind.UNIT : (flags & VEHICLE) != 0 ? Kind.VEHICLE : null,
                    (flags & HAS_NAME) == 0 ? null : in.text(),
                    (flags & HAS_UID) == 0 ? null : in.text(),
                    (flags & (PLAYER | NOT_PLAYER)) == 0 ? null : (flags & PLAYER) != 0,
                    (flags & HAS_FACTION) == 0 ? null : in.text(),
                    (flags & HAS_GROUP) == 0 ? null : in.text(),
                    (flags & HAS_ROLE) == 0 ? null : in.text(),
                    (flags & (LEADER | NOT_LEADER)) == 0 ? null : (flags & LEADER) != 0));
        }
        return changes;
    }
}
