package org.hotwash.library;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.hotwash.formats.BadRecordingException;
import org.hotwash.formats.ImportBudget;
import org.hotwash.formats.PackageImport;
import org.hotwash.formats.athena.AthenaImport;
import org.hotwash.formats.ocap.OcapImport;
import org.hotwash.io.file.DurableFiles;
import org.hotwash.io.file.FolderStore;
import org.hotwash.recording.BadPackageException;
import org.hotwash.recording.Manifest;
import org.hotwash.recording.MarkerRemoval;
import org.hotwash.recording.PackageReader;
import org.hotwash.recording.PackageVerifier;

/** Brings an OCAP file, an Athena zip or a package into the library. The same content twice gives one recording. Thread-safe. */
public record Importer(Library library, Attachments attachments) {
    /** Takes in what a package carries beside its recording. It runs first, so that anonymising finds what it wrote. */
    public interface Attachments {
        void unpack(Path file, String id, boolean isNew) throws IOException;
    }

    public Importer(Library library) {
        this(library, (file, id, isNew) -> {});
    }

    /** What became of a file. One that was deleted before stays deleted, unless the change restores it. */
    public enum Outcome {
        ADDED,
        KNOWN,
        IN_TRASH,
        DELETED_FOR_GOOD
    }

    /** What an import gave. */
    public record Result(Manifest manifest, Outcome outcome) {
        public String id() {
            return manifest.id();
        }

        public boolean staysDeleted() {
            return outcome == Outcome.IN_TRASH || outcome == Outcome.DELETED_FOR_GOOD;
        }

        /** What to tell the admin about one that stays deleted. */
        public String deletion() {
            return outcome == Outcome.IN_TRASH
                    ? "This recording was deleted earlier, and stays in the trash."
                    : "This recording was deleted for good, so it is not added again.";
        }
    }

    /** Edits the annotations of what is imported. It is called more than once, each time on a fresh copy. */
    public interface Change {
        Change NONE = (manifest, annotations) -> {};
        Change RESTORE = (manifest, annotations) -> annotations.restore();

        void apply(Manifest manifest, Annotations annotations);
    }

    /**
     * The change applies whether or not the recording is new.
     *
     * @param name what its owner calls the file, which may hold its date
     * @throws BadRecordingException with the cause and the place, but not the file's name
     */
    public Result add(Path file, String name, Change change) throws IOException {
        LocalDateTime saved =
                LocalDateTime.ofInstant(Files.getLastModifiedTime(file).toInstant(), ZoneId.systemDefault());
        return add(file, name, saved, change);
    }

    /** For a copy, with the time at which its original was saved, by its owner's clock. */
    public Result add(Path file, String name, LocalDateTime saved, Change change) throws IOException {
        Path draft = library.archive().newDraft("import");
        try {
            boolean isPackage = isPackage(file);
            Manifest manifest = isPackage
                    ? PackageImport.toPackage(file, draft)
                    : convert(file, name, saved, draft, ImportBudget.FULL);
            Optional<Entry> stored = library.findStored(manifest.id());
            Annotations origin = stored.isEmpty() ? annotationsBeside(file, manifest.id()) : new Annotations();
            Consumer<Annotations> edit = annotations -> {
                annotations.keepHiding(origin);
                annotations.adopt(manifest);
                change.apply(manifest, annotations);
            };
            Annotations planned = library.annotations(manifest.id());
            boolean wasPurged = stored.isEmpty() && planned.trashed();
            edit.accept(planned);
            if (!(wasPurged && planned.trashed()) && isPackage) {
                attachments.unpack(file, manifest.id(), stored.isEmpty());
            }
            return new Result(manifest, store(draft, manifest, stored, edit));
        } catch (BadPackageException bad) {
            throw new BadRecordingException(bad.problem());
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** A package in another library's archive folder has its annotations beside it. */
    private static Annotations annotationsBeside(Path file, String id) throws IOException {
        return String.valueOf(file.getFileName()).endsWith("_" + id + ".zip")
                ? new PackageStore(new FolderStore(
                                requireNonNull(file.toAbsolutePath().getParent())))
                        .annotations(id)
                : new Annotations();
    }

    private Outcome store(Path draft, Manifest manifest, Optional<Entry> stored, Consumer<Annotations> edit)
            throws IOException {
        String id = manifest.id();
        Annotations planned = library.annotations(id);
        boolean wasDeleted = planned.trashed();
        edit.accept(planned);
        Map<String, String> formerBearers = new HashMap<>();
        for (String name : planned.ocapNames) {
            library.catalog()
                    .findByOcapName(name)
                    .filter(other -> !other.id().equals(id))
                    .ifPresent(other -> formerBearers.put(name, other.id()));
        }
        Outcome outcome;
        if (stored.isPresent()) {
            library.edit(id, edit);
            if (copyWithoutMarkers(library.fileOf(stored.get()), planned.hiddenMarkerAuthors, draft)
                    && !library.replace(stored.get(), draft, stored.get().file())) {
                throw new IOException("its package changed while its hidden markers were being removed. Try again");
            }
            outcome = planned.trashed() ? Outcome.IN_TRASH : Outcome.KNOWN;
        } else if (wasDeleted && planned.trashed()) {
            library.edit(id, edit);
            return Outcome.DELETED_FOR_GOOD;
        } else {
            DurableFiles.replace(draft, cleaned -> copyWithoutMarkers(draft, planned.hiddenMarkerAuthors, cleaned));
            library.add(draft, manifest, edit::accept);
            outcome = planned.trashed() ? Outcome.IN_TRASH : Outcome.ADDED;
        }
        // As in OCAP2, a file name leads to the newest recording that had it.
        for (Map.Entry<String, String> bearer : formerBearers.entrySet()) {
            library.edit(bearer.getValue(), annotations -> annotations.removeOcapName(bearer.getKey()));
        }
        return outcome;
    }

    private static boolean copyWithoutMarkers(Path file, Set<Integer> authors, Path target) throws IOException {
        if (authors.isEmpty()) {
            return false;
        }
        boolean removed = MarkerRemoval.copy(file, authors, target);
        PackageVerifier.verify(target);
        return removed;
    }

    /** Any zip but Athena's is taken for one. */
    public static boolean isPackage(Path file) throws IOException {
        return PackageReader.looksLikePackage(file) && !AthenaImport.recognises(file);
    }

    /** Makes a package of an OCAP file or an Athena zip, outside any library. Scratch files go beside the target. */
    public static Manifest convert(Path file, String name, LocalDateTime saved, Path target, ImportBudget budget)
            throws IOException {
        Instant time = saved.truncatedTo(ChronoUnit.SECONDS).toInstant(ZoneOffset.UTC);
        if (PackageReader.looksLikePackage(file)) {
            return AthenaImport.toPackage(file, time, target, budget);
        }
        try (InputStream in = Files.newInputStream(file)) {
            return OcapImport.toPackage(in, OcapNames.timeIn(name).orElse(time), target, budget);
        }
    }
}
