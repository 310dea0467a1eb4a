package org.hotwash.library;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.hotwash.archive.Manifest;
import org.hotwash.archive.PackageReader;
import org.hotwash.archive.PackageVerifier;
import org.hotwash.storage.Database;
import org.hotwash.storage.DurableFiles;
import org.hotwash.storage.Failures;
import org.hotwash.storage.SharedLock;
import org.jdbi.v3.core.JdbiException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Every finished recording: the archive folder, which is the truth, and the catalog, which follows it.
 *
 * <p>Each change goes to the folder first, under a lock that the server and the commands share. Thread-safe.
 */
public final class Library {
    private static final Logger LOG = LoggerFactory.getLogger(Library.class);
    private static final String RECORDING = "recording";

    private final PackageStore store;
    private final Catalog catalog;
    private final SharedLock lock;
    private final PeopleFile people;
    private final Duration minimumDuration;

    /** A recorded mission shorter than the minimum is kept, but hidden. */
    public Library(Path archiveFolder, Database database, SharedLock lock, Duration minimumDuration)
            throws IOException {
        store = new PackageStore(archiveFolder);
        catalog = new Catalog(database.jdbi());
        this.lock = lock;
        people = new PeopleFile(archiveFolder, lock);
        this.minimumDuration = minimumDuration;
    }

    public Catalog catalog() {
        return catalog;
    }

    public PeopleFile people() {
        return people;
    }

    PackageStore store() {
        return store;
    }

    public Path fileOf(Entry entry) {
        return store.folder().resolve(entry.file());
    }

    /** Where a recording's drawings and bookmarks lie, if it has any. The file goes when the recording is purged. */
    public Path notesFile(String id) {
        return store.notesFile(id);
    }

    /** Does short work on the folder while no other thread or process does. */
    public <T> T exclusively(SharedLock.Work<T> work) throws IOException {
        return lock.holding(work);
    }

    /** With the title, tag and date as edited. */
    public PackageReader open(Entry entry, boolean withPrivate) throws IOException {
        return PackageReader.open(fileOf(entry), entry.annotations()::applyTo, withPrivate);
    }

    /** As it is published. It needs no catalog, so that a failure there holds up no upload. */
    public PackageReader open(Path file, String id) throws IOException {
        return PackageReader.open(file, store.annotations(id)::applyTo, false);
    }

    /** Only the server may call this, as it starts. */
    public void deleteAbandonedDrafts() throws IOException {
        store.deleteDrafts(RECORDING);
    }

    /** Where the recorder writes a package before it is added. */
    public Path draft() {
        return store.newDraft(RECORDING);
    }

    /** Verifies a draft and moves it into place, over any earlier package of the same recording. */
    public Path addRecorded(Path draft) throws IOException {
        Manifest manifest = PackageVerifier.verify(draft);
        boolean tooShort = manifest.part() == 1 && manifest.duration().compareTo(minimumDuration) < 0;
        return add(draft, manifest, annotations -> annotations.tooShort = tooShort);
    }

    /** The annotations are saved first, so that what they hide is never seen. */
    Path add(Path draft, Manifest manifest, Consumer<Annotations> annotate) throws IOException {
        new Anonymiser(this).clean(draft);
        Summary.Digest digest = digest(draft);
        return lock.holding(() -> {
            Annotations annotations = store.annotations(manifest.id());
            annotate.accept(annotations);
            store.save(manifest.id(), annotations);
            try {
                Path file = store.commit(
                        draft, manifest, catalog.find(manifest.id()).map(this::fileOf));
                index(digest, file, Stamp.of(file));
                return file;
            } catch (JdbiException catalogDown) {
                LOG.error(
                        "The catalog failed, and will catch up with {} later: {}",
                        manifest.id(),
                        Failures.describe(catalogDown));
                return Files.exists(draft)
                        ? store.commit(draft, manifest, Optional.empty())
                        : store.findByName(manifest.id()).orElse(store.folder());
            }
        });
    }

    /** Puts a verified draft in place of a package, unless that has changed since the entry was read. */
    void replace(Entry entry, Path draft) throws IOException {
        Summary.Digest digest = digest(draft);
        Path file = fileOf(entry);
        lock.holding(() -> {
            if (!Stamp.of(file).equals(entry.stamp())) {
                return false;
            }
            DurableFiles.commit(draft, file);
            return index(digest, file, Stamp.of(file));
        });
    }

    static Summary.Digest digest(Path file) throws IOException {
        try (PackageReader reader = PackageReader.open(file)) {
            return Summary.digest(reader);
        }
    }

    /** The stamp is the file's from before it was read. False if another file already holds this recording. */
    boolean index(Summary.Digest digest, Path file, Stamp stamp) throws IOException {
        String id = digest.summary().recording().id();
        return lock.holding(() -> {
            if (catalog.find(id)
                    .map(this::fileOf)
                    .filter(other -> !other.equals(file) && Files.exists(other))
                    .isPresent()) {
                return false;
            }
            Annotations annotations = store.annotations(id);
            if (annotations.number == 0) {
                annotations.number = catalog.highestNumber() + 1;
                store.save(id, annotations);
            }
            catalog.put(
                    digest,
                    file.getFileName().toString(),
                    stamp,
                    annotations,
                    Stamp.of(store.annotationsFile(id)).modified());
            return true;
        });
    }

    /** From the file, so also for a mission that has no package yet. */
    public Annotations annotations(String id) throws IOException {
        return store.annotations(id);
    }

    public void edit(String id, Consumer<Annotations> change) throws IOException {
        lock.holding(() -> {
            Annotations annotations = store.annotations(id);
            change.accept(annotations);
            store.save(id, annotations);
            return reannotate(id);
        });
    }

    /** Brings the catalog up to date with an annotations file. False if it has no such recording. */
    boolean reannotate(String id) throws IOException {
        return lock.holding(() -> {
            Optional<Entry> entry = catalog.find(id);
            if (entry.isPresent()) {
                long annotated = Stamp.of(store.annotationsFile(id)).modified();
                catalog.annotate(entry.get().summary(), store.annotations(id), annotated);
            }
            return entry.isPresent();
        });
    }

    public void trash(String id) throws IOException {
        edit(id, annotations -> annotations.trashedAt = requireNonNullElse(annotations.trashedAt, Instant.now()));
    }

    /** Deletes a recording for good, if the condition still holds of it. */
    public boolean purge(String id, Predicate<Annotations> condition) throws IOException {
        return lock.holding(() -> {
            Optional<Entry> entry = catalog.find(id);
            if (entry.isEmpty() || !condition.test(store.annotations(id))) {
                return false;
            }
            Files.deleteIfExists(fileOf(entry.get()));
            Files.deleteIfExists(store.notesFile(id));
            // The annotations stay, marked as trashed, so that a stray copy of the package cannot come back in public.
            trash(id);
            catalog.remove(id);
            return true;
        });
    }

    /** Drops a recording from the catalog if its file has gone. */
    boolean forgetIfGone(String id) throws IOException {
        return lock.holding(() -> {
            boolean gone = catalog.find(id)
                    .filter(entry -> Files.notExists(fileOf(entry)))
                    .isPresent();
            if (gone) {
                catalog.remove(id);
            }
            return gone;
        });
    }
}
