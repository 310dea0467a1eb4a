package org.hotwash.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.hotwash.io.json.Json;
import org.hotwash.testing.Cli;
import org.hotwash.testing.OcapFiles;
import org.hotwash.testing.WithSite;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The choice to hide kill counts travels with a recording's files. */
class HiddenKillsTest extends WithSite {
    @TempDir
    Path folder;

    private Path save(String id, String route) throws IOException {
        return Files.write(
                folder.resolve("saved.zip"),
                visitor.get(at(id) + route).expect(200).body());
    }

    private boolean reportHidesKills(Object recording) throws IOException {
        Path report = folder.resolve("report.json");
        Cli.succeed("report", recording, "-o", report, "--data", folder.resolve("elsewhere"));
        return Json.MAPPER.readTree(report.toFile()).get("hideKills").asBoolean();
    }

    @ParameterizedTest
    @ValueSource(strings = {"/download", "/export/ocap2"})
    void toAnotherLibrary(String route) throws IOException {
        String id = admin.upload(OcapFiles.gzipped("Raid"));
        save(id, route);
        admin.patch(id, "'hideKills':true");
        String there = Cli.succeed("import", save(id, route), "--data", folder.resolve("elsewhere"));
        assertThat(reportHidesKills(there.strip())).isTrue();
    }

    @Test
    void alsoWhenItIsTheSitesChoiceOrThePackageIsCopiedIn() throws IOException {
        restartWith(Map.of("HOTWASH_HIDE_KILLS", "true"));
        String id = admin.upload(OcapFiles.gzipped("Raid"));
        Path download = save(id, "/download");
        assertThat(reportHidesKills(download)).isTrue();
        Files.copy(
                download,
                Files.createDirectories(folder.resolve("elsewhere/archive")).resolve("raid.zip"));
        assertThat(reportHidesKills(id)).isTrue();

        admin.patch(id, "'hideKills':false");
        assertThat(reportHidesKills(save(id, "/download"))).isFalse();
    }
}
