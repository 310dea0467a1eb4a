package org.hotwash.recording;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOFunction;
import org.hotwash.Release;
import org.hotwash.io.bytes.LimitedInput;
import org.hotwash.io.concurrent.SpareCores;
import org.hotwash.io.file.ZipFiles;
import org.hotwash.io.json.Escapes;
import org.hotwash.io.json.Json;
import org.hotwash.io.log.Failures;
import org.hotwash.mission.Corrections;
import org.hotwash.mission.Entity;
import org.hotwash.mission.Event;
import org.hotwash.mission.MissionInfo;
import org.jspecify.annotations.Nullable;

/**
 * Reads a package block by block. Entry names only ever select an entry, and stated sizes are not believed.
 *
 * <p>Whatever is wrong with the file comes out as a {@link BadPackageException} that names the entry.
 */
public final class PackageReader implements Playable, Closeable {
    private static final int MAX_BLOCK_BYTES = 32 << 20;
    private static final int MAX_TABLE_BYTES = 64 << 20;
    private static final int MAX_TOKENS = 3_000_000;
    private static final int MAX_ENTITY_TOKENS = 8_000_000;

    private static final ObjectReader JSON = Json.limitedTo(MAX_TOKENS);
    private static final ObjectReader ENTITY_JSON = Json.limitedTo(MAX_ENTITY_TOKENS);

    private final Path file;
    private final ZipFile zip;
    private final Manifest written;
    private final boolean withPrivate;
    private final AtomicLong expanded = new AtomicLong();
    private boolean hasEscapes;
    private Manifest manifest;
    private Map<String, byte[]> mendedEntries = Map.of();
    private long mostExpanded = Long.MAX_VALUE;
    private @Nullable NameTable names;

    private PackageReader(Path file, ZipFile zip, UnaryOperator<MissionInfo> edit, boolean withPrivate)
            throws IOException {
        this.file = file;
        this.zip = zip;
        this.withPrivate = withPrivate;
        written = readManifest();
        hasEscapes = !written.mended() && written.isImported();
        manifest = written;
        if (!written.mended()) {
            showing(FirstRelease.mend(written, this));
        }
        manifest = manifest.withMission(edit.apply(manifest.mission()));
    }

    PackageReader showing(Mended mended) {
        manifest = mended.manifest();
        mendedEntries = mended.entries();
        expanded.set(0);
        return this;
    }

    /** Whether it begins as a zip file does, whatever its name. */
    public static boolean looksLikePackage(Path file) throws IOException {
        refuseFolder(file);
        try (InputStream in = Files.newInputStream(file)) {
            return Arrays.equals(in.readNBytes(2), new byte[] {'P', 'K'});
        }
    }

    private static void refuseFolder(Path file) throws BadPackageException {
        if (Files.isDirectory(file)) {
            throw new BadPackageException(file, "this is a folder, not a recording");
        }
    }

    public static PackageReader open(Path file) throws IOException {
        return open(file, UnaryOperator.identity(), true);
    }

    /** Whether this only stands in for a UID, to link one player's lives in a package without them. */
    public static boolean isWithheldUid(String uid) {
        return uid.startsWith(NameTable.WITHHELD_UID);
    }

    /** Shows the mission as an admin has edited it, and UIDs and chat only if asked. */
    public static PackageReader open(Path file, UnaryOperator<MissionInfo> edit, boolean withPrivate)
            throws IOException {
        refuseFolder(file);
        ZipFile zip;
        try {
            zip = ZipFiles.open(file);
        } catch (ZipException | EOFException notZip) {
            throw new BadPackageException(
                    file, "not a Hotwash package: it is no zip file, or was cut short (" + notZip.getMessage() + ")");
        }
        try {
            return new PackageReader(file, zip, edit, withPrivate);
        } catch (IOException | RuntimeException failure) {
            zip.close();
            throw failure;
        }
    }

    /** Bounds what all of its reads together may expand to, for a package that is not trusted. */
    public PackageReader limitTo(long bytes) {
        mostExpanded = bytes;
        return this;
    }

    /** Puts a library's choice into the manifest, so that it goes along with every copy and export. */
    public PackageReader hidingKills(boolean hides) {
        manifest = manifest.withHideKills(hides);
        return this;
    }

    /** Likewise. */
    public PackageReader correctedBy(Corrections corrections) {
        manifest = manifest.withCorrections(corrections);
        return this;
    }

    public Path file() {
        return file;
    }

    @Override
    public Manifest manifest() {
        return manifest;
    }

    /** In order of id, and without any rows after the recording's end. */
    @Override
    public List<Entity> entities() throws IOException {
        int end = manifest.lastFrame();
        return storedEntities().stream().map(entity -> entity.upTo(end)).toList();
    }

    public List<Entity> storedEntities() throws IOException {
        NameTable table = names();
        return read(
                StoredEntity.ENTRY,
                MAX_TABLE_BYTES,
                in -> Arrays.stream(ENTITY_JSON.readValue(in, StoredEntity[].class))
                        .map(entity -> entity.toEntity(table))
                        .toList());
    }

    public Map<Integer, Entity> entitiesById() throws IOException {
        return entities().stream().collect(Collectors.toMap(Entity::id, entity -> entity, (first, last) -> last));
    }

    /** Without any frame after the recording's end, so the last chunk may be empty. */
    @Override
    public TrackChunk tracks(Manifest.Block block) throws IOException {
        TrackChunk chunk = storedTracks(block);
        return block.lastFrame() > manifest.lastFrame() ? chunk.upTo(manifest.lastFrame()) : chunk;
    }

    public TrackChunk storedTracks(Manifest.Block block) throws IOException {
        return read(block.entry(), MAX_BLOCK_BYTES, in -> TrackDecoder.decode(in.readAllBytes()));
    }

    /** A block that was withheld has no events. */
    @Override
    public List<Event> events(Series series, Manifest.Block block) throws IOException {
        if (isWithheld(block.entry())) {
            return List.of();
        }
        NameTable table = names();
        return read(block.entry(), MAX_BLOCK_BYTES, in -> decodeEvents(series, in, table));
    }

    static List<Event> decodeEvents(Series series, InputStream block, NameTable names) throws IOException {
        return series == Series.SHOTS
                ? ShotCodec.decode(block.readAllBytes())
                : EventBlock.decode(JSON.readTree(block), names);
    }

    /** In frame order. */
    public void forEachEvent(Series series, IOConsumer<Event> consumer) throws IOException {
        for (Manifest.Block block : manifest.blocksOf(series)) {
            for (Event event : events(series, block)) {
                consumer.accept(event);
            }
        }
    }

    /** An entry as it is stored, so still gzipped if its name says so. Null if it was withheld. */
    public byte @Nullable [] stored(String entry) throws IOException {
        if (entry.equals(Manifest.ENTRY) && !manifest.equals(written)) {
            return Json.bytes(manifest);
        }
        return isWithheld(entry)
                ? null
                : read(entry, false, MAX_BLOCK_BYTES, in -> mended(entry, in).readAllBytes());
    }

    /** An entry that a download added, and that is no part of the recording. Null if there is none. */
    public byte @Nullable [] attachment(String entry, int mostBytes) throws IOException {
        return has(entry) ? read(entry, mostBytes, InputStream::readAllBytes) : null;
    }

    /** Writes the package again, as this reader shows it. */
    public void copyTo(OutputStream target) throws IOException {
        copyTo(target, Map.of());
    }

    /** With these entries replaced or added. */
    void copyTo(OutputStream target, Map<String, byte[]> replaced) throws IOException {
        ZipOutputStream copy = new ZipOutputStream(target);
        Set<String> entries = new LinkedHashSet<>(manifest.entries());
        entries.addAll(replaced.keySet());
        for (String entry : entries) {
            byte[] content = replaced.containsKey(entry) ? replaced.get(entry) : stored(entry);
            if (content != null) {
                PackageWriter.store(copy, entry, content);
            }
        }
        copy.finish();
    }

    boolean has(String entry) {
        return zip.getEntry(entry) != null;
    }

    boolean isWithheld(String entry) {
        return Manifest.isPrivate(entry) && (!withPrivate || zip.getEntry(entry) == null);
    }

    JsonNode tree(String entry) throws IOException {
        return read(entry, MAX_TABLE_BYTES, ENTITY_JSON::readTree);
    }

    NameTable names() throws IOException {
        if (names == null) {
            names = NameTable.of(
                    readList(NameTable.NAMES_ENTRY, NameTable.Name[].class),
                    isWithheld(NameTable.UIDS_ENTRY) ? List.of() : readList(NameTable.UIDS_ENTRY, String[].class));
        }
        return names;
    }

    private <T> List<T> readList(String entry, Class<T[]> type) throws IOException {
        return read(entry, MAX_TABLE_BYTES, in -> List.of(JSON.readValue(in, type)));
    }

    private Manifest readManifest() throws IOException {
        if (zip.getEntry(Manifest.ENTRY) == null) {
            throw new BadPackageException(file, "not a Hotwash package: the zip has no " + Manifest.ENTRY);
        }
        JsonNode json = read(Manifest.ENTRY, MAX_BLOCK_BYTES, JSON::readTree);
        if (!Manifest.FORMAT.equals(json.path("format").asText())) {
            throw new BadPackageException(file, "not a Hotwash package: its manifest is of another format");
        }
        // Before anything else is read, since a newer version may have changed all the rest.
        if (json.path("version").asDouble() > Manifest.VERSION) {
            throw new BadPackageException(
                    file,
                    "this package has format version %s, written by %s. Hotwash %s reads up to version %d: upgrade to open it"
                            .formatted(
                                    json.path("version"),
                                    json.path("writer").asText("an unknown program"),
                                    Release.VERSION,
                                    Manifest.VERSION));
        }
        return read(
                Manifest.ENTRY,
                MAX_BLOCK_BYTES,
                in -> Json.MAPPER.readValue(in, Manifest.class).checked());
    }

    private <T> T read(String name, long limit, IOFunction<InputStream, T> decoder) throws IOException {
        return read(name, name.endsWith(".gz"), limit, decoder);
    }

    private <T> T read(String name, boolean gunzip, long limit, IOFunction<InputStream, T> decoder) throws IOException {
        SpareCores.giveWay();
        if (expanded.get() > mostExpanded) {
            throw new BadPackageException(file, "it expands past the limit of " + (mostExpanded >> 20) + " MiB");
        }
        byte[] replacement = mendedEntries.get(name);
        if (replacement != null) {
            InputStream stored = new ByteArrayInputStream(replacement);
            try (LimitedInput in = new LimitedInput(gunzip ? new GZIPInputStream(stored) : stored, limit)) {
                T value = decoder.apply(in);
                expanded.addAndGet(in.count());
                return value;
            }
        }
        ZipEntry entry = zip.getEntry(name);
        if (entry == null) {
            throw new BadPackageException(file, name + " is missing");
        }
        CRC32 crc = new CRC32();
        try (InputStream stored = new CheckedInputStream(zip.getInputStream(entry), crc);
                LimitedInput in =
                        new LimitedInput(gunzip ? new GZIPInputStream(mended(name, stored), 1 << 14) : stored, limit)) {
            T value = decoder.apply(in);
            // Checksums are at the end, which a parser need not reach.
            in.transferTo(OutputStream.nullOutputStream());
            expanded.addAndGet(
                    in.count() + new LimitedInput(stored, limit).transferTo(OutputStream.nullOutputStream()));
            if (crc.getValue() != entry.getCrc()) {
                throw new ZipException("its checksum does not match");
            }
            return value;
        } catch (JsonProcessingException malformed) {
            throw new BadPackageException(file, name + " is damaged: " + Json.describe(malformed));
        } catch (SpareCores.OutOfTime stopped) {
            throw stopped;
        } catch (IOException | RuntimeException damage) {
            throw new BadPackageException(file, name + " is damaged: " + Failures.describe(damage));
        }
    }

    private InputStream mended(String name, InputStream stored) throws IOException {
        if (!hasEscapes) {
            return stored;
        }
        byte[] whole = new LimitedInput(stored, MAX_BLOCK_BYTES).readAllBytes();
        return new ByteArrayInputStream(Escapes.undoIn(name, whole, MAX_TABLE_BYTES));
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }
}
