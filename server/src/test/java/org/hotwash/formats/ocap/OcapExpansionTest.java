package org.hotwash.formats.ocap;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import org.hotwash.formats.BadRecordingException;
import org.hotwash.formats.ImportBudget;
import org.hotwash.io.bytes.Gzip;
import org.hotwash.mission.Warnings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OcapExpansionTest {
    @Test
    void aFileExpandsUpToTheLimitAndIsThenRefusedAsABadRecording(@TempDir Path folder) throws IOException {
        String json = "{\"entities\":[]}";
        int size = 2 << 20;
        byte[] file = Gzip.of((" ".repeat(size - json.length()) + json).getBytes(UTF_8));

        try (OcapTimeline script = new OcapTimeline(folder, ImportBudget.FULL)) {
            assertThat(OcapFileReader.read(new ByteArrayInputStream(file), size, script, new Warnings())
                            .entities()
                            .declarations())
                    .isEmpty();
            assertThatThrownBy(
                            () -> OcapFileReader.read(new ByteArrayInputStream(file), size / 2, script, new Warnings()))
                    .isInstanceOf(BadRecordingException.class)
                    .hasMessageContaining("limit of 1 MiB");
        }
    }
}
