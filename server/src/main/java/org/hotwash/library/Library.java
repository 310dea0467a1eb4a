package org.hotwash.library;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOSupplier;
import org.hotwash.io.concurrent.LruCache;
import org.hotwash.io.database.Database;
import org.hotwash.io.file.DiskReserve;
import org.hotwash.io.file.SharedLock;
import org.hotwash.io.file.Stamp;
import org.hotwash.io.file.Store;
import org.hotwash.io.log.Failures;
import org.hotwash.recording.Manifest;
import org.hotwash.recording.PackageReader;
import org.hotwash.recording.PackageVerifier;
import org.jdbi.v3.core.JdbiException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Every finished recording: the archive, which is the truth, and the catalog, which follows it.
 *
 * <p>Each change goes to the archive first, under a lock that all servers and commands share. Thread-safe.
 */
public final class Library {
    private static final Logger LOG = LoggerFactory.getLogger(Library.class);
    private static final String RECORDING = "recording";

    /** A package as it has just been added: a local file to read, and where it is kept. */
    public record Added(Path file, String place) {}

    private final Store archive;
    private final Database database;
    private final DiskReserve reserve;
    private final PackageStore store;
    private final Catalog catalog;
    private final SharedLock lock;
    private final PlayerIdentitiesFile people;
    private final Duration minimumDuration;
    private final boolean hidesKillsByDefault;
    /** So that a crowd searches a package for anonymised players only once. */
    private final LruCache<List<?>, Boolean> searched = new LruCache<>(1_000, changed -> 1);

    /** A recorded mission shorter than the minimum is kept, but hidden. */
    public Library(
            Store archive,
            Database database,
            DiskReserve reserve,
            Duration minimumDuration,
            boolean hidesKillsByDefault) {
        this.hidesKillsByDefault = hidesKillsByDefault;
        this.archive = archive;
        this.database = database;
        this.reserve = reserve;
        this.minimumDuration = minimumDuration;
        store = new PackageStore(archive);
        catalog = new Catalog(database.jdbi());
        lock = database.lock();
        people = new PlayerIdentitiesFile(archive, lock);
    }

    public Catalog catalog() {
        return catalog;
    }

    public PlayerIdentitiesFile people() {
        return people;
    }

    public Store archive() {
        return archive;
    }

    /** The package, or a local copy of it. */
    public Path fileOf(Entry entry) throws IOException {
        return archive.fileOf(entry.file(), entry.stamp());
    }

    /** The catalog's entry, if the archive still has its package. */
    public Optional<Entry> findStored(String id) throws IOException {
        Optional<Entry> entry = catalog.find(id);
        return entry.isPresent() && store.has(entry.get().file()) ? entry : Optional.empty();
    }

    /** Does any anonymising that is still owed to this recording, and gives its entry as it then is. */
    public Entry anonymised(Entry entry) throws IOException {
        Optional<PlayerIdentities> known = people.stored();
        if (known.isEmpty() || known.get().blocklist().isEmpty()) {
            return entry;
        } else if (!catalog.isCleared(entry.id(), known.get())) {
            searched.get(
                    List.of(entry.id(), entry.stamp(), known.get().revision()),
                    () -> new Anonymiser(this).clean(entry.id(), known.get().blocklist()));
        }
        return catalog.find(entry.id()).orElse(entry);
    }

    /** The name in the archive of a recording's drawings and bookmarks. They go when it is purged. */
    public static String notesOf(String id) {
        return PackageStore.notesOf(id);
    }

    /** Likewise for its running order. */
    public static String orderOf(String id) {
        return PackageStore.orderOf(id);
    }

    /** Does short work on the archive while no other thread or process does. */
    public <T> T exclusively(IOSupplier<T> work) throws IOException {
        return lock.holding(work);
    }

    /** With the title, tag and date as edited, and with any corrections. */
    public PackageReader open(Entry entry, boolean withPrivate) throws IOException {
        return PackageReader.open(fileOf(entry), entry.annotations()::applyTo, withPrivate)
                .hidingKills(entry.annotations().hidesKills(hidesKillsByDefault))
                .correctedBy(entry.corrections());
    }

    /** Only the server may call this, as it starts. */
    public void deleteAbandonedDrafts() throws IOException {
        store.deleteDrafts(RECORDING);
    }

    /** Where the recorder writes a package before it is added. */
    public Path draft() throws IOException {
        return archive.newDraft(RECORDING);
    }

    /** Verifies a draft and moves it into place, over any earlier package of the same recording. */
    public Added addRecorded(Path draft) throws IOException {
        Manifest manifest = PackageVerifier.verify(draft);
        boolean tooShort = manifest.part() == 1 && manifest.duration().compareTo(minimumDuration) < 0;
        return add(draft, manifest, annotations -> {
            annotations.tooShort = tooShort;
            // Late data packages a part again. By then it has a number, and is edited apart from the others.
            if (annotations.number == 0 && !manifest.previous().isEmpty()) {
                annotations.inherit(store.annotations(manifest.previous()));
            }
        });
    }

    /** The annotations are saved first, so that what they hide is never seen. */
    Added add(Path draft, Manifest manifest, IOConsumer<Annotations> annotate) throws IOException {
        Anonymiser anonymiser = new Anonymiser(this);
        Optional<ArchiveScrubber.Checked> checked = anonymiser.clean(draft);
        String id = manifest.id();
        Reading reading = Reading.of(draft, stored -> {
            Annotations planned = store.annotations(id);
            annotate.accept(planned);
            return planned;
        });
        return lock.holding(() -> {
            boolean isKnown = store.has(PackageStore.annotationsOf(id));
            Annotations annotations = store.annotations(id);
            annotate.accept(annotations);
            annotations.adopt(reading.stored());
            if (annotations.number == 0) {
                annotations.number =
                        despiteCatalog(id, () -> catalog.highestNumber() + 1).orElse(0L);
            }
            store.save(id, annotations);
            if (checked.isPresent()) {
                anonymiser.scrubSideFiles(checked.get());
            }
            Optional<Entry> earlier = despiteCatalog(id, () -> catalog.find(id)).flatMap(found -> found);
            String name = earlier.isPresent()
                    ? earlier.get().file()
                    : store.nameFor(
                            checked.map(ArchiveScrubber.Checked::manifest).orElse(manifest), isKnown);
            Stamp stamp = archive.commit(draft, name);
            despiteCatalog(id, () -> index(reading, name, stamp));
            return new Added(archive.fileOf(name, stamp), archive.placeOf(name));
        });
    }

    private static <T> Optional<T> despiteCatalog(String id, IOSupplier<T> work) throws IOException {
        try {
            return Optional.of(work.get());
        } catch (JdbiException catalogDown) {
            LOG.error("The catalog failed, and will catch up with {} later: {}", id, Failures.describe(catalogDown));
            return Optional.empty();
        }
    }

    /** Whether the catalog has a recording's package as it is now. */
    boolean isCurrent(String id) throws IOException {
        return lock.holding(() -> {
            Optional<Entry> entry = catalog.find(id);
            return entry.isPresent()
                    && archive.stampOf(entry.get().file()).equals(entry.get().stamp());
        });
    }

    /** Puts a verified draft in place of a package, unless that has changed since the entry was read. */
    boolean replace(Entry entry, Path draft, String name) throws IOException {
        Reading reading = read(draft);
        return lock.holding(() -> {
            if (!archive.stampOf(entry.file()).equals(entry.stamp())) {
                return false;
            }
            // Over the old file first, so that a crash cannot leave that behind with what was to be removed.
            Stamp stamp = archive.commit(draft, entry.file());
            if (!name.equals(entry.file())) {
                stamp = archive.copyIn(archive.fileOf(entry.file(), stamp), name);
                archive.delete(entry.file());
            }
            catalog.rewrite(reading, name, stamp, store.annotations(entry.id()), annotated(entry.id()));
            return true;
        });
    }

    Reading read(Path file) throws IOException {
        return Reading.of(file, stored -> {
            Annotations annotations = store.annotations(stored.id());
            if (annotations.number == 0) {
                annotations.adopt(stored);
            }
            return annotations;
        });
    }

    /** Works a recording's summary out again, if the rules or its corrections have changed. The old one serves meanwhile. */
    public void refresh(String id) throws IOException {
        Optional<Entry> found = catalog.isOutdated(id) ? catalog.find(id) : Optional.empty();
        if (found.isPresent()) {
            Entry entry = found.get();
            Reading reading = read(fileOf(entry));
            lock.holding(() -> {
                boolean isSame = catalog.find(id)
                        .filter(now ->
                                now.file().equals(entry.file()) && now.stamp().equals(entry.stamp()))
                        .isPresent();
                if (isSame) {
                    catalog.rewrite(reading, entry.file(), entry.stamp(), store.annotations(id), annotated(id));
                }
                return isSame;
            });
        }
    }

    /** The stamp is the file's from before it was read. False if another file already holds this recording. */
    boolean index(Reading reading, String name, Stamp stamp) throws IOException {
        String id = reading.stored().id();
        return lock.holding(() -> {
            Optional<Entry> known = catalog.find(id);
            if (known.isPresent()
                    && !known.get().file().equals(name)
                    && store.has(known.get().file())) {
                return false;
            }
            Annotations annotations = store.annotations(id);
            if (annotations.number == 0) {
                annotations.number = catalog.highestNumber() + 1;
                annotations.adopt(reading.stored());
                store.save(id, annotations);
            }
            catalog.put(reading, name, stamp, annotations, annotated(id));
            return true;
        });
    }

    private long annotated(String id) throws IOException {
        return archive.stampOf(PackageStore.annotationsOf(id)).modified();
    }

    /** From the archive, so also for a mission that has no package yet. */
    public Annotations annotations(String id) throws IOException {
        return store.annotations(id);
    }

    public void edit(String id, Consumer<Annotations> change) throws IOException {
        lock.holding(() -> {
            Annotations annotations = store.annotations(id);
            new Anonymiser(this).apply(change, annotations);
            store.save(id, annotations);
            return reannotate(id);
        });
    }

    /** Brings the catalog up to date with an annotations file. False if it has no such recording. */
    boolean reannotate(String id) throws IOException {
        return lock.holding(() -> {
            Optional<Entry> entry = catalog.find(id);
            if (entry.isPresent()) {
                long annotated = annotated(id);
                catalog.annotate(entry.get().summary(), store.annotations(id), annotated);
            }
            return entry.isPresent();
        });
    }

    public void trash(String id) throws IOException {
        reserve.spend(() -> {
            edit(id, Annotations::trash);
            return id;
        });
    }

    /** Deletes a recording for good, if the condition still holds of it. */
    public boolean purge(String id, Predicate<Annotations> condition) throws IOException {
        return lock.holding(() -> {
            Optional<Entry> entry = catalog.find(id);
            if (entry.isEmpty() || !condition.test(store.annotations(id))) {
                return false;
            }
            return reserve.spend(() -> {
                store.purge(id, entry.get().file());
                catalog.remove(id);
                return true;
            });
        });
    }

    /**
     * For a disk so full that the catalog cannot be opened; that catches up later. It finds packages by their names, and
     * deletes none unless it finds them all.
     */
    public static boolean purgeWithoutCatalog(Store archive, List<String> ids) throws IOException {
        Map<String, String> names = new LinkedHashMap<>();
        for (String name : archive.list().keySet()) {
            ids.stream().filter(id -> name.endsWith("_" + id + ".zip")).forEach(id -> names.put(id, name));
        }
        if (!names.keySet().containsAll(ids)) {
            return false;
        }
        for (Map.Entry<String, String> found : names.entrySet()) {
            new PackageStore(archive).purge(found.getKey(), found.getValue());
        }
        return true;
    }

    /** Sets room aside again for deleting on a full disk. */
    void fillReserve() {
        reserve.fill();
    }

    /** Changes when the catalog may have fallen behind the archive. */
    List<Object> changeMark() throws IOException {
        return List.of(archive.changeMark(), database.generation());
    }

    /** Drops a recording from the catalog if its file has gone. */
    boolean forgetIfGone(String id) throws IOException {
        return lock.holding(() -> {
            boolean gone = catalog.find(id).isPresent() && findStored(id).isEmpty();
            if (gone) {
                catalog.remove(id);
            }
            return gone;
        });
    }
}
