package org.hotwash.privacy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.hotwash.formats.ocap.OcapImport;
import org.hotwash.io.bytes.Gzip;
import org.hotwash.io.json.Json;
import org.hotwash.library.PlayerIdentities;
import org.hotwash.recording.Manifest;
import org.hotwash.recording.PackageReader;
import org.hotwash.recording.Redaction;
import org.hotwash.testing.Game;
import org.hotwash.testing.Recorded;
import org.hotwash.testing.Zips;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** An admin decided on a player while imports still left an OCAP file's escapes in their name. */
class EscapedNamesTest {
    private static final String NAME = "[1st] Zelenko \"Fox\" Seven";
    private static final String ESCAPED = "[1st] Zelenko \\\"\\\"Fox\\\"\\\" Seven";
    private static final PlayerIdentities NOBODY =
            new PlayerIdentities(2, "salt", Map.of(), Set.of(), Set.of(), Set.of(), 0);

    @TempDir
    Path folder;

    private Path imported() throws IOException {
        String file = Game.json("""
                {'captureDelay':1,'entities':[
                {'id':0,'type':'unit','name':~,'isPlayer':1,'side':'WEST','positions':[[[1,2],0,1,0]]},
                {'id':1,'type':'unit','name':'Baker','isPlayer':1,'side':'WEST','positions':[[[1,2],0,1,0]]}],
                'events':[[0,'connected',~],[0,'generalEvent',~],[0,'capturedFlag',[~,'WEST','#0000FF']]]}""");
        Path target = folder.resolve("new.zip");
        OcapImport.toPackage(
                new ByteArrayInputStream(file.replace("~", new String(Json.bytes(ESCAPED), UTF_8))
                        .getBytes(UTF_8)),
                Instant.EPOCH,
                target);
        return target;
    }

    private Path withEscapesLeftIn(Path file) throws IOException {
        ObjectNode manifest = (ObjectNode) Json.MAPPER.readTree(Zips.read(file).get(Manifest.ENTRY));
        manifest.remove("mended");
        return Zips.edit(file, folder.resolve("old.zip"), entries -> {
            entries.put(Manifest.ENTRY, Json.bytes(manifest));
            entries.put(
                    "names.json.gz", Gzip.of(Json.bytes(List.of(Map.of("name", ESCAPED), Map.of("name", "Baker")))));
        });
    }

    /** Version 1 of the list has only the ids. */
    private static Blocklist anonymised(int version) {
        return (version == 1
                        ? new PlayerIdentities(1, "salt", Map.of(), Set.of(NOBODY.idOf(ESCAPED, "")), null, null, 0)
                        : NOBODY.anonymising(Set.of(), Set.of(ESCAPED)))
                .blocklist();
    }

    @ParameterizedTest
    @CsvSource({"1,false", "1,true", "2,false", "2,true"})
    void theyStayAnonymised(int version, boolean inOldPackage) throws IOException {
        Path cleaned = folder.resolve("cleaned.zip");
        try (PackageReader source = PackageReader.open(inOldPackage ? withEscapesLeftIn(imported()) : imported())) {
            assertThat(source.entities().get(0).declared().name()).isEqualTo(NAME);
            new Redaction(source, new Scrubber(anonymised(version))).writeTo(cleaned);
        }

        Recorded recorded = Recorded.read(cleaned);
        assertThat(recorded.entities())
                .extracting(entity -> entity.declared().name())
                .containsExactly("Anonymous 1", "Baker");
        assertThat(recorded.events()).hasSize(3).asString().doesNotContain("Zelenko");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void textFromAMissionThatTheyWereNotInLosesTheName(int version) {
        assertThat(new Scrubber(anonymised(version)).text("Ask " + NAME + " or \"Baker\""))
                .isEqualTo("Ask *** or \"Baker\"");
    }

    @Test
    void aMergeHoldsEitherWayRound() {
        String quoted = NOBODY.idOf(ESCAPED, "");
        String other = NOBODY.idOf("Baker", "");

        for (PlayerIdentities people : List.of(NOBODY.merging(quoted, other), NOBODY.merging(other, quoted))) {
            assertThat(people.personOf(people.idOf(NAME, ""))).isEqualTo(people.personOf(other));
        }
    }
}
