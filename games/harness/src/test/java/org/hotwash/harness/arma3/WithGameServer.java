package org.hotwash.harness.arma3;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.hotwash.debrief.Analysis;
import org.hotwash.debrief.Gazetteer;
import org.hotwash.ingest.diagnostics.Diagnosis;
import org.hotwash.ingest.feed.Refusal;
import org.hotwash.io.json.Json;
import org.hotwash.mission.Position;
import org.hotwash.recording.PackageReader;
import org.hotwash.recording.PackageVerdicts;
import org.hotwash.testing.Recorded;
import org.hotwash.testing.TestServer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a real Hotwash, and a stand-in game server that records to it through a gateway. */
@Tag("slow")
abstract class WithGameServer {
    @TempDir
    Path folder;

    TestServer hotwash;
    FaultyProxy gateway;
    GameServer server;
    Arma3Game game;
    boolean hasCba;

    @BeforeEach
    void startHotwash() throws IOException {
        hotwash = new TestServer(folder.resolve("data"));
        gateway = new FaultyProxy(hotwash::port);
    }

    @AfterEach
    void stopAll() throws IOException {
        try {
            if (server != null) {
                server.close();
            }
        } finally {
            gateway.close();
            hotwash.close();
        }
    }

    GameServer startServer(String... settings) throws IOException {
        return startServer(ExtensionBuild.LINUX, settings);
    }

    GameServer startServer(ExtensionBuild flavour, String... settings) throws IOException {
        server = new GameServer(new ModFolder(folder, flavour).sendingTo(gateway.url(), settings));
        return server;
    }

    /** Leaves the game in the briefing of an empty mission. */
    void load(String... settings) throws IOException {
        game = startServer(settings).mission();
        game.hasCba = hasCba;
        game.load();
    }

    static Position east(int metres) {
        return new Position(100 * metres, 200_000, 500);
    }

    GameObject soldier(String name, int metresEast) {
        GameObject unit = game.world.add(game.config.type("CAManBase", "Rifleman"));
        unit.name = name;
        unit.group = new GameObject.Group(GameObject.Side.WEST, "Alpha 1-1");
        unit.position = east(metresEast);
        return unit;
    }

    GameObject enemy(String name, int metresEast) {
        GameObject unit = soldier(name, metresEast);
        unit.group = new GameObject.Group(GameObject.Side.EAST, "Red 1");
        return unit;
    }

    /** Of the one finished recording, as the API gives it. */
    JsonNode debrief() throws IOException {
        try (PackageReader source = PackageReader.open(hotwash.packages().get(0))) {
            return Json.MAPPER.valueToTree(Analysis.of(source, PackageVerdicts.of(source), Gazetteer.EMPTY, false)
                    .debrief());
        }
    }

    /** What Hotwash keeps of the diagnostics that the mod sent with the mission's end. */
    JsonNode findings() throws IOException, Refusal {
        server.awaitDelivery();
        JsonNode message = Json.MAPPER.readTree(
                gateway.diagnostics.get(gateway.diagnostics.size() - 1).body());
        return Json.MAPPER.readTree(
                Diagnosis.ofMessage(message, "", Instant.EPOCH).findings());
    }

    GameObject vehicle(String base, String name) {
        return game.world.add(game.config.type(base, name));
    }

    Recorded finish() throws IOException {
        game.run(1);
        game.end("END1");
        return delivered(1).get(0);
    }

    List<Recorded> delivered(int count) throws IOException {
        server.awaitDelivery();
        return hotwash.awaitPackages(count);
    }
}
