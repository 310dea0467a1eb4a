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
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The settings file. No mission starts here, so nothing is sent. */
class SettingsTest {
    private static final List<Object> DEFAULTS = List.of(1000f, "", "");

    @TempDir
    Path folder;

    private ModFolder mod;
    private Host host;

    @BeforeEach
    void install() throws IOException {
        mod = new ModFolder(folder, Flavour.ADDRESS_SANITIZER);
        host = new Host(mod);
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
    void theExampleIsValidWithEverySettingSwitchedOn() throws IOException {
        String example = Files.readString(Build.SOURCES.resolve("settings.example.conf"));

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
            HOTWASH_URL=https://127.0.0.1/k/s3cret => cannot be https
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
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "windows-1252"})
    void itIsReadHoweverAnEditorSavedIt(String encoding) throws IOException {
        String mark = encoding.startsWith("UTF") ? "\uFEFF" : "";
        String text = mark + "HOTWASH_TAG=Übung “1” \"€\"\r\nHOTWASH_SERVER_ID='main'\r\n";
        Files.writeString(mod.settings(), text, Charset.forName(encoding));

        assertThat(host.ask("open")).isEqualTo(List.of(1000f, "main", "Übung “1” \"€\""));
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
    void theEnvironmentMayNameAnotherFileWhichMustThenExist(Flavour flavour) throws IOException {
        Path file = Files.createDirectory(folder.resolve("second server")).resolve("hotwash.conf");
        Map<String, String> environment = Map.of("HOTWASH_ARMA3_CONFIG", flavour.spelling(file));
        try (Host other = new Host(new ModFolder(folder.resolve("other"), flavour), environment, Host.OUTPUT_BYTES)) {
            assertThat(other.ask("open")).isEqualTo(List.of());
            assertThat(other.log).singleElement().asString().contains("Cannot read", "hotwash.conf");

            Files.writeString(file, "HOTWASH_SERVER_ID=second");
            assertThat(other.ask("open")).isEqualTo(List.of(1000f, "second", ""));
            assertThat(file.resolveSibling("spool")).isDirectory();
        }
    }
}
