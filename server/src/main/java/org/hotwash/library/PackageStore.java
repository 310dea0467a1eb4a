package org.hotwash.library;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.hotwash.archive.Manifest;
import org.hotwash.encoding.Json;
import org.hotwash.encoding.TextReader;
import org.hotwash.storage.DurableFiles;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The archive folder: packages, and beside each an {@code ID.json} of {@link Annotations} and perhaps an
 * {@code ID.notes.json}. A package appears in it whole or not at all.
 */
final class PackageStore {
    private static final Logger LOG = LoggerFactory.getLogger(PackageStore.class);
    private static final String EXTENSION = ".zip";
    private static final Duration ABANDONED_AFTER = Duration.ofHours(6);

    private final Path folder;

    PackageStore(Path folder) throws IOException {
        this.folder = Files.createDirectories(folder);
    }

    Path folder() {
        return folder;
    }

    /** On the same disk as the packages, so that a draft can be renamed. */
    Path newDraft(String purpose) {
        return DurableFiles.draftOf(folder.resolve(purpose + "-" + UUID.randomUUID()));
    }

    /** Clears away what a crash left. Drafts for any other purpose may belong to a command that is running. */
    void deleteDrafts(String ownPurpose) throws IOException {
        for (Path draft : DurableFiles.list(folder, "*" + DurableFiles.DRAFT_SUFFIX)) {
            if (draft.getFileName().toString().startsWith(ownPurpose)
                    || Stamp.of(draft).modified()
                            < Instant.now().minus(ABANDONED_AFTER).toEpochMilli() * 1000) {
                Files.deleteIfExists(draft);
            }
        }
    }

    /** Moves a verified draft into place, over any earlier package of the same recording. */
    Path commit(Path draft, Manifest manifest, Optional<Path> earlier) throws IOException {
        Path target =
                earlier.or(() -> findByName(manifest.id())).orElse(folder.resolve(manifest.fileStem() + EXTENSION));
        DurableFiles.commit(draft, target);
        return target;
    }

    /** For when the catalog does not know a recording yet. */
    Optional<Path> findByName(String id) {
        String ending = "_" + id + EXTENSION;
        return Stream.of(requireNonNullElse(folder.toFile().list(), new String[0]))
                .filter(name -> name.endsWith(ending))
                .findFirst()
                .map(folder::resolve);
    }

    List<Path> packages() throws IOException {
        return DurableFiles.list(folder, "[!.]*.[zZ][iI][pP]");
    }

    Path notesFile(String id) {
        return folder.resolve(id + ".notes.json");
    }

    Path annotationsFile(String id) {
        return folder.resolve(id + ".json");
    }

    /** If the file cannot be understood the recording counts as hidden and pinned, since it may have been either. */
    Annotations annotations(String id) throws IOException {
        Path file = annotationsFile(id);
        try (Reader text = new TextReader(new ByteArrayInputStream(Files.readAllBytes(file)))) {
            return Json.MAPPER.readerForUpdating(new Annotations()).readValue(text);
        } catch (NoSuchFileException none) {
            return new Annotations();
        } catch (JsonProcessingException damaged) {
            LOG.warn("{} is damaged, so its recording is hidden: {}", file, Json.describe(damaged));
            Files.copy(file, file.resolveSibling(id + ".damaged"), StandardCopyOption.REPLACE_EXISTING);
            Annotations cautious = new Annotations();
            cautious.hidden = true;
            cautious.pinned = true;
            return cautious;
        }
    }

    void save(String id, Annotations annotations) throws IOException {
        DurableFiles.write(
                annotationsFile(id),
                Json.MAPPER.writerWithDefaultPrettyPrinter().writeValueAsBytes(annotations));
    }
}
