package org.hotwash.library.history;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.hotwash.app.Server;
import org.hotwash.io.crypto.Digests;
import org.hotwash.io.file.Stamp;
import org.hotwash.io.json.Json;
import org.hotwash.testing.Api;
import org.hotwash.testing.Cli;
import org.hotwash.testing.Eventually;
import org.hotwash.testing.Game;
import org.hotwash.testing.LiveClient;
import org.hotwash.testing.Mission;
import org.hotwash.testing.OcapFiles;
import org.hotwash.testing.Recorded;
import org.hotwash.testing.Shared;
import org.hotwash.testing.TestServer;
import org.hotwash.testing.Traces;
import org.hotwash.testing.WithSite;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class AnonymiseTest extends WithSite {
    private static final String NAME = "Zelenko7";
    private static final String UID = "76561198000012345";

    @TempDir
    Path backup;

    @Override
    protected Map<String, String> settings() {
        Map<String, String> settings = super.settings();
        settings.put("HOTWASH_UPLOAD_SECRET", "mod-secret");
        settings.put("HOTWASH_RELAY_ADDR", "127.0.0.1:0");
        return settings;
    }

    private Mission begin(String title, String name, String uid) throws IOException {
        return new Mission(server.game(), title)
                .start(title, "'serverId':'','missionAuthor':'" + NAME + "','tag':'vs " + NAME + "'")
                .frame(",[2,5,5,0,0]", ",'changes':[" + player(2, name, uid) + "]")
                .frames(2);
    }

    private static String player(int id, String name, String uid) {
        return "{'id':%d,'type':'unit','name':'%s','uid':'%s','isPlayer':1,'side':'WEST'}".formatted(id, name, uid);
    }

    private String end(Mission mission) throws IOException {
        String id = liveId();
        mission.end();
        awaitReady(id);
        return id;
    }

    private void anonymise(String name) throws IOException {
        Eventually.until("all to be read", () -> roll().path("unread").asInt() == 0);
        String id = roll().path("items")
                .valueStream()
                .filter(player -> player.path("name").asText().equals(name))
                .findFirst()
                .orElseThrow()
                .path("id")
                .asText();
        admin.send("POST", "/api/players/" + id + "/anonymise").expect(202);
    }

    private JsonNode roll() throws IOException {
        return admin.json("/api/players?limit=500");
    }

    private void awaitDone() {
        Eventually.until("the anonymising to be done", () -> {
            JsonNode roll = roll();
            return roll.path("unread").asInt() == 0 && !roll.path("anonymising").asBoolean();
        });
    }

    private String contentOf(String id) throws IOException {
        return Traces.textOf(admin.get(at(id) + "/download").expect(200).body());
    }

    private Path packageOf(String id) throws IOException {
        return server.packages().stream()
                .filter(file -> file.toString().contains(id))
                .findFirst()
                .orElseThrow();
    }

    private void uploadAs(String fileName, String title) throws IOException {
        visitor.postForm(
                        "/api/v1/operations/add",
                        Map.of("secret", "mod-secret", "filename", fileName, "missionName", title, "type", NAME),
                        OcapFiles.gzipped(title))
                .expect(200);
    }

    @Test
    void aVisitorGetsNoNameFromARecordingWhoseTurnHasNotCome() throws IOException {
        String id = end(begin("Raid", NAME, "uid-2"));
        anonymise(NAME);
        assertThat(Traces.textOf(visitor.get(at(id) + "/download").expect(200).body()))
                .doesNotContain(NAME);
    }

    @Test
    void aNoteFromAPageThatWasOpenBeforeDoesNotBringTheNameBack() throws IOException {
        String id = end(begin("Raid", NAME, "uid-2"));
        anonymise(NAME);
        awaitDone();
        admin.with("Content-Type", "application/json")
                .send(
                        "PUT",
                        at(id) + "/notes/bookmarks/1",
                        Json.bytes(Map.of("ms", 0, "view", "?t=0", "verdict", "improve", "comment", NAME + " flanks")))
                .expect(204);
        assertThat(visitor.json(at(id) + "/notes").at("/bookmarks/0/comment").asText())
                .isEqualTo("*** flanks");
    }

    @Test
    void noByteAndNoAnswerHoldsTheNameOrTheUid() throws IOException {
        end(begin("Played", "[1st] " + NAME, UID)
                .event("chat", "'name':'[1st] " + NAME + "','uid':'" + UID + "','text':'my own words'"));
        String missed = end(begin("Farewell to " + NAME, "Baker", "uid-of-baker")
                .note("zelenko7 is on leave")
                .marker("by_" + NAME, 1)
                .event("objective", "'kind':'flag','name':'Camp " + NAME + "'")
                .event(
                        "task",
                        "'id':'find_" + NAME + "','state':'open','title':'Find " + NAME + "','text':'" + NAME
                                + " is lost'")
                .event(
                        "gameMaster",
                        "'name':'" + NAME + "','uid':'" + UID + "','action':'healed','text':'" + NAME + "'")
                .event("award", "'to':'" + UID + "','" + NAME + "':" + UID));
        admin.patch(missed, "'tag':'for " + NAME + "'").expect(200);
        Files.writeString(
                data.resolve("archive/" + missed + ".notes.json"),
                Game.json("{'version':1,'bookmarks':[{'id':'bookmark1','ms':0,'verdict':'improve','author':'" + NAME
                        + "','comment':'We missed " + NAME + "'}]}"));
        Files.writeString(
                data.resolve("archive/" + missed + ".order.json"),
                Game.json(("{'version':1,'missionStatement':'Save #','intent':'For #','shaped':true,"
                                + "'actions':[{'id':'a','text':'Teach #','assignee':'#'}],"
                                + "'steps':[{'id':'s','title':'# fell','text':'# fired','comment':'Ask #','rowName':'#','fromMs':0,'toMs':0}]}")
                        .replace("#", NAME)));
        admin.send("DELETE", at(end(begin("Trashed", NAME, ""))));
        String purged = end(begin("Purged", "[1st] " + NAME, UID));
        admin.patch(purged, "'title':'Last of " + NAME + "'").expect(200);
        uploadAs("2024_05_06__19_30_" + NAME + "_raid.json", "Raid of " + NAME);
        Cli.succeed("backup", backup, "--data", data);
        Cli.succeed("delete", purged, "--forever", "--data", data);
        assertThat(Traces.in(data, NAME)).anyMatch(file -> file.startsWith("catalog.db"));

        anonymise("[1st] " + NAME);
        awaitDone();
        assertThat(roll().path("items").findValuesAsText("name")).contains("Baker");
        // Without its tag the name was only a mention, and the player of that name had no UID to prove it theirs.
        assertThat(Traces.in(data.resolve("archive"), NAME))
                .singleElement()
                .asString()
                .contains("trashed");
        admin.send(
                "POST",
                at(admin.json("/api/recordings?trash=true").at("/items/0/id").asText()) + "/restore");
        anonymise(NAME);
        awaitDone();
        Cli.succeed("backup", backup, "--data", data);
        assertThat(Traces.in(data, NAME, UID, "my own words")).isEmpty();
        assertThat(Traces.in(backup, NAME, UID, "my own words")).isEmpty();
        assertThat(Traces.in(backup, "Purged")).anyMatch(file -> file.endsWith(".zip"));

        end(begin("Later without " + NAME, "Baker", "uid-of-baker"));
        end(begin("Later", "Second Wind4", UID).note("Second Wind4 is back"));
        uploadAs("2024_06_01__19_30_" + NAME + ".json", "Return of " + NAME);
        assertThat(Traces.in(data.resolve("archive"), NAME, UID, "Second Wind4"))
                .isEmpty();
        assertThat(answersWith(NAME, UID, "Second Wind4")).isEmpty();
        assertThat(visitor.json(at(missed)).path("title").asText()).isEqualTo("Farewell to ***");
        visitor.get("/data/2024_05_06__19_30_" + NAME + "_raid.json").expect(200);
        visitor.get("/data/2024_06_01__19_30_" + NAME + ".json.gz").expect(200);
    }

    private Set<String> answersWith(String... words) throws IOException {
        Set<String> found = new TreeSet<>();
        List<String> ids = admin.json("/api/recordings").path("items").findValuesAsText("id");
        for (String route : server.routes()) {
            for (String id : route.contains("{id}") ? ids : List.of("")) {
                String path = route.substring(route.indexOf(' ') + 1).replace("{id}", id);
                if (route.startsWith("GET ") && !path.matches(".*[{<*].*")) {
                    Api.Reply reply = admin.get(path);
                    if (Traces.has(reply.body(), words)
                            || Traces.has(Json.bytes(reply.headers().map()), words)) {
                        found.add(route);
                    }
                }
            }
        }
        return found;
    }

    /** Journals are rewritten in the background, and may vanish during a search. */
    private void awaitNoTraces(String... words) {
        Eventually.until("no file to hold them", () -> {
            try {
                return Traces.in(data, words).isEmpty();
            } catch (NoSuchFileException | UncheckedIOException vanished) {
                return false;
            }
        });
    }

    @Test
    void aRunningMissionShowsNoNameAndItsJournalIsClearedAtItsEndWithNothingLost() throws IOException {
        end(begin("Earlier", NAME, UID));
        Mission running = begin("With " + NAME, NAME, UID).note(NAME + " leads");
        String id = liveId();
        admin.patch(id, "'liveOpen':true").expect(200);
        try (LiveClient before = visitor.watch(id)) {
            assertThat(before.awaitMessage("state").toString()).contains(NAME);
            anonymise(NAME);
            before.awaitClose();
        }
        assertThat(visitor.json(at(id)).path("title").asText()).isEqualTo("With ***");
        running.frame("", ",'changes':[{'id':2,'name':'Renamed9'}]").frames(3);
        try (LiveClient after = visitor.watch(id)) {
            after.awaitFrame(5);
            assertThat(after.messages.toString()).contains("Anonymous 1").doesNotContain(NAME, "Renamed9");
            String events = after.awaitMessage("state")
                    .at("/manifest/blocks/events/0/entry")
                    .asText();
            assertThat(Traces.textOf(visitor.get(at(id) + "/package/" + events).body()))
                    .contains("*** leads");
        }
        end(running);
        awaitNoTraces(NAME, UID, "Renamed9");

        running.event("chat", "'name':'" + NAME + "','uid':'" + UID + "','text':'late words'")
                .note("late note");
        Eventually.until("the late data to be packaged", () -> contentOf(id).contains("late note"));
        awaitNoTraces(NAME, UID, "late words");
        assertThat(Recorded.read(packageOf(id)).manifest().lastFrame()).isEqualTo(6);
        assertThat(contentOf(id)).contains("*** leads", "Anonymous 1").doesNotContain("Anonymous 2", "anonymised-");
    }

    @Test
    void aDormantMissionIsClearedOnDiskAndGoesOn() throws IOException {
        Mission mission = begin("With " + NAME, NAME, UID);
        expire();
        Eventually.until(
                "the relay to time it out too",
                () -> !Traces.in(data.resolve("relay"), "timeout").isEmpty());
        restartWith(Map.of());
        assertThat(Traces.in(data.resolve("temp"), UID)).isNotEmpty();
        anonymise(NAME);
        awaitDone();
        assertThat(Traces.in(data, NAME, UID)).isEmpty();

        String id = end(mission.through(server.game()).frame(",[2,6,6,0,0]", "").frames(2));
        assertThat(contentOf(id)).contains("Anonymous 1").doesNotContain("anonymised-");
    }

    @Test
    void aLoggerThatJoinsLaterGetsTheSpooledMissionsWholeWithoutThem(@TempDir Path elsewhere) throws IOException {
        game.start("'worldName':'Everon','missionName':'Baseline','captureDelay':1")
                .send("entities", "'entities':[" + player(1, NAME, UID) + "," + player(2, "Baker", "") + "]");
        for (int frame = 0; frame < 3; frame++) {
            game.frame(frame, "[1,[5,5,0],0,1,0,'" + NAME + "',1,'']", "[2,[55,5,0],0,1,0,'Baker',1,'']");
        }
        game.events("[1,'connected','" + NAME + "']", "[1,'generalEvent','Well done, " + NAME + "']")
                .end();
        server.awaitPackage();
        server.pass(TestServer.QUIET);
        anonymise(NAME);
        awaitDone();
        assertThat(Traces.in(data, NAME, UID)).isEmpty();

        try (TestServer logger =
                new TestServer(Server.Mode.LOGGER, elsewhere, Map.of("HOTWASH_LOGGER_PORT", "" + server.relayPort()))) {
            assertThat(logger.awaitPackage().manifest().lastFrame()).isEqualTo(2);
            assertThat(Traces.textOf(Files.readAllBytes(logger.packages().get(0))))
                    .contains("Baker", "Well done, ***")
                    .doesNotContain(NAME, UID);
        }
    }

    @Test
    void namesakesAndCommonWordsAreSparedAndTheirPackagesAreNotRewritten() throws IOException {
        String hunter = "{'id':3,'type':'vehicle','name':'Hunter','class':'car'}";
        String played = end(begin("Played", "Hunter", UID)
                .frame(
                        ",[3,9,9,0,0],[4,7,7,0,0]",
                        ",'changes':[" + hunter + "," + player(4, "Hunter Two", "uid-of-two") + "]")
                .event("connected", "'name':'Hunter'")
                .note("HUNTER and Hunter Two hunted"));
        String missed = end(begin("Missed", "Baker", "uid-of-baker")
                .frame(",[3,9,9,0,0]", ",'changes':[" + hunter + "]")
                .note("a hunter shot first"));
        Stamp before = Stamp.of(packageOf(missed));
        anonymise("Hunter");
        awaitDone();
        String namesake = end(begin("Namesake", "Hunter", "another-uid")
                .event("connected", "'name':'Hunter'")
                .note("Hunter has the flag"));
        Stamp ofNamesake = Stamp.of(packageOf(namesake));
        anonymise("Hunter Two");
        awaitDone();

        assertThat(Stamp.of(packageOf(missed))).isEqualTo(before);
        assertThat(Stamp.of(packageOf(namesake))).isEqualTo(ofNamesake);
        assertThat(contentOf(missed)).contains("\"Hunter\"", "a hunter shot first");
        assertThat(contentOf(namesake)).contains("Hunter has the flag").doesNotContain("Anonymous");
        assertThat(contentOf(played)).contains("*** and *** hunted").containsOnlyOnce("Hunter");
        assertThat(roll().path("items").findValuesAsText("name")).containsExactlyInAnyOrder("Baker", "Hunter");
    }

    @Test
    void theHistoryStaysWholeWhileTheCountFalls() throws IOException {
        for (int day = 0; day < 6; day++) {
            end(begin("Day " + day, NAME, UID).frame("", ",'changes':[" + player(1, "Baker", "uid-of-baker") + "]"));
        }
        anonymise(NAME);
        int unread = 6;
        for (boolean busy = true; busy; ) {
            JsonNode roll = roll();
            assertThat(roll.path("operations").asInt()).isEqualTo(6);
            assertThat(roll.at("/items/0/operations").asInt()).isEqualTo(6);
            assertThat(roll.path("unread").asInt()).isLessThanOrEqualTo(unread);
            unread = roll.path("unread").asInt();
            busy = roll.path("anonymising").asBoolean();
        }
        assertThat(Traces.in(data.resolve("archive"), NAME)).isEmpty();
    }

    @Test
    void whoeverWasAnonymisedUnderVersion1IsClearedFromWhatTheyMissed() throws IOException {
        String id = end(begin("Farewell to " + NAME, "Baker", "uid-of-baker").note(NAME + " is on leave"));
        server.close();
        Files.writeString(
                data.resolve("archive/people.json"),
                Game.json("{'version':1,'salt':'pepper','merged':{},'anonymised':['%s']}"
                        .formatted(Digests.hex("peppername " + NAME, 8))));
        restartWith(Map.of());
        awaitDone();
        assertThat(Traces.in(data, NAME)).isEmpty();
        assertThat(contentOf(id)).contains("*** is on leave");
    }

    @Test
    void theAuthorOfARealMatchThatTheyMissedIsCleared() throws IOException {
        admin.upload(Files.readAllBytes(Shared.recording("match-cham-four-sides")));
        String napf = admin.upload(Files.readAllBytes(Shared.recording("match-napf-dogfight")));
        anonymise("Heron1");
        awaitDone();
        assertThat(visitor.json(at(napf)).path("author").asText()).isEqualTo("***");
        assertThat(Traces.in(data, "Heron1")).isEmpty();
    }
}
