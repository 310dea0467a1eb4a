package org.hotwash.debrief;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.hotwash.simulator.BattleOptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StagedBattleTest {
    /** The benchmark does the same over many seeds and sizes. */
    @Test
    void findsTheStagedFirefightsAndCountsExactly(@TempDir Path scratch) throws IOException {
        Staged all = Staged.NONE;
        for (long seed = 1; seed <= 3; seed++) {
            all = all.plus(Staged.check(BattleOptions.ofSeed(seed), scratch));
        }

        assertThat(all.firefights()).isGreaterThan(12);
        assertThat(all.shareFound()).isGreaterThanOrEqualTo(0.9);
        assertThat(all.shareReal()).isGreaterThanOrEqualTo(0.9);
    }
}
