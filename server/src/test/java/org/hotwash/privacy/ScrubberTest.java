package org.hotwash.privacy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import org.hotwash.io.json.Json;
import org.hotwash.library.PlayerIdentities;
import org.hotwash.recording.Manifest;
import org.hotwash.recording.PackageReader;
import org.hotwash.recording.Redaction;
import org.hotwash.testing.Zips;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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

    @Test
    void theNotesThatADownloadCarriesLoseTheNameToo(@TempDir Path folder) throws IOException {
        byte[] review = """
                {"notes":{"places":[{"name":"Hunter's hill"}]}}""".getBytes(UTF_8);
        Path download = Zips.edit(
                Path.of("src/test/resources/golden/v1-edges.zip"),
                folder.resolve("download.zip"),
                entries -> entries.put(Manifest.REVIEW_ENTRY, review));

        try (PackageReader source = PackageReader.open(download)) {
            Redaction redaction = new Redaction(source, scrubber);
            assertThat(redaction.isNeeded()).isTrue();
            redaction.writeTo(folder.resolve("redacted.zip"));
        }

        assertThat(Zips.read(folder.resolve("redacted.zip")).get(Manifest.REVIEW_ENTRY))
                .asString(UTF_8)
                .contains("***'s hill");
    }
}
