package org.hotwash.harness.enforce;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.hotwash.harness.reforger.Addon;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The short list says what the game says, and no more than the addon uses. */
class EngineApiListTest {
    private static final String LIST = Addon.read(Addon.SHORT_LIST);

    @Tag("slow")
    @Test
    void itIsWhatTheFullIndexGives() throws IOException {
        Program program = Program.check(Addon.sources(), FullIndex.orSkip());

        assertThat(program.faults()).isEmpty();
        assertThat(EngineApiList.of(program)).isEqualTo(LIST);
    }

    @Test
    void theAddonUsesAllOfIt() {
        assertThat(EngineApiList.of(Addon.compile(Addon.sources()))).isEqualTo(LIST);
    }

    @Test
    void aGameUpdateThatRetiresACallIsNoticed() {
        String updated =
                LIST.replace("vector GetYawPitchRoll();", "[Obsolete(\"Gone soon\")] vector GetYawPitchRoll();");
        Declarations game = new Declarations().add(Source.parse("Core/IEntity.c", updated));

        assertThat(Program.check(Addon.sources(), game).faults())
                .allMatch(fault -> fault.endsWith("IEntity.GetYawPitchRoll is obsolete"))
                .anyMatch(fault -> fault.contains("Hotwash_TrackedEntity.c:"));
    }
}
