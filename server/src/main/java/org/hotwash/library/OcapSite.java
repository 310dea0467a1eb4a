package org.hotwash.library;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.CharConversionException;
import java.io.IOException;
import java.util.Optional;
import org.hotwash.io.file.Store;
import org.hotwash.io.json.Json;

/**
 * The settings that a library has taken over from an OCAP2 site. They lie in the archive, so that every node has them.
 *
 * @param prefix the path under which that site was shown, such as {@code /aar}, or empty
 */
public record OcapSite(String prefix, boolean hideKills) {

    public static final String FILE = "ocap2.json";
    public static final OcapSite NONE = new OcapSite("", false);

    public static OcapSite read(Store archive) throws IOException {
        Optional<byte[]> stored = archive.read(FILE);
        try {
            return stored.isEmpty() ? NONE : Json.MAPPER.readValue(stored.get(), OcapSite.class);
        } catch (JsonProcessingException | CharConversionException damaged) {
            throw new IOException(
                    archive.placeOf(FILE) + " is damaged. Delete it, and run hotwash migrate again", damaged);
        }
    }

    /** What an earlier migration took over stays, unless this site has a setting of its own for it. */
    void addTo(Store archive) throws IOException {
        OcapSite earlier = read(archive);
        OcapSite both = new OcapSite(prefix.isEmpty() ? earlier.prefix : prefix, hideKills || earlier.hideKills);
        if (!both.equals(earlier)) {
            archive.write(FILE, Json.bytes(both));
        }
    }
}
