package org.hotwash.recording;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.hotwash.io.bytes.Gzip;
import org.hotwash.io.json.Json;
import org.hotwash.mission.Entity;
import org.hotwash.mission.Event;
import org.hotwash.recording.ocap.OcapAttacks;
import org.hotwash.recording.ocap.OcapEvents;
import org.hotwash.recording.ocap.OcapProjectiles;
import org.hotwash.recording.ocap.OcapRoles;
import org.hotwash.recording.ocap.Translation;

/**
 * Writes the roles, events and markers of an OCAP file's package again, as what they mean. A new import does this once. For a
 * package of the first release it is done in memory, so both come out the same.
 */
public final class OcapMending {
    /** Both bound what opening a package can cost. A package that is past either stays as it came. */
    static final int MOST_KEPT_BYTES = 16 << 20;

    static final long MOST_READ_BYTES = 512 << 20;

    private final PackageReader source;
    private final Map<String, byte[]> entries = new HashMap<>();
    private Manifest manifest;
    private long bytes;

    private OcapMending(PackageReader source, Manifest manifest) {
        this.source = source;
        this.manifest = manifest;
    }

    /** The draft is a package that holds just what the file said. It may be gone afterwards. */
    public static Manifest finish(Path draft, Path target) throws IOException {
        Mended mended;
        try (PackageReader source = PackageReader.open(draft)) {
            mended = of(source, source.manifest());
            if (!mended.entries().isEmpty()) {
                try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(target))) {
                    source.showing(mended).copyTo(out);
                }
                return mended.manifest();
            }
        }
        Files.move(draft, target, StandardCopyOption.REPLACE_EXISTING);
        return mended.manifest();
    }

    static Mended of(PackageReader source, Manifest manifest) throws IOException {
        OcapMending mending = new OcapMending(source.limitTo(MOST_READ_BYTES), manifest);
        try {
            mending.run();
            return new Mended(mending.manifest, mending.entries);
        } catch (BadPackageException damagedOrTooLarge) {
            // The rest can still be shown, and whoever reads a damaged block is told.
            return new Mended(manifest.warningOf("warning.notInterpreted"), Map.of());
        } finally {
            source.limitTo(Long.MAX_VALUE);
        }
    }

    private void run() throws IOException {
        List<Entity> entities = source.storedEntities();
        List<Entity> withRoles = entities.stream().map(OcapRoles::mend).toList();
        if (!withRoles.equals(entities)) {
            NameTable names = source.names();
            entries.put(
                    StoredEntity.ENTRY,
                    Gzip.of(Json.bytes(withRoles.stream()
                            .map(entity -> StoredEntity.of(entity, names))
                            .toList())));
        }
        OcapAttacks attacks = new OcapAttacks(entities);
        source.forEachEvent(Series.EVENTS, attacks::meet);
        new Rewriting(Series.EVENTS).through(new OcapEvents(attacks, entities));
        new Rewriting(Series.MARKERS).through(new OcapProjectiles(attacks, manifest.mission()));
    }

    private final class Rewriting {
        private final Series series;
        private final List<EncodedBlock> blocks = new ArrayList<>();

        /** What went in and has not come out the same. */
        private final Deque<Event> unmatched = new ArrayDeque<>();

        private EventBlock filling;
        private boolean differs;

        Rewriting(Series series) {
            this.series = series;
            filling = new EventBlock(series);
        }

        void through(Translation translation) throws IOException {
            source.forEachEvent(series, event -> {
                if (!differs) {
                    unmatched.add(event);
                }
                write(translation.add(event));
            });
            write(translation.finish());
            if (differs || !unmatched.isEmpty()) {
                closeBlock();
                blocks.forEach(encoded -> entries.put(encoded.block().entry(), encoded.data()));
                manifest = manifest.withBlocks(
                        series, blocks.stream().map(EncodedBlock::block).toList());
            }
        }

        private void write(List<Event> events) throws IOException {
            for (Event event : events) {
                differs = differs || !event.equals(unmatched.poll());
                filling.add(event, source.names());
                if (filling.isFull()) {
                    closeBlock();
                }
            }
        }

        private void closeBlock() throws BadPackageException {
            if (filling.isEmpty()) {
                return;
            }
            EncodedBlock encoded = filling.encode(series.entry(blocks.size()));
            blocks.add(encoded);
            filling = new EventBlock(series);
            bytes += encoded.data().length;
            if (bytes > MOST_KEPT_BYTES) {
                throw new BadPackageException(source.file(), "it has too many events to interpret");
            }
        }
    }
}
