package org.hotwash.harness.enforce;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.zip.GZIPOutputStream;
import org.hotwash.harness.reforger.Addon;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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

    @Test
    void aMadeUpIndexGivesItsOwnList(@TempDir Path folder) throws IOException {
        Path index = folder.resolve("index.jsonl.gz");
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(index))) {
            out.write("""
                    {"kind":"class","name":"Class"}
                    {"kind":"class","name":"SCR_BaseGameMode"}
                    {"kind":"enum","name":"Mood","members":["CALM"]}
                    {"kind":"typedef","name":"Tone","type":"int"}
                    {"kind":"global","name":"LOUD","type":"Tone","const":true}
                    {"kind":"function","name":"GetBell","returns":"Bell"}
                    {"kind":"class","name":"Bell","file":"scripts/Game/generated/Bell.c",
                     "fields":[{"name":"m_eMood","type":"Mood"}],
                     "methods":[{"name":"Ring","returns":"void","params":[{"name":"tone","type":"Tone"}]},
                                {"name":"Crack","returns":"void","visibility":"protected"}]}
                    """.getBytes(UTF_8));
        }
        Declarations game = ApiIndex.read(index);
        String script =
                "modded class SCR_BaseGameMode { void Hotwash_F() { GetBell().m_eMood = Mood.CALM; GetBell().%s; } }";
        Function<String, Program> calling =
                call -> Program.check(List.of(Source.parse("Scripts/Game/Hotwash_A.c", script.formatted(call))), game);

        assertThat(calling.apply("Ring(LOUD)").faults()).isEmpty();
        assertThat(EngineApiList.of(calling.apply("Ring(LOUD)")))
                .contains("void Ring(", "CALM")
                .doesNotContain("Crack");
        assertThat(calling.apply("Crack()").faults()).singleElement().asString().contains("is protected");
    }
}
