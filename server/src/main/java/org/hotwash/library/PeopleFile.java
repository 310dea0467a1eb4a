package org.hotwash.library;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.Reader;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.hotwash.encoding.Json;
import org.hotwash.encoding.TextReader;
import org.hotwash.privacy.Blocklist;
import org.hotwash.storage.SharedLock;
import org.hotwash.storage.Store;

/** Keeps {@link People}. It is read at each use, so that every process sees a change at once. */
public final class PeopleFile {
    private static final String NAME = "people.json";

    private final Store archive;
    private final SharedLock lock;

    PeopleFile(Store archive, SharedLock lock) {
        this.archive = archive;
        this.lock = lock;
    }

    /** Empty until the first change. */
    Optional<People> stored() throws IOException {
        return storedIn(archive);
    }

    public static Optional<People> storedIn(Store archive) throws IOException {
        Optional<byte[]> stored = archive.read(NAME);
        if (stored.isEmpty()) {
            return Optional.empty();
        }
        String file = archive.placeOf(NAME);
        try (Reader text = new TextReader(new ByteArrayInputStream(stored.get()))) {
            People people = Json.MAPPER.readValue(text, People.class);
            if (people == null
                    || people.version() > People.VERSION
                    || people.merged() == null
                    || people.anonymised() == null) {
                throw new IOException(
                        file + " is damaged, or from a newer release. Restore it from a backup, or upgrade");
            }
            return Optional.of(people);

        } catch (JsonProcessingException damaged) {
            throw new IOException(
                    file + " is damaged: " + Json.describe(damaged)
                            + ". Mend it, or delete it to forget who was merged and anonymised",
                    damaged);
        }
    }

    public Blocklist blocklist() throws IOException {
        return stored().map(People::blocklist).orElse(Blocklist.EMPTY);
    }

    public People read() throws IOException {
        Optional<People> people = stored();
        return people.isPresent() ? people.get() : change(UnaryOperator.identity());
    }

    public People change(UnaryOperator<People> change) throws IOException {
        return lock.holding(() -> {
            People changed = change.apply(stored().orElseGet(People::none));
            archive.write(NAME, Json.MAPPER.writerWithDefaultPrettyPrinter().writeValueAsBytes(changed));
            return changed;
        });
    }
}
