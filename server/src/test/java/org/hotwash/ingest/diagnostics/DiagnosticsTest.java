package org.hotwash.ingest.diagnostics;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import org.hotwash.ingest.feed.Refusal;
import org.hotwash.io.file.FolderStore;
import org.hotwash.io.json.Json;
import org.hotwash.testing.Game;
import org.hotwash.testing.Traces;
import org.hotwash.testing.WithSite;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiagnosticsTest extends WithSite {
    private static final String PLAYED =
            "'serverId':'Main','installationId':'secret-install','game':'reforger','counts':{'players':2,'shots':7}";

    private JsonNode servers() throws IOException {
        return admin.json("/api/diagnostics").path("servers");
    }

    @Test
    void whatWasHeardOutlastsARestartOfTheGameAndOfHotwash() throws IOException {
        game.send("diagnostics", PLAYED);
        assertThat(servers().at("/0/latest/findings/counts/shots").asInt()).isEqualTo(7);
        assertThat(servers().get(0).has("played")).isFalse();
        game.send("diagnostics", PLAYED.replace(":2", ":0").replace(":7", ":0"));
        game.send("diagnostics", PLAYED.replace("Main", "Other"));
        restartWith(Map.of());

        assertThat(servers()).hasSize(2);
        assertThat(servers().at("/0/latest/findings/counts/shots").asInt(-1)).isZero();
        assertThat(servers().at("/0/played/findings/counts/shots").asInt()).isEqualTo(7);
        assertThat(server.journals()).isEmpty();
        assertThat(Traces.in(data, "secret-install")).isEmpty();
        visitor.get("/api/diagnostics").problem(401);
    }

    @Test
    void theReportNamesNobodyWhateverTheModSends() throws IOException {
        String secrets =
                "'Zelenko','76561198000012345',76561198000012345,'203.0.113.9:2001','0b5e3f8a-91c2-4d7e-8a11-5c6d7e8f9a0b','C:/Users/Zelenko/x.et'";
        String prefab = "{0123456789ABCDEF}Prefabs/Weapons/Ammo/Bullet_556.et";
        game.send(
                "diagnostics",
                "'serverId':'Zelenko home','game':'reforger','ingestKey':'key-of-the-games','gameVersion':'203.0.113.9:2001',"
                        + "'modVersion':'0.2.0','gameMode':'Mode76561198000012345','mods':['5965550F24A0C152',"
                        + secrets + "],"
                        + "'switchedOff':['sampler'," + secrets + "],'selfTest':{'spool':'Zelenko','escaping':true},"
                        + "'counts':{'shots.Zelenko7':1,'Zelenko':1,'damageType.3':4,'uid':76561198000012345},"
                        + "'damage':[{'value':4.5,'source':'" + prefab
                        + "','victim':'Zelenko','uid':76561198000012345,'more':[" + secrets + "]}]");
        JsonNode report =
                admin.json("/api/diagnostics/" + servers().at("/0/latest/id").asText() + "/report");

        assertThat(report.at("/latest/findings"))
                .isEqualTo(Json.MAPPER.readTree(Game.json(
                        "{'game':'reforger','modVersion':'0.2.0','mods':['5965550F24A0C152'],'switchedOff':['sampler'],'selfTest':{'escaping':true},"
                                + "'counts':{'damageType.3':4},'damage':[{'value':4.5,'source':'" + prefab
                                + "'}],'leftOut':21}")));
        assertThat(report.toString()).doesNotContain("Zelenko");
        admin.get("/api/diagnostics/nobody/report").problem(404);
    }

    @Test
    void aMessageIsBounded() throws IOException {
        assertThat(game.attempt("diagnostics", "'serverId':'x'").body()).contains("game must be");
        assertThat(game.attempt("diagnostics", PLAYED + ",'pad':[" + "0,".repeat(Diagnosis.MESSAGE_BYTES / 2) + "0]")
                        .status())
                .isEqualTo(413);
        game.send("diagnostics", PLAYED + ",'damage':[" + "{'a':1},".repeat(80) + "{}]");
        assertThat(servers().at("/0/latest/findings/damage")).hasSize(50);
    }

    @Test
    void nodesShareAStoreThatHoldsOnlyTheLatestServers(@TempDir Path shared) throws IOException, Refusal {
        Instant now = Instant.now();
        JsonNode message = Json.MAPPER.createObjectNode().put("game", "arma3");
        Files.writeString(shared.resolve("damaged.json"), "{");
        try (Diagnoses one = new Diagnoses(new FolderStore(shared))) {
            one.take(Diagnosis.ofMessage(message, "gone", now.minus(Duration.ofDays(31))));
            one.take(Diagnosis.ofMessage(message, "oldest", now.minusSeconds(1)));
        }
        try (Diagnoses other = new Diagnoses(new FolderStore(shared))) {
            assertThat(other.servers())
                    .extracting(server -> server.latest().server())
                    .containsExactly("oldest");
            for (int number = 0; number < Diagnoses.MOST_SERVERS; number++) {
                other.take(Diagnosis.ofMessage(message, "server " + number, now));
            }
            assertThat(other.servers())
                    .hasSize(Diagnoses.MOST_SERVERS)
                    .noneMatch(server -> server.latest().server().equals("oldest"));
        }
        assertThat(new FolderStore(shared).list()).hasSize(Diagnoses.MOST_SERVERS);
    }
}
