package org.hotwash.library.history;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.CharConversionException;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.hotwash.io.file.Store;
import org.hotwash.io.json.Json;

/** The tags whose recordings do not count in the history. It lies in the archive, so that it outlasts the catalog. */
public record HistoryScope(List<String> excludedTags) {

    public static final String FILE = "history.json";

    public HistoryScope {
        excludedTags = excludedTags.stream().distinct().sorted().toList();
    }

    static HistoryScope read(Store archive) throws IOException {
        Optional<byte[]> stored = archive.read(FILE);
        try {
            return stored.isEmpty()
                    ? new HistoryScope(List.of())
                    : Json.MAPPER.readValue(stored.get(), HistoryScope.class);
        } catch (JsonProcessingException | CharConversionException damaged) {
            throw new IOException(
                    archive.placeOf(FILE) + " is damaged. Mend it, or delete it to let every tag count again", damaged);
        }
    }
}
