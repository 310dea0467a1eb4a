package org.hotwash.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.hotwash.io.json.Json;
import org.hotwash.simulator.Battle;
import org.hotwash.simulator.BattleOptions;
import org.hotwash.simulator.GroundTruth;
import org.hotwash.terrain.GameWorld;
import org.hotwash.terrain.PlaceName;
import org.hotwash.terrain.Terrain;
import org.hotwash.terrain.Terrains;
import org.hotwash.testing.Cli;
import org.hotwash.testing.PackageSizes;
import org.hotwash.testing.Recorded;
import org.hotwash.testing.Shared;
import org.hotwash.testing.WithServer;
import org.hotwash.testing.Zips;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
class SendingCommandsTest extends WithServer {

    @Test
    void aSimulatedBattleArrivesAsItsGroundTruthWithItsIsland() throws IOException {
        assertThat(Cli.succeed("simulate", "--to", server.url(), "--seed", 5, "--units", 40, "--frames", 600))
                .contains("island's map", "600 frames");
        Recorded recorded = server.awaitPackage();
        recorded.assertMatches(GroundTruth.of(new BattleOptions(
                5,
                40,
                BattleOptions.DEFAULT_VEHICLES,
                600,
                1,
                recorded.manifest().mission().startedAt())));
        assertThat(Cli.succeed("inspect", recorded.manifest().id(), "--data", data))
                .contains(recorded.manifest().mission().title(), "0:09:59");

        GameWorld island = Battle.land();
        Terrain stored =
                terrains().read(recorded.manifest().mission().terrain()).orElseThrow();
        assertThat(stored.about().places())
                .extracting(PlaceName::name)
                .containsExactlyInAnyOrderElementsOf(
                        island.places().stream().map(PlaceName::name).toList());
        assertThat(stored.features().buildings()).hasSameSizeAs(island.buildings());
        assertThat(stored.heights().at(1500, 2500)).isCloseTo(island.heightAt(1500, 2500), within(0.06));
        assertThat(Cli.succeed("simulate", "--to", server.url(), "--frames", 2)).doesNotContain("map");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--no-survey", "--baseline"})
    void theSurveyCanBeLeftOut(String option) {
        assertThat(Cli.succeed("simulate", "--to", server.url(), "--frames", 2, option))
                .contains("2 frames");
        assertThat(terrains().all()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"404, false", "500, true"})
    void aBattleIsSentToAReceiverThatTakesNoSurvey(int status, boolean warned) throws IOException {
        HttpServer receiver = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        receiver.createContext("/", exchange -> {
            exchange.getRequestBody().readAllBytes();
            exchange.sendResponseHeaders(exchange.getRequestURI().getPath().endsWith("/survey") ? status : 200, -1);
            exchange.close();
        });
        receiver.start();
        try {
            Cli sent = Cli.run(
                    "simulate",
                    "--to",
                    "http://127.0.0.1:" + receiver.getAddress().getPort(),
                    "--frames",
                    2);

            assertThat(sent.out().strip()).isEqualTo("Sent 2 frames");
            assertThat(sent.err().contains("without the island's map")).isEqualTo(warned);
        } finally {
            receiver.stop(0);
        }
    }

    private Terrains terrains() {
        return new Terrains(data.resolve("maps"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"--speed=0", "--baseline"})
    void anOcapFileReplayedComesOutWithTheSameEntitiesAndEvents(String option) throws IOException {
        Path source = data.resolve("source.json.gz");
        GroundTruth truth = GroundTruth.of(new BattleOptions(2, 16, 3, 120, 3, Instant.EPOCH));
        Cli.succeed("export", Recorded.write(data.resolve("battle.zip"), truth), "-o", source);
        Cli.succeed("replay", source, "--to", server.url(), option);
        JsonNode expected = Json.MAPPER.readTree(Zips.gunzip(Files.readAllBytes(source)));
        JsonNode actual = awaitUpload(1).json();
        assertThat(actual.get("events")).isNotEmpty().isEqualTo(expected.get("events"));
        assertThat(actual.findValues("framesFired")).isEqualTo(expected.findValues("framesFired"));
        assertThat(rowsWithoutGroups(actual)).isEqualTo(rowsWithoutGroups(expected));
    }

    /** The baseline routes cannot change a group. */
    private static List<List<JsonNode>> rowsWithoutGroups(JsonNode recording) {
        return recording.findValues("positions").stream()
                .flatMap(JsonNode::valueStream)
                .map(row -> row.valueStream().limit(7).toList())
                .toList();
    }

    @Test
    void aReceiverThatRefusesIsReported() throws IOException {
        server.restart(Map.of("HOTWASH_INGEST_KEY", "the-key"));
        Cli refused = Cli.run("simulate", "--to", server.url() + "/k/wrong-key", "--frames", 2);
        assertThat(refused.exitCode()).isEqualTo(1);
        assertThat(refused.err()).contains("401", "ingest key").doesNotContain("wrong-key");
        Cli.succeed("simulate", "--to", server.url(), "--ingest-key", "the-key", "--frames", 2, "--no-survey");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "altis-large",
                "takistan-large",
                "cham-four-sides",
                "lythium-quoted-title",
                "malden-2d",
                "napf-dogfight"
            })
    void aRealMatchFromAnIndependentClientArrivesWithoutFault(String name) throws Exception {
        Path match = Shared.recording("match-" + name);
        Shared.check("feed.py", server.port(), match);
        Path upload = Files.write(data.resolve("upload.json.gz"), awaitUpload(1).file());
        assertThat(Shared.check("ocap.py", "compare", match, upload)).startsWith("0 faults");
        if (name.endsWith("large")) {
            assertThat(Files.size(server.packages().get(0))).isLessThan(Files.size(match) / 2);
            assertThat(PackageSizes.firstFrameBytes(server.packages().get(0))).isLessThan(300_000);
        }
    }
}
