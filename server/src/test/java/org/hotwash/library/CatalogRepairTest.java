package org.hotwash.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;
import org.hotwash.testing.Eventually;
import org.hotwash.testing.HotwashProcess;
import org.hotwash.testing.OcapFiles;
import org.hotwash.testing.WithSite;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The catalog is damaged under a running server. */
@Tag("slow")
class CatalogRepairTest extends WithSite {
    @TempDir
    Path folder;

    @BeforeEach
    void addARecording() throws IOException {
        admin.upload(OcapFiles.gzipped("Raid"));
        // A stop moves everything from the write-ahead log into the catalog's own file.
        restartWith(Map.of());
    }

    private void overwriteFrom(int offset) throws IOException {
        try (FileChannel file = FileChannel.open(data.resolve("catalog.db"), StandardOpenOption.WRITE)) {
            file.write(ByteBuffer.allocate((int) file.size() - offset), offset);
        }
    }

    private void awaitTitles(String... titles) {
        Eventually.until(
                "the list to be whole",
                () -> visitor.get("/api/recordings").status() == 200
                        && visitor.titles("sort=title&order=asc").equals(List.of(titles)));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 12_288})
    void theServerGoesOverToWhatReindexHasMade(int damagedFrom) throws IOException {
        overwriteFrom(damagedFrom);
        try (HotwashProcess reindex = HotwashProcess.run(folder, Map.of(), "reindex", "--data", data.toString())) {
            assertThat(reindex.awaitExit()).as(reindex.output()).isZero();
        }
        awaitTitles("Raid");
        admin.upload(OcapFiles.gzipped("Second"));
        awaitTitles("Raid", "Second");
    }

    @Test
    void theServerAlsoMendsItByItself() throws IOException {
        overwriteFrom(0);
        // A change has it read pages that it does not hold in memory.
        admin.send("POST", "/api/recordings", OcapFiles.gzipped("Second"));
        Eventually.until(
                "an upload to work",
                () -> admin.send("POST", "/api/recordings", OcapFiles.gzipped("Second"))
                                .status()
                        < 300);
        awaitTitles("Raid", "Second");
        assertThat(Files.readAllBytes(data.resolve("catalog.db"))).startsWith('S', 'Q', 'L');
    }
}
