package org.hotwash.library;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.CharConversionException;
import java.io.IOException;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.hotwash.io.file.SharedLock;
import org.hotwash.io.file.Store;
import org.hotwash.io.json.Json;
import org.hotwash.privacy.Blocklist;

/** Keeps {@link PlayerIdentities}. It is read at each use, so that every process sees a change at once. */
public record PlayerIdentitiesFile(Store archive, SharedLock lock) {
    private static final String NAME = "people.json";

    /** Empty until the first change. */
    Optional<PlayerIdentities> stored() throws IOException {
        return storedIn(archive);
    }

    public static Optional<PlayerIdentities> storedIn(Store archive) throws IOException {
        Optional<byte[]> stored = archive.read(NAME);
        if (stored.isEmpty()) {
            return Optional.empty();
        }
        String file = archive.placeOf(NAME);
        try {
            PlayerIdentities people = Json.MAPPER.readValue(stored.get(), PlayerIdentities.class);
            if (people == null
                    || people.version() > PlayerIdentities.VERSION
                    || people.merged() == null
                    || people.anonymised() == null) {
                throw new IOException(
                        file + " is damaged, or from a newer release. Restore it from a backup, or upgrade");
            }
            return Optional.of(people);

        } catch (JsonProcessingException | CharConversionException damaged) {
            throw new IOException(
                    file + " is damaged: " + Json.describe(damaged)
                            + ". Mend it, or delete it to forget who was merged and anonymised",
                    damaged);
        }
    }

    public Blocklist blocklist() throws IOException {
        return stored().map(PlayerIdentities::blocklist).orElse(Blocklist.EMPTY);
    }

    public PlayerIdentities read() throws IOException {
        Optional<PlayerIdentities> people = stored();
        return people.isPresent() ? people.get() : change(UnaryOperator.identity());
    }

    public PlayerIdentities change(UnaryOperator<PlayerIdentities> change) throws IOException {
        return lock.holding(() -> {
            PlayerIdentities changed = change.apply(stored().orElseGet(PlayerIdentities::none));
            archive.write(NAME, Json.MAPPER.writerWithDefaultPrettyPrinter().writeValueAsBytes(changed));
            return changed;
        });
    }
}
