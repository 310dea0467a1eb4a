package org.hotwash.privacy;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Map;
import java.util.Set;
import org.hotwash.io.json.Json;
import org.hotwash.library.PlayerIdentities;
import org.junit.jupiter.api.Test;

class ScrubberTest {
    private final Scrubber scrubber =
            new Scrubber(new PlayerIdentities(2, "salt", Map.of(), Set.of(), Set.of(), Set.of(), 0)
                    .anonymising(Set.of(), Set.of("Hunter"))
                    .blocklist());

    private String scrubbed(String json, String pointer) throws IOException {
        return scrubber.tree(Json.MAPPER.readTree(json)).at(pointer).asText();
    }

    @Test
    void aShortNameLeavesAPlaceThatALeaderNamedButNotAVehicle() throws IOException {
        String json = """
                {"places":[{"name":"Hunter's hill"}],"vehicle":{"name":"Hunter HMG"}}""";

        assertThat(scrubbed(json, "/places/0/name")).isEqualTo("***'s hill");
        assertThat(scrubbed(json, "/vehicle/name")).isEqualTo("Hunter HMG");
    }

    @Test
    void aSavedViewLosesOnlyTheSquadThatIsNamedAfterThem() throws IOException {
        String json = """
                {"steps":[{"view":"?t=5&squad=WEST%2FTeam%20Hunter&squad=WEST%2FAlpha%201&squad=EAST/100%"}]}""";

        assertThat(scrubbed(json, "/steps/0/view")).isEqualTo("?t=5&squad=WEST%2FAlpha%201&squad=EAST/100%");
    }
}
