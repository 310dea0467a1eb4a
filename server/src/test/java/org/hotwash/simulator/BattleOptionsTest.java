package org.hotwash.simulator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BattleOptionsTest {

    @Test
    void aSeedAloneGivesHalfAnHourAtTheDefaultSize() {
        BattleOptions options = BattleOptions.ofSeed(3);

        assertThat(options).isEqualTo(new BattleOptions(3, 96, 10, 1800, 1, options.startedAt()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 |  0 | 1 | 1        | units must be at least 2, not 1
            2 | -1 | 1 | 1        | vehicles must be at least 0, not -1
            2 |  0 | 0 | 1        | frames must be at least 1, not 0
            2 |  0 | 1 | 0        | frameSeconds must be from 0.01 to 60, not 0.0
            2 |  0 | 1 | NaN      | frameSeconds must be from 0.01 to 60, not NaN
            2 |  0 | 1 | Infinity | frameSeconds must be from 0.01 to 60, not Infinity
            """)
    void aBadValueIsRefusedByName(int units, int vehicles, int frames, double frameSeconds, String message) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Review.sized(units, vehicles, frames, frameSeconds))
                .withMessage(message);
    }

    @Test
    void theStartIsRequired() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new BattleOptions(1, 2, 0, 1, 1, null))
                .withMessage("startedAt must be given");
    }
}
