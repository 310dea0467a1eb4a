package org.hotwash.messages;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.hotwash.mission.Remarks;
import org.hotwash.mission.Warnings;
import org.hotwash.privacy.Blocklist;
import org.hotwash.privacy.Scrubber;
import org.hotwash.testing.Api;
import org.hotwash.testing.Cli;
import org.hotwash.testing.Eventually;
import org.hotwash.testing.Mission;
import org.hotwash.testing.Recorded;
import org.hotwash.testing.TestServer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WarningsTest {
    private static final String TEXT = "Rows dropped for having the wrong shape or a number that is not finite";

    @Test
    void aPackageStoresTheIdAndProgramsAreSentTheText(@TempDir Path data) throws IOException {
        try (TestServer server = new TestServer(data)) {
            new Mission(server.game(), "a")
                    .start("Raid")
                    .frame(",[2,'far']", "")
                    .end();
            Recorded recorded = server.awaitPackage();
            assertThat(recorded.manifest().remarks().warnings())
                    .containsExactly(Remarks.Warning.of("warning.rowsDropped.malformed", 1));

            Api visitor = new Api(server.url());
            String recording = "/api/recordings/" + recorded.manifest().id();
            Eventually.until("the recording", () -> visitor.titles("").contains("Raid"));
            for (String path : List.of(recording, recording + "/package/manifest.json")) {
                JsonNode warning = visitor.json(path).findPath("warnings").path(0);
                assertThat(warning.path("text").asText()).as(path).isEqualTo(TEXT);
            }
            String file = server.packages().get(0).toString();
            assertThat(Cli.succeed("inspect", file)).contains(TEXT + ": 1");
            assertThat(Cli.succeed("inspect", file, "--json")).contains(TEXT);
        }
    }

    @Test
    void aWarningFromAnotherReleaseStillShows() {
        assertThat(List.of(
                        new Remarks.Warning("", Map.of(), "Rows {dropped}", 1),
                        new Remarks.Warning("warning.later", Map.of(), "Tanks flew", 1),
                        new Remarks.Warning("warning.later", Map.of("what", "tanks"), "", 1)))
                .map(Wording.ENGLISH::text)
                .containsExactly(
                        "Rows {dropped}",
                        "Tanks flew",
                        "A warning that this release of Hotwash does not know: warning.later tanks");
    }

    @Test
    void anAnonymisedNameLeavesTheArguments() {
        Blocklist empty = new Blocklist("salt", Set.of(), Set.of(), Set.of());
        Scrubber scrubber = new Scrubber(new Blocklist(
                "salt", Set.of(empty.idOf("Zelenko7", "")), Set.of(empty.spellingOf("Zelenko7")), Set.of(8)));
        Remarks.Warning warning = new Remarks.Warning("warning.malformedEvents", Map.of("type", "Zelenko7"), "", 1);
        assertThat(Wording.ENGLISH.text(scrubber.copyOf(warning, Remarks.Warning.class)))
                .isEqualTo("Malformed '***' events, which are kept but not shown");
    }

    @Test
    void kindsAndLengthsAreLimited() {
        Warnings warnings = new Warnings();
        for (int kind = 0; kind < 60; kind++) {
            warnings.add("warning.malformedEvents", Map.of("type", kind + "{x}'".repeat(500)));
        }
        List<Remarks.Warning> all = warnings.toList();
        assertThat(all).hasSize(51).endsWith(Remarks.Warning.of("warning.other", 10));
        assertThat(all.get(0).arguments().get("type")).hasSize(203);
        assertThat(Wording.ENGLISH.text(all.get(0)))
                .startsWith("Malformed '0{x}'{x}'")
                .hasSize(203);
    }
}
