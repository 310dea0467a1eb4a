package org.hotwash.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.hotwash.testing.Cli;
import org.hotwash.testing.Zips;
import org.junit.jupiter.api.Test;

class CsvTest extends WithSkirmish {
    private static List<Map<String, String>> rows(byte[] file, char separator) throws IOException {
        String text = new String(file, UTF_8);
        assertThat(text).startsWith("\uFEFF").endsWith("\r\n");
        return CSVFormat.RFC4180
                .builder()
                .setDelimiter(separator)
                .setHeader()
                .get()
                .parse(new StringReader(text.substring(1)))
                .stream()
                .map(CSVRecord::toMap)
                .toList();
    }

    @Test
    void theZipHasEveryTableAndNoCellIsAFormula() throws IOException {
        Map<String, byte[]> tables = Zips.read(export("csv"));
        assertThat(tables)
                .containsOnlyKeys(
                        "people.csv", "squads.csv", "sides.csv", "weapons.csv", "kills.csv", "engagements.csv");
        for (byte[] table : tables.values()) {
            assertThat(rows(table, ',')).isNotEmpty();
            assertThat(new String(table, UTF_8))
                    .doesNotContainPattern("(?m)(^|[,;])\"?[-=+@]")
                    .doesNotContain(Skirmish.UID);
        }
        assertThat(rows(tables.get("kills.csv"), ',').get(0))
                .containsAllEntriesOf(Map.of(
                        "seconds", "30",
                        "attacker", "'" + Skirmish.SHOOTER,
                        "attacker_squad", "Alpha;'@SUM(1)",
                        "victim", "Guard Two",
                        "victim_squad", "'-Red",
                        "range_metres", "80"));
    }

    @Test
    void whatIsUnknownIsEmptyAndWhatIsNoneIsZero() throws IOException {
        Path file = make("export", skirmish, "unit.CSV", "--format", "csv", "--separator", "semicolon");
        assertThat(rows(Files.readAllBytes(file), ';'))
                .filteredOn(row -> row.get("name").contains("Иван"))
                .singleElement()
                .satisfies(row -> assertThat(row)
                        .containsAllEntriesOf(Map.of("kills", "1", "deaths", "0", "hits", "", "seconds_to_aid", "")));
    }

    @Test
    void medicsFiguresFollowTheOlderColumns() throws IOException {
        assertThat(new String(Zips.read(export("csv")).get("people.csv"), UTF_8).lines())
                .anyMatch(line -> line.endsWith(",civilian_kills,unit,treatments,patients,treatments_received"))
                .anyMatch(line -> line.contains("Иван") && line.endsWith(",1,1,0"));
    }

    @Test
    void hiddenKillsCannotBeCountedFromAnyTable() throws IOException {
        Map<String, byte[]> tables = Zips.read(export("csv", "--hide-kills", "true"));
        assertThat(rows(tables.get("people.csv"), ','))
                .hasSize(2)
                .allMatch(row -> row.get("kills").isEmpty());
        assertThat(rows(tables.get("kills.csv"), ',').get(0))
                .containsEntry("attacker", "")
                .containsEntry("attacker_side", "BLUFOR");
    }

    @Test
    void aTableIsRefusedForAnotherFormat() {
        Cli refused = Cli.run("export", skirmish, "--format", "acmi", "--table", "kills", "-o", folder.resolve("out"));
        assertThat(refused.exitCode()).isEqualTo(2);
        assertThat(refused.err()).contains("need --format csv");
    }
}
