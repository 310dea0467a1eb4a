package org.hotwash.recording;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.hotwash.io.bytes.Gzip;
import org.hotwash.io.concurrent.SpareCores;
import org.hotwash.io.json.Escapes;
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
 * Writes a package as its content streams in, holding one block of each series at a time.
 *
 * <p>A track chunk is encoded on another core while the next one fills. The file is a package only after {@link
 * #finish}. One thread uses it.
 */
public final class PackageWriter implements RecordingSink, Closeable {

    private static final LocalDateTime ENTRY_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

    private final ZipOutputStream zip;
    private final ExecutorService encoder = Executors.newSingleThreadExecutor();
    private final NameTable names = new NameTable();
    private final Map<Series, EventBlock> filling = new EnumMap<>(Series.class);
    private final Map<String, List<Manifest.Block>> blocks = new LinkedHashMap<>();
    private final Ending ending = new Ending();
    private ChunkBuilder chunk = new ChunkBuilder();
    private @Nullable CompletableFuture<EncodedBlock> encoding;
    private String winner = "";
    private boolean hideKills;
    private boolean fromOcap;

    public PackageWriter(Path file) throws IOException {
        zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(file), 1 << 16));
        for (Series series : Series.values()) {
            blocks.put(series.key(), new ArrayList<>());
        }
    }

    @Override
    public void add(Snapshot snapshot) throws IOException {
        SpareCores.giveWay();
        chunk.add(snapshot);
        ending.add(snapshot);
        if (chunk.isFull()) {
            closeChunk();
        }
    }

    @Override
    public void add(Event event) throws IOException {
        SpareCores.giveWay();
        if (event.detail() instanceof Detail.Outcome outcome) {
            winner = outcome.winner();
        }
        ending.add(event);
        Series series = Series.of(event.detail());
        EventBlock block = filling.computeIfAbsent(series, EventBlock::new);
        block.add(event, names);
        if (block.isFull()) {
            writeEvents(series, block);
            filling.remove(series);
        }
    }

    /** Call it first for an OCAP file, to have its {@link Escapes} undone and a stray last frame set aside. */
    public void mendAsOcap() {
        fromOcap = true;
    }

    public void setHideKills(boolean hides) {
        hideKills = hides;
    }

    public Manifest finish(RecordingId id, MissionInfo mission, Remarks remarks, List<Entity> entities)
            throws IOException {
        closeChunk();
        writeEncodedChunk();
        for (Map.Entry<Series, EventBlock> unfinished : filling.entrySet()) {
            writeEvents(unfinished.getKey(), unfinished.getValue());
        }
        writeJson(
                StoredEntity.ENTRY,
                entities.stream().map(entity -> StoredEntity.of(entity, names)).toList());
        writeJson(NameTable.NAMES_ENTRY, names.names());
        writeJson(NameTable.UIDS_ENTRY, names.uids());
        MissionInfo described = fromOcap ? mission.withText(Escapes::undo) : mission;
        Manifest manifest = ending.applyTo(Manifest.of(id, described, winner, remarks, blocks), fromOcap)
                .withHideKills(hideKills);
        zip.putNextEntry(entry(Manifest.ENTRY));
        zip.write(Json.MAPPER
                .writer(new DefaultPrettyPrinter().withObjectIndenter(new DefaultIndenter(" ", "\n")))
                .writeValueAsBytes(manifest));
        zip.close();
        return manifest;
    }

    private void closeChunk() throws IOException {
        if (chunk.isEmpty()) {
            return;
        }
        writeEncodedChunk();
        ChunkBuilder closed = chunk;
        String entry = nextEntry(Series.TRACKS);
        encoding = CompletableFuture.supplyAsync(() -> closed.encode(entry), encoder);
        chunk = new ChunkBuilder();
    }

    private void writeEncodedChunk() throws IOException {
        if (encoding != null) {
            EncodedBlock encoded = encoding.join();
            encoding = null;
            writeBlock(Series.TRACKS, encoded);
        }
    }

    private void writeEvents(Series series, EventBlock block) throws IOException {
        writeBlock(series, block.encode(nextEntry(series)));
    }

    private String nextEntry(Series series) {
        return series.entry(requireNonNull(blocks.get(series.key())).size());
    }

    private void writeBlock(Series series, EncodedBlock encoded) throws IOException {
        requireNonNull(blocks.get(series.key())).add(encoded.block());
        write(encoded.block().entry(), encoded.data());
    }

    private void writeJson(String name, Object value) throws IOException {
        write(name, Gzip.of(Json.bytes(value)));
    }

    private void write(String name, byte[] gzipped) throws IOException {
        store(zip, name, fromOcap ? Escapes.undoIn(name, gzipped, Long.MAX_VALUE) : gzipped);
    }

    /** Stored as it is, so that a server can hand the entry to a browser without touching it. */
    static void store(ZipOutputStream zip, String name, byte[] gzipped) throws IOException {
        CRC32 crc = new CRC32();
        crc.update(gzipped);
        ZipEntry entry = entry(name);
        entry.setMethod(ZipEntry.STORED);
        entry.setSize(gzipped.length);
        entry.setCrc(crc.getValue());
        zip.putNextEntry(entry);
        zip.write(gzipped);
    }

    private static ZipEntry entry(String name) {
        ZipEntry entry = new ZipEntry(name);
        entry.setTimeLocal(ENTRY_TIME);
        return entry;
    }

    @Override
    public void close() throws IOException {
        encoder.shutdownNow();
        zip.close();
    }
}
