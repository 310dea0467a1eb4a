package org.hotwash.library;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.hotwash.encoding.Json;
import org.hotwash.encoding.TextReader;
import org.hotwash.storage.DurableFiles;
import org.hotwash.storage.SharedLock;

/** Keeps {@link People}. It is read at each use, so that every process sees a change at once. */
public final class PeopleFile {
    private final Path file;
    private final SharedLock lock;

    PeopleFile(Path archiveFolder, SharedLock lock) {
        file = archiveFolder.resolve("people.json");
        this.lock = lock;
    }

    /** Empty until the first change. */
    Optional<People> stored() throws IOException {
        try (Reader text = new TextReader(new ByteArrayInputStream(Files.readAllBytes(file)))) {
            People people = Json.MAPPER.readValue(text, People.class);
            if (people == null
                    || people.version() > People.VERSION
                    || people.merged() == null
                    || people.anonymised() == null) {
                throw new IOException(
                        file + " is damaged, or from a newer release. Restore it from a backup, or upgrade");
            }
            return Optional.of(people);
        } catch (NoSuchFileException none) {
            return Optional.empty();
        } catch (JsonProcessingException damaged) {
            throw new IOException(
                    file + " is damaged: " + Json.describe(damaged)
                            + ". Mend it, or delete it to forget who was merged and anonymised",
                    damaged);
        }
    }

    public People read() throws IOException {
        Optional<People> people = stored();
        return people.isPresent() ? people.get() : change(UnaryOperator.identity());
    }

    public People change(UnaryOperator<People> change) throws IOException {
        return lock.holding(() -> {
            People changed = change.apply(stored().orElseGet(People::none));
            DurableFiles.write(
                    file, Json.MAPPER.writerWithDefaultPrettyPrinter().writeValueAsBytes(changed));
            return changed;
        });
    }
}
