package org.hotwash.harness.reforger;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class ReforgerBenchmarkTest {
    @Test
    void aFullServerSendsAThirdOfTheBaselineAndSpreadsItsWork(@TempDir Path scratch) throws IOException {
        ReforgerBenchmark.Cost cost = ReforgerBenchmark.measure(scratch, 1, 300);

        assertThat(cost.players()).isEqualTo(ReforgerBenchmark.PLAYERS);
        assertThat(cost.share()).isBetween(0.01, ReforgerBenchmark.TARGET_SHARE);
        assertThat(cost.busiestFrameCalls()).isLessThan(ReforgerBenchmark.TARGET_BUSIEST_FRAME_CALLS);
    }
}
