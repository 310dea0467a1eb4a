package org.hotwash.export;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.hotwash.export.report.Markdown;
import org.hotwash.io.json.Json;
import org.hotwash.mission.Entity;
import org.hotwash.mission.Kind;
import org.hotwash.mission.Life;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.Position;
import org.hotwash.mission.Profile;
import org.hotwash.mission.Sample;
import org.hotwash.mission.Snapshot;
import org.hotwash.testing.Cli;
import org.hotwash.testing.Recorded;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReportTest extends WithSkirmish {
    @Test
    void thePageIsWholeInItselfAndKeepsTextAsText() throws IOException {
        String html = Files.readString(make("report", skirmish, "report.html"));
        assertThat(html)
                .contains("<h1>&lt;/title&gt;&lt;script&gt;", "=Иван, &quot;&lt;b&gt;&quot;", "OPFOR lost")
                .containsSubsequence(
                        "class=\"result\"", "Summary", "<h2>Phases", "class=\"map\"", "1 fight", "class=\"chart\"")
                .doesNotContain("<script", "\"<b>", "&quot;<b>", "<a ", "<image", "NaN", Skirmish.UID, Skirmish.CHAT);
    }

    @Test
    void markdownKeepsTextAsTextAndLinksIntoTheReplay() throws IOException {
        String markdown =
                Files.readString(make("report", skirmish, "report.md", "--public-url", "https://example.org/a(ar)/"));
        assertThat(markdown)
                .startsWith("# \\</title\\>\\<script\\>alert(1)\\</script\\> \\[Raid\\](x), \\| \\@everyone\n")
                .contains("| \\=Иван, \"\\<b\\>\" \\| \\\\ | BLUFOR |", "| Guard Two | OPFOR | \\-Red |")
                .containsPattern(
                        "\\[0:22 · \\d+ s]\\(https://example.org/a%28ar%29/r/\\w{12}\\?t=22&chapter=[\\w-]+&view=");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1. first               | 1\\. first
            at 12:30: go           | at 12:30: go
            https://example.org    | https\\://example.org
            www.example.org :wave: | www\\.example.org \\:wave:
            *a* _b_ ~c~ `d` &lt;   | \\*a\\* \\_b\\_ \\~c\\~ \\`d\\` \\&lt;
            """)
    void markupIsEscaped(String text, String escaped) {
        assertThat(Markdown.escape(text)).isEqualTo(escaped);
    }

    @Test
    void hiddenKillsLeaveThePlayersTable() throws IOException {
        assertThat(Files.readString(make("report", skirmish, "shown.md")))
                .contains("| Player | Side | Squad | Kills | Deaths |");
        assertThat(Files.readString(make("report", skirmish, "hidden.md", "--hide-kills", "true")))
                .contains("| Player | Side | Squad | Deaths |", "| Side | Players | Units | Kills |");
    }

    @Test
    void aSurveyedTerrainLiesUnderTheMapWithItsPlaces() throws IOException {
        Cli.succeed("maps", "add", "src/test/resources/terrains/v1-cone.zip", "--data", folder.resolve("data"));
        Path walk = Recorded.write(
                folder.resolve("walk.zip"),
                new MissionInfo(
                        "Walk",
                        "",
                        "cone",
                        "",
                        "reforger",
                        "",
                        "",
                        1,
                        Instant.parse("2026-03-01T19:00:00Z"),
                        List.of()),
                List.of(new Entity(
                        1, Kind.UNIT, 0, 0, List.of(new Entity.Change(0, Profile.placeholder(Kind.UNIT, 1))))),
                List.of(new Snapshot(
                        0, 0, List.of(new Sample(1, Position.ofMetres(500, 500, 0), 0, Life.ALIVE, false, List.of())))),
                List.of());
        assertThat(Files.readString(make("report", walk, "walk.html")))
                .contains("href=\"data:image/jpeg;base64,/9j/")
                .containsPattern("<text x=\"260\" y=\"210\"[^>]*>Пик &lt;b&gt;</text>");
    }

    @Test
    void jsonIsTheDebrief() throws IOException {
        JsonNode debrief = Json.MAPPER.readTree(
                make("report", skirmish, "out", "--format", "json").toFile());
        assertThat(debrief.get("players").findValuesAsText("name")).contains(Skirmish.SHOOTER);
        assertThat(debrief.at("/sides/0/kills").asInt()).isEqualTo(1);
        assertThat(debrief.at("/engagements/0/startSeconds").asInt()).isEqualTo(22);
    }

    @Test
    void aRecordingWithNobodyInItGivesEveryOutput() throws IOException {
        Path empty = Recorded.write(
                folder.resolve("empty.zip"),
                MissionInfo.unknown(Instant.parse("2026-03-01T19:00:00Z")),
                List.of(),
                List.of(),
                List.of());
        for (String format : List.of("html", "markdown", "json")) {
            assertThat(Files.readString(make("report", empty, "out", "--format", format)))
                    .isNotBlank()
                    .doesNotContain("NaN", "Infinity");
        }
        for (String format : List.of("html", "csv", "geojson", "acmi")) {
            assertThat(make("export", empty, "out", "--format", format)).isNotEmptyFile();
        }
    }
}
