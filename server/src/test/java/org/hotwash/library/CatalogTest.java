package org.hotwash.library;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.hotwash.io.json.Json;
import org.hotwash.mission.MissionInfo;
import org.hotwash.testing.Cli;
import org.hotwash.testing.Eventually;
import org.hotwash.testing.HotwashProcess;
import org.hotwash.testing.LogLines;
import org.hotwash.testing.OcapFiles;
import org.hotwash.testing.Recorded;
import org.hotwash.testing.WithSite;
import org.hotwash.testing.Zips;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class CatalogTest extends WithSite {
    @Test
    void aCopiedPackageAppearsByItselfAndGoesWithItsFile(@TempDir Path folder) throws IOException {
        byte[] whole = Files.readAllBytes(Recorded.write(
                folder.resolve("p.zip"), MissionInfo.unknown(Instant.EPOCH), List.of(), List.of(), List.of()));
        Path copy = data.resolve("archive/From a friend.ZIP");
        try (LogLines log = new LogLines()) {
            Files.write(copy, Arrays.copyOf(whole, 100));
            log.await("Not in the library");
        }
        Files.write(copy, whole);
        Eventually.until("it to appear", () -> visitor.titles("").equals(List.of(MissionInfo.UNTITLED)));
        Files.delete(copy);
        Eventually.until("it to go", () -> visitor.titles("").isEmpty());
    }

    @Test
    void aLostCatalogIsRebuiltWithEveryEdit() throws IOException {
        String kept = admin.upload(OcapFiles.gzipped("Kept"));
        admin.patch(kept, "'title':'Renamed','tag':'TvT','hidden':true,'pinned':true")
                .expect(200);
        admin.send("DELETE", at(admin.upload(OcapFiles.gzipped("Trashed"))));
        JsonNode before = admin.json("/api/recordings");
        server.close();
        Files.writeString(data.resolve("catalog.db"), "This is no database.".repeat(100));
        assertThat(Cli.succeed("reindex", "--data", data)).contains("2");
        restartWith(Map.of());
        assertThat(admin.json("/api/recordings")).isEqualTo(before);
        assertThat(admin.titles("trash=true")).containsExactly("Trashed");
        assertThat(visitor.titles("")).isEmpty();
    }

    @Test
    void editsThatCannotBeReadHideTheirRecording() throws IOException {
        String id = admin.upload(OcapFiles.gzipped("Raid"));
        Files.writeString(data.resolve("archive/" + id + ".json"), "{\"hidden\": tr");
        Cli.succeed("reindex", "--data", data);
        visitor.get(at(id)).problem(404);
        assertThat(data.resolve("archive/" + id + ".damaged")).hasContent("{\"hidden\": tr");
    }

    @Test
    void anEditKeepsWhatALaterReleaseWrote() throws IOException {
        String id = admin.upload(OcapFiles.gzipped("Raid"));
        Path edits = Files.writeString(data.resolve("archive/" + id + ".json"), "\uFEFF{\"future\": [1]}");
        admin.patch(id, "'pinned':true").expect(200);
        assertThat(Json.MAPPER.readTree(edits.toFile()).get("future")).hasToString("[1]");
    }

    @Test
    void commandsWorkWhileTheServerRuns(@TempDir Path folder) throws IOException {
        Files.write(folder.resolve("raid.json.gz"), OcapFiles.gzipped("Raid\u001B[2J"));
        String id;
        try (HotwashProcess command =
                HotwashProcess.run(folder, Map.of("HOTWASH_DATA", data.toString()), "import", "raid.json.gz")) {
            assertThat(command.awaitExit()).isZero();
            id = command.output().lines().findFirst().orElseThrow();
        }
        visitor.get(at(id)).expect(200);
        assertThat(Cli.succeed("list", "--data", data)).startsWith(id).contains("Raid [2J");
        Cli.succeed("export", id, "--data", data, "-o", folder.resolve("out.gz"));
        assertThat(Zips.gunzip(Files.readAllBytes(folder.resolve("out.gz"))))
                .isEqualTo(Zips.gunzip(visitor.get(at(id) + "/export/ocap2").body()));
        assertThat(Cli.run("delete", id, "zzzzzzzzzzzz", "--data", data).err()).contains("no recording zzzzzzzzzzzz");
        visitor.get(at(id)).expect(200);
        Cli.succeed("delete", id, "--data", data);
        visitor.get(at(id)).problem(404);
        assertThat(Cli.succeed("list", "--trash", "--data", data)).startsWith(id);
        Cli.succeed("delete", id, "--undo", "--data", data);
        visitor.get(at(id)).expect(200);
    }
}
