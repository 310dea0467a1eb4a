package org.hotwash.simulator.island;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Arrays;
import java.util.List;
import org.hotwash.terrain.Fingerprint;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IslandOptionsTest {
    @Test
    void theSameSeedGivesTheSameIslandAndAnotherSeedAnother() {
        assertThat(describe(new Island(1, 800)))
                .isEqualTo(describe(new Island(1, 800)))
                .isNotEqualTo(describe(new Island(2, 800)));
    }

    @ParameterizedTest
    @ValueSource(doubles = {799, 20_481, Double.NaN})
    void aSizeOutOfRangeIsRefused(double size) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Island(1, size))
                .withMessageContaining("800 to 20480 m");
    }

    private static List<Object> describe(Island island) {
        return List.of(
                Fingerprint.of("reforger", island),
                island.places(),
                island.buildings(),
                island.roads().stream().map(Polylines::of).toList(),
                island.treesIn(island.bounds()).stream().map(Arrays::toString).toList());
    }
}
