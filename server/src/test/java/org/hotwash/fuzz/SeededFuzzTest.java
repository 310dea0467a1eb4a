package org.hotwash.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A short run of every target. {@code -Dhotwash.fuzz.runs=N} makes it longer; {@code scripts/fuzz} runs Jazzer. */
@Tag("slow")
class SeededFuzzTest {
    private static final int RUNS = Integer.getInteger("hotwash.fuzz.runs", 30);

    static Set<String> targets() {
        return Targets.ALL.keySet();
    }

    @ParameterizedTest
    @MethodSource("targets")
    void changedInputIsReadOrRefused(String name, @TempDir Path folder) throws Exception {
        Target target = Targets.ALL.get(name);
        List<byte[]> seeds = target.seeds(folder);
        for (byte[] seed : seeds) {
            assertThat(Targets.run(target, seed, folder))
                    .as("a seed is accepted")
                    .isTrue();
        }
        Mutator mutator = new Mutator(1);
        int refused = 0;
        for (int run = 0; run < RUNS; run++) {
            byte[] input = mutator.change(seeds.get(run % seeds.size()));
            try {
                refused += Targets.run(target, input, folder) ? 0 : 1;
            } catch (Exception | AssertionError finding) {
                throw new AssertionError(
                        name + " fails in run " + run + ", on " + new String(input, UTF_8).replace('\n', ' '), finding);
            }
        }
        assertThat(refused).as("the changes reach the parser").isPositive();
    }
}
