package org.hotwash.formats.ocap;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.io.function.IOConsumer;
import org.hotwash.formats.ImportBudget;
import org.hotwash.formats.ImportLimits;
import org.hotwash.formats.ImportQuota;
import org.hotwash.io.bytes.ByteReader;
import org.hotwash.io.bytes.ByteWriter;
import org.hotwash.io.concurrent.SpareCores;
import org.hotwash.io.file.Spill;
import org.hotwash.io.json.EventJson;
import org.hotwash.io.json.Json;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Event;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.Position;
import org.hotwash.mission.Profile;
import org.hotwash.mission.ProfileChange;
import org.hotwash.mission.Sample;
import org.hotwash.mission.Update;
import org.hotwash.recording.SampleBytes;
import org.jspecify.annotations.Nullable;

/**
 * The content of an OCAP file, which comes entity by entity, sorted by time in scratch files.
 *
 * <p>Only changes are held: a row that repeats its predecessor takes no room.
 */
final class OcapTimeline implements Closeable {
    private static final int WINDOW_FRAMES = 64;

    private static final int SAMPLES = 0;
    private static final int CHANGE = 1;
    private static final int REMOVAL = 2;

    /** Gives the entity that bore a name in a frame, or null. */
    interface Authors {
        @Nullable
        Integer find(String name, int frame);
    }

    private final Spill windows;
    private final Spill events;
    private final ImportBudget budget;
    private final ImportQuota eventCount;
    private final ImportQuota eventBytes;
    private final BitSet sampled = new BitSet();
    private final Map<Integer, Integer> lastRows = new HashMap<>();
    private final ContentHash hash = new ContentHash();
    private Set<Integer> delayed = Set.of();

    OcapTimeline(Path scratchFolder, ImportBudget budget) throws IOException {
        this.budget = budget;
        eventCount = new ImportQuota(budget.events(), "the number of events and shots");
        eventBytes = new ImportQuota(budget.eventBytes(), "the size of all events and markers");
        windows = new Spill(scratchFolder);
        events = new Spill(scratchFolder);
    }

    ImportBudget budget() {
        return budget;
    }

    /** Samples of one entity, each holding from its frame on. The frames must rise. */
    void addSamples(int id, int[] frames, List<Sample> samples) throws IOException {
        for (int from = 0, to = 0; from < samples.size(); from = to) {
            while (to < samples.size() && frames[to] / WINDOW_FRAMES == frames[from] / WINDOW_FRAMES) {
                to++;
            }
            ByteWriter blob = new ByteWriter().u8(SAMPLES).unsigned(id);
            SampleBytes.write(samples.subList(from, to), blob);
            for (int i = from; i < to; i++) {
                blob.u8(frames[i] % WINDOW_FRAMES);
            }
            add(windows, frames[from] / WINDOW_FRAMES, blob.toArray());
        }
    }

    void addChange(int frame, int id, Profile profile) throws IOException {
        ByteWriter blob = new ByteWriter().u8(CHANGE).unsigned(id).u8(frame % WINDOW_FRAMES);
        blob.text(profile.name()).u8(profile.player() ? 1 : 0);
        blob.text(profile.faction()).text(profile.group()).text(profile.role());
        add(windows, frame / WINDOW_FRAMES, blob.toArray());
    }

    /** The entity is present from the first frame to the last, inclusive. */
    void addPresence(int id, int first, int last) throws IOException {
        sampled.set(first, last + 1);
        lastRows.merge(id, last, Math::max);
        int gone = last + 1;
        add(
                windows,
                gone / WINDOW_FRAMES,
                new ByteWriter()
                        .u8(REMOVAL)
                        .unsigned(id)
                        .u8(gone % WINDOW_FRAMES)
                        .toArray());
    }

    /** Call it for each shot as it is read, since shots wait in memory for their shooter's id. */
    void countEvent() throws IOException {
        eventCount.spend(1);
    }

    void addShot(int frame, int shooter, Position target) throws IOException {
        ByteWriter blob = new ByteWriter().u8(1).unsigned(shooter);
        add(
                events,
                frame,
                blob.signed(target.east())
                        .signed(target.north())
                        .signed(target.up())
                        .toArray());
    }

    /** The author is the name of whoever placed a marker, where the file gives no id. */
    void addEvent(int frame, Detail detail, String author) throws IOException {
        byte[] json = Json.bytes(EventJson.write(new Event(0, 0, detail)));
        ImportLimits.check(json.length, ImportLimits.ITEM_CHARACTERS, "the length of one event or marker, as stored,");
        countEvent();
        eventBytes.spend(json.length);
        add(events, frame, new ByteWriter().u8(0).text(author).sized(json).toArray());
    }

    private void add(Spill spill, int key, byte[] blob) throws IOException {
        SpareCores.giveWay();
        spill.add(key, blob);
        hash.add(key, blob);
    }

    /** Plays the rows of these entities one frame later. The hash stays that of the file as it is. */
    void delay(Set<Integer> ids) {
        delayed = ids;
        ids.forEach(id -> sampled.set(lastRows.getOrDefault(id, 0) + 1));
    }

    ContentHash hash() {
        return hash;
    }

    /** -1 if nothing has rows. */
    int lastFrame() {
        return sampled.length() - 1;
    }

    /** Gives the updates in frame order. */
    void play(MissionInfo mission, Authors authors, IOConsumer<Update> consumer) throws IOException {
        Deque<Integer> eventFrames = new ArrayDeque<>(events.keys());
        Update.Frame first = emptyFrame(0, mission);
        for (int window = 0; window * WINDOW_FRAMES <= lastFrame(); window++) {
            List<Update.Frame> frames = readWindow(window, first, mission);
            first = frames.remove(WINDOW_FRAMES);
            for (Update.Frame frame : frames) {
                if (frame.frame() <= lastFrame()
                        && (sampled.get(frame.frame()) || !frame.removed().isEmpty())) {
                    while (!eventFrames.isEmpty() && eventFrames.element() < frame.frame()) {
                        playEvents(eventFrames.remove(), mission, authors, consumer);
                    }
                    consumer.accept(frame);
                }
            }
        }
        for (int frame : eventFrames) {
            playEvents(frame, mission, authors, consumer);
        }
    }

    private static Update.Frame emptyFrame(int frame, MissionInfo mission) {
        return new Update.Frame(
                frame, mission.nominalMs(frame), true, new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    }

    /** It ends with the next window's first frame, which holds what was delayed into it. */
    private List<Update.Frame> readWindow(int window, Update.Frame first, MissionInfo mission) throws IOException {
        List<Update.Frame> frames = new ArrayList<>(List.of(first));
        while (frames.size() <= WINDOW_FRAMES) {
            frames.add(emptyFrame(first.frame() + frames.size(), mission));
        }
        windows.forEach(window, blob -> {
            ByteReader in = new ByteReader(blob);
            int type = in.u8();
            int id = in.unsignedInt();
            int delay = delayed.contains(id) ? 1 : 0;
            if (type == SAMPLES) {
                for (Sample sample : SampleBytes.read(in)) {
                    frames.get(in.u8() + delay).samples().add(sample.withId(id));
                }
            } else if (type == CHANGE) {
                frames.get(in.u8() + delay)
                        .changes()
                        .add(new ProfileChange(
                                id, null, in.text(), null, in.u8() == 1, in.text(), in.text(), in.text()));
            } else {
                frames.get(in.u8() + delay).removed().add(id);
            }
        });
        return frames;
    }

    private void playEvents(int frame, MissionInfo mission, Authors authors, IOConsumer<Update> consumer)
            throws IOException {
        events.forEach(frame, blob -> {
            ByteReader in = new ByteReader(blob);
            Detail detail;
            if (in.u8() == 1) {
                detail = new Detail.Shot(
                        in.unsignedInt(), "", null, new Position((int) in.signed(), (int) in.signed(), (int)
                                in.signed()));
            } else {
                Integer author = authors.find(in.text(), frame);
                ObjectNode json = (ObjectNode) Json.MAPPER.readTree(in.sized());
                detail = EventJson.readDetail(author == null ? json : json.put("author", author));
            }
            consumer.accept(new Update.Events(frame, List.of(new Event(frame, mission.nominalMs(frame), detail))));
        });
    }

    @Override
    public void close() throws IOException {
        try (events) {
            windows.close();
        }
    }
}
