package org.hotwash.library;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.CharConversionException;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.hotwash.io.file.Drafts;
import org.hotwash.io.file.DurableFiles;
import org.hotwash.io.file.Stamp;
import org.hotwash.io.file.Store;
import org.hotwash.io.json.Json;
import org.hotwash.recording.Manifest;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The archive: packages, and beside each an {@code ID.json} of {@link Annotations} and perhaps its notes and running order. */
record PackageStore(Store files) {
    private static final Logger LOG = LoggerFactory.getLogger(PackageStore.class);
    private static final String EXTENSION = ".zip";

    static boolean isPackage(String name) {
        return !name.startsWith(".") && name.toLowerCase(Locale.ROOT).endsWith(EXTENSION);
    }

    static String annotationsOf(String id) {
        return id + ".json";
    }

    static String notesOf(String id) {
        return id + ".notes.json";
    }

    static String orderOf(String id) {
        return id + ".order.json";
    }

    /** Every file that may lie beside a package. */
    static List<String> sideFilesOf(String id) {
        return List.of(annotationsOf(id), notesOf(id), orderOf(id), id + ".damaged");
    }

    /** Clears away what a crash left. Drafts for any other purpose may belong to a command that is running. */
    void deleteDrafts(String ownPurpose) throws IOException {
        Drafts.deleteAbandoned(files.draftFolder());
        DurableFiles.list(files.draftFolder(), ownPurpose + "*" + DurableFiles.DRAFT_SUFFIX)
                .forEach(draft -> draft.toFile().delete());
    }

    /** The package goes first, which makes room. The annotations stay, marked as trashed, so that it cannot come back unasked. */
    void purge(String id, String name) throws IOException {
        files.delete(name);
        files.delete(notesOf(id));
        files.delete(orderOf(id));
        Annotations annotations = annotations(id);
        annotations.trash();
        save(id, annotations);
    }

    /** For a recording that the catalog does not know: the name of any earlier package of it, or else a new one. */
    String nameFor(Manifest manifest, boolean mayBeThere) throws IOException {
        String ending = "_" + manifest.id() + EXTENSION;
        return (mayBeThere ? files.list().keySet() : Set.<String>of())
                .stream().filter(name -> name.endsWith(ending)).findFirst().orElse(manifest.fileStem() + EXTENSION);
    }

    boolean has(String name) throws IOException {
        return !files.stampOf(name).equals(Stamp.ABSENT);
    }

    /** If the file cannot be understood the recording counts as hidden and pinned, since it may have been either. */
    Annotations annotations(String id) throws IOException {
        Optional<byte[]> stored = files.read(annotationsOf(id));
        if (stored.isEmpty()) {
            return new Annotations();
        }
        try {
            return Json.MAPPER.readerForUpdating(new Annotations()).readValue(stored.get());
        } catch (JsonProcessingException | CharConversionException damaged) {
            LOG.warn(
                    "{} is damaged, so its recording is hidden: {}",
                    files.placeOf(annotationsOf(id)),
                    Json.describe(damaged));
            files.write(id + ".damaged", stored.get());
            Annotations cautious = new Annotations();
            cautious.hidden = true;
            cautious.pinned = true;
            return cautious;
        }
    }

    /** It skips a write that would change nothing, since some buckets take only one a second for each name. */
    void save(String id, Annotations annotations) throws IOException {
        byte[] content = Json.MAPPER.writerWithDefaultPrettyPrinter().writeValueAsBytes(annotations);
        if (!Arrays.equals(content, files.read(annotationsOf(id)).orElse(null))) {
            files.write(annotationsOf(id), content);
        }
    }
}
