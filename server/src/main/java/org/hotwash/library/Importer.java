package org.hotwash.library;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.hotwash.archive.BadPackageException;
import org.hotwash.archive.Manifest;
import org.hotwash.archive.PackageReader;
import org.hotwash.formats.BadRecordingException;
import org.hotwash.formats.PackageImport;
import org.hotwash.formats.athena.AthenaImport;
import org.hotwash.formats.ocap.OcapImport;

/** Brings an OCAP file, an Athena zip or a package into the library. The same content twice gives one recording. Thread-safe. */
public final class Importer {
    /** What an import gave. It is not new if the library already had it. */
    public record Result(Manifest manifest, boolean isNew) {
        public String id() {
            return manifest.id();
        }
    }

    private final Library library;

    public Importer(Library library) {
        this.library = library;
    }

    /** Takes a recording out of the trash, since someone has asked for it again. */
    public Result add(Path file, String name) throws IOException {
        return add(file, name, Annotations::restore);
    }

    /**
     * The change applies whether or not the recording is new.
     *
     * @param name what its owner calls the file, which may hold its date
     * @throws BadRecordingException with the cause and the place, but not the file's name
     */
    public Result add(Path file, String name, Consumer<Annotations> change) throws IOException {
        Path draft = library.archive().newDraft("import");
        try {
            Manifest manifest = convert(file, name, draft);
            boolean isNew = library.findStored(manifest.id()).isEmpty();
            if (isNew) {
                library.add(draft, manifest, change);
            } else {
                library.edit(manifest.id(), change);
            }
            return new Result(manifest, isNew);
        } catch (BadPackageException bad) {
            throw new BadRecordingException(bad.problem());
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static Manifest convert(Path file, String name, Path draft) throws IOException {
        boolean isZip = PackageReader.looksLikePackage(file);
        Instant saved = Files.getLastModifiedTime(file).toInstant().truncatedTo(ChronoUnit.SECONDS);
        if (isZip && AthenaImport.recognises(file)) {
            return AthenaImport.toPackage(file, saved, draft);
        } else if (isZip) {
            return PackageImport.toPackage(file, draft);
        }
        try (InputStream in = Files.newInputStream(file)) {
            return OcapImport.toPackage(in, OcapNames.timeIn(name).orElse(saved), draft);
        }
    }

    /** Makes an OCAP2 file name lead to this recording, and no longer to another: there, too, the newest wins. */
    public void name(String id, String ocapName) throws IOException {
        String name = OcapNames.base(ocapName);
        Predicate<String> same =
                other -> List.of(OcapNames.alias(name), OcapNames.hashed(name)).contains(OcapNames.alias(other));
        Optional<Entry> bearer = library.catalog()
                .findByOcapName(name)
                .filter(other -> !other.id().equals(id));
        if (bearer.isPresent()) {
            library.edit(bearer.get().id(), annotations -> annotations.ocapNames.removeIf(same));
        }
        library.edit(id, annotations -> {
            annotations.ocapNames.removeIf(same);
            annotations.ocapNames.add(name);
        });
    }
}
