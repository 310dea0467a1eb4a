package org.hotwash.library;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.hotwash.archive.Manifest;
import org.hotwash.archive.PackageVerifier;
import org.hotwash.mission.RecordingId;
import org.hotwash.storage.DurableFiles;

/** The archive folder. A package appears in it whole and verified, or not at all. */
public final class PackageStore {
    private static final String EXTENSION = ".zip";

    private final Path folder;

    public PackageStore(Path folder) {
        this.folder = folder;
    }

    /** Creates the folder, and clears away what a crash left half written. */
    public void prepare() throws IOException {
        Files.createDirectories(folder);
        DurableFiles.deleteDrafts(folder);
    }

    /** Where to write a package before it is {@linkplain #add added}: on the same disk, so that it can be renamed. */
    public Path draft(RecordingId recording) {
        return DurableFiles.draftOf(folder.resolve(recording.id()));
    }

    /** Verifies a draft and moves it into place, over any earlier package of the same recording. */
    public Path add(Path draft) throws IOException {
        Manifest manifest = PackageVerifier.verify(draft);
        Path target = find(manifest.id()).orElse(folder.resolve(manifest.fileStem() + EXTENSION));
        DurableFiles.commit(draft, target);
        return target;
    }

    public Optional<Path> find(String id) throws IOException {
        if (!RecordingId.isWellFormed(id) || !Files.isDirectory(folder)) {
            return Optional.empty();
        }
        return DurableFiles.list(folder, "*_" + id + EXTENSION).stream().findFirst();
    }
}
