package org.hotwash.recording;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.apache.commons.io.function.IOFunction;
import org.hotwash.io.bytes.ByteWriter;
import org.hotwash.io.concurrent.SpareCores;
import org.hotwash.io.file.Spill;
import org.hotwash.io.json.Json;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Entity;
import org.hotwash.mission.Event;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.RecordingId;
import org.hotwash.mission.RecordingSink;
import org.hotwash.mission.Remarks;
import org.hotwash.mission.Snapshot;
import org.jspecify.annotations.Nullable;

/**
 * A running mission in the shape of a package, as docs/reference/live.md describes it.
 *
 * <p>Full blocks go to a scratch file. What is not yet in one is encoded when it is asked for: whole for a viewer who
 * joins, and as the news since last time for those who are there. Not thread-safe.
 */
public final class GrowingPackage implements RecordingSink, Closeable {
    /** How many encodings of unfinished blocks stay fetchable, for viewers who were told of them a moment ago. */
    private static final int TAILS_KEPT = 40;

    private final boolean withPrivate;
    private final Spill fullBlocks;
    private final NameTable names = new NameTable();
    private final Map<Series, List<Manifest.Block>> full = new EnumMap<>(Series.class);
    private final Map<String, Integer> fullKeys = new HashMap<>();
    private final Map<String, byte[]> tails = new LinkedHashMap<>();
    private final Map<Series, Manifest.Block> currentTails = new EnumMap<>(Series.class);
    private final Map<Integer, StoredEntity> sentEntities = new HashMap<>();
    private final OpenBlocks unfinished = new OpenBlocks();
    private OpenBlocks news = new OpenBlocks();
    private boolean blockFinished;
    private int sentNames;
    private int lastFrame = -1;
    private int lastEventFrame;
    private String winner = "";
    /** Starts anywhere, so that a viewer who outlives a restart meets no name twice. */
    private int nextNumber = new SplittableRandom().nextInt(900_000_000);

    public GrowingPackage(Path scratchFolder, boolean withPrivate) throws IOException {
        this.withPrivate = withPrivate;
        fullBlocks = new Spill(scratchFolder);
        Arrays.stream(Series.values()).forEach(series -> full.put(series, new ArrayList<>()));
    }

    @Override
    public void add(Snapshot snapshot) throws IOException {
        if (snapshot.frame() <= lastFrame) {
            return;
        }
        lastFrame = snapshot.frame();
        unfinished.chunk.add(snapshot);
        news.chunk.add(snapshot);
        grew(Series.TRACKS, unfinished.chunk.isFull());
    }

    @Override
    public void add(Event given) throws IOException {
        Series series = Series.of(given.detail());
        if (series == Series.CHAT && !withPrivate) {
            return;
        }
        if (given.detail() instanceof Detail.Outcome outcome) {
            winner = outcome.winner();
        }
        // Blocks are in frame order. A late event keeps its time, which is what a viewer goes by.
        lastEventFrame = Math.max(lastEventFrame, given.frame());
        Event event = new Event(lastEventFrame, given.ms(), given.detail());
        news.eventsOf(series).add(event, names);
        unfinished.eventsOf(series).add(event, names);
        grew(series, unfinished.eventsOf(series).isFull());
    }

    private void grew(Series series, boolean isFull) throws IOException {
        currentTails.remove(series);
        if (isFull) {
            EncodedBlock encoded = requireNonNull(unfinished.encode(series));
            fullKeys.put(encoded.block().entry(), fullKeys.size());
            fullBlocks.add(fullKeys.size() - 1, encoded.data());
            requireNonNull(full.get(series)).add(encoded.block());
            unfinished.clear(series);
            news = new OpenBlocks();
            blockFinished = true;
        }
    }

    private Manifest manifestOf(RecordingId id, MissionInfo mission, Remarks remarks) {
        Map<String, List<Manifest.Block>> blocks = new LinkedHashMap<>();
        full.forEach((series, finished) -> blocks.put(
                series.key(),
                Stream.concat(finished.stream(), Stream.ofNullable(tail(series)))
                        .toList()));
        return Manifest.of(id, mission, winner, remarks, blocks);
    }

    /**
     * Everything so far, to be read while more is added.
     *
     * @param stored calls {@link #stored} under the lock that guards this
     */
    public Playable soFar(
            RecordingId id,
            MissionInfo mission,
            Remarks remarks,
            List<Entity> entities,
            IOFunction<String, byte @Nullable []> stored) {
        Manifest manifest = manifestOf(id, mission, remarks);
        Map<String, byte[]> open = Map.copyOf(tails);
        NameTable known = NameTable.of(names.names(), List.of());
        return new Playable() {
            @Override
            public Manifest manifest() {
                return manifest;
            }

            @Override
            public List<Entity> entities() {
                return entities;
            }

            @Override
            public TrackChunk tracks(Manifest.Block block) throws IOException {
                return TrackDecoder.decode(read(block).readAllBytes());
            }

            @Override
            public List<Event> events(Series series, Manifest.Block block) throws IOException {
                return PackageReader.decodeEvents(series, read(block), known);
            }

            private InputStream read(Manifest.Block block) throws IOException {
                SpareCores.giveWay();
                byte[] gzipped =
                        open.containsKey(block.entry()) ? open.get(block.entry()) : stored.apply(block.entry());
                if (gzipped == null) {
                    throw new IOException("the live view of " + id.id() + " has ended");
                }
                return new GZIPInputStream(new ByteArrayInputStream(gzipped));
            }
        };
    }

    /** Everything so far, for a viewer. */
    public ObjectNode state(RecordingId id, MissionInfo mission, Remarks remarks, List<Entity> entities) {
        return Json.MAPPER
                .createObjectNode()
                .put("type", "state")
                .putPOJO("manifest", manifestOf(id, mission, remarks))
                .putPOJO(
                        "entities",
                        entities.stream()
                                .map(entity -> StoredEntity.of(entity, names))
                                .toList())
                .putPOJO("names", List.copyOf(names.names()));
    }

    /** What has come since the last call: a {@code more}, or a {@code state} if blocks have been gathered. */
    public ObjectNode news(RecordingId id, MissionInfo mission, Remarks remarks, List<Entity> entities) {
        ObjectNode more = Json.MAPPER.createObjectNode().put("type", "more").put("winner", winner);
        ObjectNode blocks = more.putPOJO("remarks", remarks).putObject("blocks");
        for (Series series : Series.values()) {
            EncodedBlock encoded = blockFinished ? null : news.encode(series);
            if (encoded != null) {
                blocks.putArray(series.key()).addPOJO(encoded);
            }
        }
        more.putPOJO(
                "entities",
                entities.stream()
                        .map(entity -> StoredEntity.of(entity, names))
                        .filter(this::isNews)
                        .toList());
        more.putPOJO(
                "names",
                List.copyOf(names.names().subList(sentNames, names.names().size())));
        sentNames = names.names().size();
        news = new OpenBlocks();
        boolean replace = blockFinished;
        blockFinished = false;
        return replace ? state(id, mission, remarks, entities) : more;
    }

    private boolean isNews(StoredEntity entity) {
        int leftIn = entity.lastFrame() == lastFrame ? Integer.MAX_VALUE : entity.lastFrame();
        StoredEntity asSent =
                new StoredEntity(entity.id(), entity.kind(), entity.firstFrame(), leftIn, entity.profiles());
        // Replacing one with its equal each second would fill the old generation with garbage.
        boolean isNews = !asSent.equals(sentEntities.get(entity.id()));
        if (isNews) {
            sentEntities.put(entity.id(), asSent);
        }
        return isNews;
    }

    private Manifest.@Nullable Block tail(Series series) {
        Manifest.Block known = currentTails.get(series);
        EncodedBlock encoded = known != null && tails.containsKey(known.entry()) ? null : unfinished.encode(series);
        if (encoded != null) {
            currentTails.put(series, encoded.block());
            tails.put(encoded.block().entry(), encoded.data());
            if (tails.size() > TAILS_KEPT) {
                tails.remove(tails.keySet().iterator().next());
            }
        }
        return currentTails.get(series);
    }

    /** Gzipped; null if there is no such entry any more. */
    public byte @Nullable [] stored(String entry) throws IOException {
        Integer key = fullKeys.get(entry);
        if (key == null) {
            return tails.get(entry);
        }
        ByteWriter content = new ByteWriter();
        fullBlocks.forEach(key, content::raw);
        return content.toArray();
    }

    @Override
    public void close() throws IOException {
        fullBlocks.close();
    }

    /** One block of each series. */
    private final class OpenBlocks {
        private final Map<Series, EventBlock> events = new EnumMap<>(Series.class);
        private ChunkBuilder chunk = new ChunkBuilder();

        EventBlock eventsOf(Series series) {
            return events.computeIfAbsent(series, EventBlock::new);
        }

        @Nullable
        EncodedBlock encode(Series series) {
            if (series == Series.TRACKS) {
                return chunk.isEmpty() ? null : chunk.encode(series.entry(nextNumber++));
            }
            EventBlock block = events.get(series);
            return block == null ? null : block.encode(series.entry(nextNumber++));
        }

        void clear(Series series) {
            events.remove(series);
            if (series == Series.TRACKS) {
                chunk = new ChunkBuilder();
            }
        }
    }
}
