package org.hotwash.ingest.recorder;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hotwash.testing.Game.unit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.Objects;
import org.hotwash.io.file.DurableFiles;
import org.hotwash.io.file.Journal;
import org.hotwash.mission.Detail;
import org.hotwash.testing.Recorded;
import org.hotwash.testing.WithServer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JournalDamageTest extends WithServer {

    private Path recordTenFramesAndStop() throws IOException {
        game.start();
        for (int frame = 0; frame < 10; frame++) {
            game.frame(frame, unit(1, frame));
        }
        server.close();
        return server.journals().get(0);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 20, 60})
    void aTornTailIsDroppedAndTheSessionGoesOn(int missingBytes) throws IOException {
        Path journal = recordTenFramesAndStop();
        byte[] bytes = Files.readAllBytes(journal);
        Files.write(journal, Arrays.copyOf(bytes, bytes.length - missingBytes));
        restart();
        game.frame(9, unit(1, 9)).frame(10, unit(1, 10));
        Recorded recorded = finish();
        assertThat(recorded.easts(1)).containsExactly(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10);
        assertThat(recorded.manifest().remarks().warnings()).isEmpty();
    }

    @Test
    void zerosLeftByAPowerCutAreATornTailToo() throws IOException {
        Files.write(recordTenFramesAndStop(), new byte[200_000], StandardOpenOption.APPEND);
        restart();
        assertThat(finish().easts(1)).hasSize(10);
    }

    @Test
    void damageInTheMiddleLosesOneRecordAndIsReported() throws IOException {
        Path journal = recordTenFramesAndStop();
        byte[] bytes = Files.readAllBytes(journal);
        bytes[bytes.length - 200] ^= 0x55;
        Files.write(journal, bytes);
        restart();
        Recorded recorded = finish();
        assertThat(recorded.easts(1)).hasSize(9).endsWith(9);
        assertThat(recorded.manifest().remarks().warnings().toString()).contains("warning.bytesLost");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\2\0\1", "\1\2{}", "\3\1\2{}"})
    void aRecordThatMakesNoSenseInSpiteOfItsChecksumCostsOnlyItsSession(String record) throws IOException {
        Path file = recordTenFramesAndStop();
        try (Journal journal = new Journal(file, Files.size(file))) {
            journal.append(record.getBytes(UTF_8));
        }

        restart();

        assertThat(game.attempt("end", "'endFrame':9").body()).contains("malformed record");
        game.start().frame(0, unit(1, 7));
        assertThat(finish().easts(1)).containsExactly(7);
    }

    @Test
    void aJournalOfANewerVersionIsLeftAsItIs() throws IOException {
        Path journal = recordTenFramesAndStop();
        byte[] bytes = Files.readAllBytes(journal);
        bytes[3] = 2;
        Files.write(journal, bytes);
        restart();
        assertThat(game.attempt("end", "'endFrame':9").body()).contains("upgrade Hotwash");
        assertThat(journal).hasBinaryContent(bytes);
    }

    @Test
    void aJournalOfVersion1GivesItsGoldenPackage() throws IOException {
        Path golden = DurableFiles.list(Path.of("src/test/resources/journals/v1"), "*")
                .get(0);
        server.close();
        Path session = Files.createDirectory(data.resolve("temp").resolve(golden.getFileName()));
        Files.copy(golden.resolve("000001.journal"), session.resolve("000001.journal"));
        restart();
        assertThat(server.awaitPackage())
                .usingRecursiveComparison()
                .withEqualsForType(Objects::equals, Detail.Other.class)
                .ignoringFields("manifest.writer", "manifest.blocks")
                .isEqualTo(Recorded.read(Path.of("src/test/resources/golden/v1-edges.zip")));
    }
}
