package org.hotwash.debrief;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.hotwash.simulator.staging.Examination;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StagedOperationsTest {
    @Test
    @Tag("slow")
    void nineInTenStagedMovesAndMistakesAreFoundAndFewAreInvented(@TempDir Path scratch) throws Exception {
        Examination examination = new Examination();
        for (int seed = 0; seed < 18; seed++) {
            examination.examine(seed, scratch);
        }

        String faults = String.join("\n", examination.faults());
        examination.byRecording().forEach((recording, score) -> {
            assertThat(score.shareFound()).as(recording + "\n" + faults).isGreaterThanOrEqualTo(0.9);
            assertThat(score.shareInvented()).as(recording + "\n" + faults).isLessThanOrEqualTo(0.1);
        });
        assertThat(examination.byKind())
                .allSatisfy((kind, score) ->
                        assertThat(score.found()).as(kind + "\n" + faults).isPositive());
    }
}
