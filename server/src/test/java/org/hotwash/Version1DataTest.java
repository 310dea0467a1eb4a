package org.hotwash;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.hotwash.app.Server;
import org.hotwash.io.json.Json;
import org.hotwash.testing.Api;
import org.hotwash.testing.Cli;
import org.hotwash.testing.Eventually;
import org.hotwash.testing.Game;
import org.hotwash.testing.Mission;
import org.hotwash.testing.Recorded;
import org.hotwash.testing.StandInOcap;
import org.hotwash.testing.TestServer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** All that the first release stored must open whole. The README beside the files says what they hold. */
class Version1DataTest {
    private static final Path STORED = Path.of("src/test/resources/v1");
    private static final String PASSWORD = "pmtz5z3dxf9zhc5hnpn5";
    private static final String TOKEN = "hw_bhc7whz6ga3xbkevpzpvy5mmr646vj8583trdpew";
    private static final String GAME_KEY = "hwk_6wxrm29j3f9ahrkv3v3e987ds2te3ept6dgamd2f";
    private static final String RAID = "qvd1msssrkc2";
    private static final String PATROL = "es9n3at7kyv8";

    @TempDir
    private Path folder;

    private TestServer server;
    private Api admin;

    @BeforeEach
    void openACopy() throws IOException {
        try (var files = Files.walk(STORED.resolve("data"))) {
            for (Path file : files.toList()) {
                Files.copy(file, folder.resolve(STORED.relativize(file)));
            }
        }
        server = new TestServer(folder.resolve("data"), Map.of("HOTWASH_RELAY_ADDR", "127.0.0.1:0"));
        admin = new Api(server.url()).withToken(TOKEN);
    }

    @AfterEach
    void stop() throws IOException {
        server.close();
    }

    @Test
    void recordingsNotesAndMapsGiveTheAnswersThatTheyGave() throws IOException {
        for (Map.Entry<String, JsonNode> answer :
                Json.MAPPER.readTree(STORED.resolve("answers.json").toFile()).properties()) {
            assertHolds(admin.json(answer.getKey()), answer.getValue(), answer.getKey());
        }
        assertThat(Cli.succeed("verify", RAID, PATROL, "--data", server.data())).contains(RAID, PATROL);
        for (String map : List.of("plain-image", "ce37565c1f10b984")) {
            assertThat(admin.get("/api/maps/" + map + "/tiles/0/0/0")
                            .expect(200)
                            .header("Content-Type"))
                    .startsWith("image/");
        }
    }

    /** A later release may say more. */
    private static void assertHolds(JsonNode now, JsonNode then, String place) {
        if (then.isObject()) {
            then.properties()
                    .forEach(one -> assertHolds(now.path(one.getKey()), one.getValue(), place + "." + one.getKey()));
        } else if (then.isArray()) {
            assertThat(now).as(place).hasSameSizeAs(then);
            for (int index = 0; index < then.size(); index++) {
                assertHolds(now.get(index), then.get(index), place + "." + index);
            }
        } else {
            assertThat(now).as(place).isEqualTo(then);
        }
    }

    @Test
    void thePasswordOpensTheHistoryAndTheRunningMissionStaysClosed() throws IOException {
        Api visitor = new Api(server.url());
        assertThat(visitor.titles("")).containsExactly("Dawn raid");
        Api signedIn = visitor.signIn(PASSWORD);
        Eventually.until(
                "the history", () -> signedIn.json("/api/players").get("unread").asInt() == 0);
        assertThat(signedIn.json("/api/players").findValuesAsText("name")).containsExactly("Able", "Бейкер");
    }

    @Test
    void theRunningMissionGoesOnAndAllThatWaitedIsUploaded() throws IOException {
        try (StandInOcap ocap = new StandInOcap()) {
            server.restart(ocap.settings());
            assertThat(ocap.awaitUpload(1).fields()).containsEntry("missionName", "Dawn raid");
            endPatrol();
            ocap.awaitUpload(3);
        }
        List<Recorded> parts = server.awaitPackages(3);
        assertThat(parts.get(2).manifest().previous()).isEqualTo(PATROL);
        assertThat(parts.get(2).easts(1)).isEqualTo(Mission.range(60, 66));
        assertThat(parts.get(2).entities())
                .map(entity -> entity.profiles().get(0).profile().name())
                .containsExactly("Able", "Бейкер", "Anonymous 1");
    }

    @Test
    void aNewLoggerGetsBothMissionsFromTheSpool() throws IOException {
        endPatrol();
        try (TestServer logger = new TestServer(
                Server.Mode.LOGGER, folder.resolve("logger"), Map.of("HOTWASH_LOGGER_PORT", "" + server.relayPort()))) {
            List<Recorded> missions = logger.awaitPackages(2);
            assertThat(missions.get(0).easts(1)).isEqualTo(Mission.range(0, 10));
            assertThat(missions.get(1).easts(1)).isEqualTo(Mission.range(0, 66));
        }
    }

    private void endPatrol() throws IOException {
        String batch = """
                {'sessionId':'patrol','messages':[
                {'seq':70,'kind':'entities','entities':[
                  {'id':3,'type':'unit','name':'Chuck','uid':'uid-2','isPlayer':1,'side':'EAST','startFrameNum':65}]},
                {'seq':71,'kind':'frames','frameNum':65,'ms':65000,'rows':[[1,6500,0,0,0],[3,0,0,0,0]]},
                {'seq':72,'kind':'end','endReason':'missionEnd'}]}""";
        Game.Reply reply = server.game()
                .post("/k/" + GAME_KEY + "/api/session/batch", Game.json(batch).getBytes(StandardCharsets.UTF_8));
        assertThat(reply.status()).as(reply.body()).isEqualTo(200);
    }
}
