package org.hotwash.settings;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.hotwash.testing.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsTest {
    @TempDir
    Path folder;

    private Settings withConfig(
            String text, Charset charset, Map<String, String> flags, Map<String, String> environment)
            throws IOException {
        Map<String, String> all = new HashMap<>(flags);
        all.put(
                "HOTWASH_CONFIG",
                Files.writeString(folder.resolve("hotwash.conf"), text, charset).toString());
        return Settings.read(Settings.all(), all, environment);
    }

    @Test
    void aFlagBeatsTheEnvironmentWhichBeatsTheFile() throws IOException {
        Settings settings = withConfig(
                "LISTEN_ADDR=:1\nSESSION_TIMEOUT=1s\nOCAP_API_SECRET=file",
                UTF_8,
                Map.of("LISTEN_ADDR", "[::1]:3"),
                Map.of("LISTEN_ADDR", ":2", "SESSION_TIMEOUT", "1h30m", "OCAP_API_SECRET", ""));
        assertThat(settings.get(Settings.LISTEN_ADDR)).isEqualTo(new ListenAddress("::1", 3));
        assertThat(settings.get(Settings.SESSION_TIMEOUT)).isEqualTo(Duration.ofMinutes(90));
        assertThat(settings.get(Settings.OCAP_API_SECRET)).isEqualTo("file");
        assertThat(settings.get(Settings.OCAP_WEB_URL)).hasToString("http://localhost:5000");
        assertThat(settings.uploads()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, true", "UTF-16LE, true", "UTF-16BE, true", "UTF-32LE, true", "UTF-8, false"})
    void aConfigFileReadsTheSameHoweverItWasSaved(String charset, boolean withMark) throws IOException {
        String text = (withMark ? "\uFEFF" : "") + "# Notes\r\n\r\n  OCAP_API_SECRET = \"C:\\né #1\"  \r\n";
        assertThat(withConfig(text, Charset.forName(charset), Map.of(), Map.of())
                        .get(Settings.OCAP_API_SECRET))
                .isEqualTo("C:\\né #1");
    }

    @ParameterizedTest
    @CsvSource({"windows-1251, 3", "UTF-16LE, 1"})
    void aConfigFileInAnotherEncodingIsRefusedWithItsLine(String charset, int line) {
        String text = "# Notes\r\n\r\nHOTWASH_ARCHIVE_DIR=Записи\r\n";
        assertThatThrownBy(() -> withConfig(text, Charset.forName(charset), Map.of(), Map.of()))
                .hasMessageContainingAll("line " + line + " is not UTF-8", "save it as UTF-8");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {"one  # a note|one", "Ops #1|Ops #1", "\"a # b\" # a note|a # b"})
    void aCommentMayFollowAValue(String written, String value) throws IOException {
        assertThat(withConfig("OCAP_API_SECRET=" + written, UTF_8, Map.of(), Map.of())
                        .get(Settings.OCAP_API_SECRET))
                .isEqualTo(value);
    }

    @Test
    void aMistakeInTheFileIsNamedWithItsLine() {
        assertThatThrownBy(() -> withConfig("\nLISTEN_ADR=:1", UTF_8, Map.of(), Map.of()))
                .hasMessageContaining("line 2: there is no setting LISTEN_ADR");
        assertThatThrownBy(() -> withConfig("hunter2", UTF_8, Map.of(), Map.of()))
                .hasMessageEndingWith("line 1: expected NAME=value");
    }

    @ParameterizedTest
    @CsvSource({
        "SESSION_TIMEOUT, 30, a duration such as 90s",
        "SESSION_TIMEOUT, -5m, a duration",
        "SESSION_TIMEOUT, 0s, above zero",
        "SESSION_TIMEOUT, 999999999h, a duration",
        "LISTEN_ADDR, 8080, an address such as :8080",
        "LISTEN_ADDR, :70000, an address",
        "OCAP_WEB_URL, localhost:5000/x, a URL such as",
        "HOTWASH_INGEST_KEY, two words, no spaces",
        "HOTWASH_DISCORD_WEBHOOK, https://example.org/two words?thread_id=general, ?thread_id= and a number"
    })
    void aBadValueNamesTheSettingAndWhatWasExpected(String name, String value, String expected) {
        assertThatThrownBy(() -> Settings.read(Settings.all(), Map.of(), Map.of(name, value)))
                .hasMessageContainingAll(name, "the environment", expected)
                .hasMessageNotContaining("two words");
    }

    @ParameterizedTest
    @CsvSource({"90s, 90000", "1.5h, 5400000", "1m0.5s, 60500", "300ms, 300", "0, 0"})
    void durationsAreWrittenAsInGo(String text, long ms) {
        assertThat(GoDuration.parse(text)).isEqualTo(Duration.ofMillis(ms));
    }

    @Test
    void theHelpNamesEverySetting() {
        String help = Cli.succeed("serve", "--help") + Cli.succeed("logger", "--help");
        for (Setting<?> setting : Settings.all()) {
            assertThat(help).contains(setting.name(), setting.flag(), setting.fallback());
        }
    }
}
