package org.hotwash.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.hotwash.testing.Cli;
import org.hotwash.testing.OcapFiles;
import org.hotwash.testing.WithSite;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A recording that was deleted is brought in again. */
class DeletedFileTest extends WithSite {
    private static final byte[] RAID = OcapFiles.gzipped("Raid");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void itStaysDeletedUntilTheAdminAsksForIt(boolean forever) throws IOException {
        Path file = Files.write(folder.resolve("raid.json.gz"), RAID);
        String id = admin.upload(RAID);
        String state = forever ? "deleted for good" : "in the trash";
        Runnable delete = () -> Cli.succeed("delete", "--forever=" + forever, id, "--data", data);
        delete.run();

        assertThat(admin.send("POST", "/api/recordings", RAID).problem(409)).contains(state);
        assertThat(Cli.run("import", file, "--data", data).err()).contains(state, "--restore");
        assertThat(admin.postForm("/api/v1/operations/add", Map.of(), RAID)
                        .expect(200)
                        .text())
                .contains(state);
        visitor.get(at(id)).expect(404);
        assertThat(admin.titles("trash=true")).hasSize(forever ? 0 : 1);

        admin.send("POST", "/api/recordings?restore=true", RAID).expect(forever ? 201 : 200);
        visitor.get(at(id)).expect(200);
        delete.run();
        Cli.succeed("import", "--restore", file, "--data", data);
        visitor.get(at(id)).expect(200);
    }

    @Test
    void whatAnotherLibraryHidOrDeletedIsNotPublishedByImportingItsArchive() throws IOException {
        admin.patch(admin.upload(RAID), "'hidden':true");
        admin.send("DELETE", at(admin.upload(OcapFiles.gzipped("Deleted"))));
        Cli.succeed("import", data.resolve("archive"), "--data", folder);

        assertThat(Cli.succeed("list", "--data", folder)).contains("hidden").doesNotContain("Deleted");
        assertThat(Cli.succeed("list", "--trash", "--data", folder)).contains("Deleted");
    }
}
