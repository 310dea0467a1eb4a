package org.hotwash.io.concurrent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class SpareCoresTest {
    @Test
    void workPastItsLimitIsStoppedAndTheThreadsNextJobIsNot() {
        SpareCores.Job<String, RuntimeException> step = () -> {
            SpareCores.giveWay();
            return "done";
        };
        assertThatThrownBy(() -> SpareCores.runWithin(Duration.ofSeconds(-1), step))
                .isInstanceOf(SpareCores.OutOfTime.class);
        assertThat(SpareCores.run(step)).isEqualTo("done");
    }
}
