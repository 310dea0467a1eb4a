package org.hotwash.harness.arma3;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The settings file. No mission starts here, so nothing is sent. */
@Tag("slow")
class Arma3SettingsTest {
    private static final List<Object> DEFAULTS = List.of(1000f, "", "");

    @TempDir
    Path folder;

    private ModFolder mod;
    private ExtensionHost host;

    @BeforeEach
    void install() throws IOException {
        mod = new ModFolder(folder, ExtensionBuild.ADDRESS_SANITIZER);
        host = new ExtensionHost(mod);
    }

    @AfterEach
    void stop() throws IOException {
        host.close();
    }

    private Object openWith(String text) throws IOException {
        Files.writeString(mod.settings(), text);
        return host.ask("open");
    }

    @Test
    void withoutAFileTheDefaultsApply() {
        assertThat(host.ask("open")).isEqualTo(DEFAULTS);
        assertThat(String.join("\n", host.log)).contains("the defaults apply", "sending to 127.0.0.1:8080");
    }

    @Test
    void theScriptsGetTheirOwnSettings() throws IOException {
        assertThat(openWith("HOTWASH_MIN_PLAYERS=many")).isEqualTo(List.of());
        assertThat(host.log).last().asString().contains("HOTWASH_MIN_PLAYERS must be a whole number");

        openWith("HOTWASH_CHAT=on\nHOTWASH_NOTICE=off\nHOTWASH_MIN_PLAYERS=4\nHOTWASH_EXCLUDE_MARKERS=a_, b_");
        assertThat(host.ask("settings")).isEqualTo(List.of(true, true, true, false, 4f, "", "a_, b_"));
    }

    @Test
    void theExampleIsValidWithEverySettingSwitchedOn() throws IOException {
        String example = Files.readString(Make.SOURCES.resolve("settings.example.conf"));

        assertThat(openWith(example.replaceAll("#(HOTWASH_(?!LAUNCH))", "$1"))).isEqualTo(DEFAULTS);
        assertThat(mod.spool()).isDirectory();
    }

    @ParameterizedTest
    @CsvSource({"0.1s, 100", ".5, 500", "250 ms, 250", "60S, 60000", "'\"2s\"', 2000"})
    void theIntervalIsWrittenAsPeopleWriteIt(String written, float milliseconds) throws IOException {
        assertThat(openWith("hotwash_sample_interval = " + written)).isEqualTo(List.of(milliseconds, "", ""));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", textBlock = """
            HOTWASH_SAMPLE_INTERVAL=0.05s => HOTWASH_SAMPLE_INTERVAL must be a time from 0.1s to 60s
            HOTWASH_SAMPLE_INTERVAL=0,5 => must be a time
            HOTWASH_HEARTBEAT=99999999999999999999 => must be a time
            HOTWASH_SPOOL_MB=0 => must be a whole number
            HOTWASH_SURVEY=maybe => must be true or false
            HOTWASH_URL=ftp://127.0.0.1/k/s3cret => must look like http://host:8080 or https://host
            HOTWASH_URL=127.0.0.1:8080/k/s3cret => must look like http://host:8080
            HOTWASH_URL=http://127.0.0.1:65536 => must look like
            HOTWASH_URL=http://user:s3cret@127.0.0.1 => must look like
            HOTWASH_URL=http://[::1 => must look like
            HOTWASH_KEY=s3cret => HOTWASH_KEY is not a setting
            s3cret => expected NAME=value
            """)
    void aMistakeIsNamedWithoutItsValueAndCanBeMendedForTheNextMission(String line, String complaint)
            throws IOException {
        assertThat(openWith("# Mine\r\n" + line)).isEqualTo(List.of());
        assertThat(host.log).singleElement().asString().contains("settings.conf, line 2: ", complaint);
        assertThat(host.log.get(0)).doesNotContain("s3cret");

        assertThat(openWith("")).isEqualTo(DEFAULTS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "\uFEFF"})
    void itIsUtf8WithOrWithoutAByteOrderMark(String mark) throws IOException {
        assertThat(openWith(mark + "HOTWASH_TAG=Übung “1” \"€\" 🪖\r\nHOTWASH_SERVER_ID\u00A0=\u00A0'main'\r\n\u001A"))
                .isEqualTo(List.of(1000f, "main", "Übung “1” \"€\" 🪖"));
    }

    @ParameterizedTest
    @EnumSource(names = {"ADDRESS_SANITIZER", "WINDOWS"})
    void anyOtherEncodingIsRefusedWithItsLine(ExtensionBuild flavour) throws IOException {
        ModFolder other = new ModFolder(folder.resolve("other"), flavour);
        Map<String, Integer> lines = Map.of("windows-1251", 2, "x-UTF-16LE-BOM", 1, "UTF-16LE", 1, "UTF-16BE", 1);
        try (ExtensionHost game = new ExtensionHost(other)) {
            for (var saved : lines.entrySet()) {
                Files.writeString(
                        other.settings(), "# Mine\r\nHOTWASH_SPOOL_DIR=Записи", Charset.forName(saved.getKey()));

                assertThat(game.ask("open")).as(saved.getKey()).isEqualTo(List.of());
                assertThat(game.log)
                        .last()
                        .asString()
                        .contains("settings.conf, line " + saved.getValue() + ": ", "save it as UTF-8");
            }
            Files.writeString(other.settings(), "HOTWASH_TAG=Записи");
            assertThat(game.ask("open")).isEqualTo(List.of(1000f, "", "Записи"));
        }
    }

    @Test
    void aKeyInTheUrlStaysOutOfTheLog() throws IOException {
        assertThat(openWith("HOTWASH_URL=http://[::1]:9000/k/s3cret/")).isEqualTo(DEFAULTS);
        assertThat(host.log).singleElement().asString().endsWith("sending to [::1]:9000.");
    }

    @Test
    void aSpoolFolderThatCannotBeMadeIsNamed() throws IOException {
        assertThat(openWith("HOTWASH_SPOOL_DIR=settings.conf/spool")).isEqualTo(List.of());
        assertThat(host.log).singleElement().asString().contains("Cannot write to the spool folder");
    }

    @ParameterizedTest
    @EnumSource(names = {"LINUX", "WINDOWS"})
    void theEnvironmentMayNameAnotherFileWhichMustThenExist(ExtensionBuild flavour) throws IOException {
        Path file = Files.createDirectory(folder.resolve("second server")).resolve("hotwash.conf");
        Map<String, String> environment = Map.of("HOTWASH_ARMA3_CONFIG", flavour.spelling(file));
        try (ExtensionHost other = new ExtensionHost(
                new ModFolder(folder.resolve("other"), flavour), environment, ExtensionHost.OUTPUT_BYTES)) {
            assertThat(other.ask("open")).isEqualTo(List.of());
            assertThat(other.log).singleElement().asString().contains("Cannot read", "hotwash.conf");

            Files.writeString(file, "HOTWASH_SERVER_ID=second");
            assertThat(other.ask("open")).isEqualTo(List.of(1000f, "second", ""));
            assertThat(file.resolveSibling("spool")).isDirectory();
        }
    }
}
