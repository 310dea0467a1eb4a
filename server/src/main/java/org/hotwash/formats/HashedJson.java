package org.hotwash.formats;

import com.fasterxml.jackson.annotation.JsonIncludeProperties;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import org.hotwash.io.json.Json;
import org.hotwash.mission.ProfileChange;
import org.hotwash.mission.Sample;

/** The JSON that an imported file's id is made of. It keeps to the first release's keys, so that a file keeps its id. */
public final class HashedJson {

    @JsonIncludeProperties({"id", "kind", "name", "uid", "player", "faction", "group", "role"})
    private interface ProfileKeys {}

    @JsonIncludeProperties({"id", "position", "bearing", "life", "mounted", "crew"})
    private interface SampleKeys {}

    private static final JsonMapper MAPPER = Json.MAPPER
            .rebuild()
            .addMixIn(ProfileChange.class, ProfileKeys.class)
            .addMixIn(Sample.class, SampleKeys.class)
            .build();

    private HashedJson() {}

    public static byte[] of(Object value) throws IOException {
        return MAPPER.writeValueAsBytes(value);
    }
}
