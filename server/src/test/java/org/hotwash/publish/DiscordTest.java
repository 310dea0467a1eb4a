package org.hotwash.publish;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.hotwash.publish.StandInDiscord.Turn;
import org.hotwash.testing.Eventually;
import org.hotwash.testing.Game;
import org.hotwash.testing.LogLines;
import org.hotwash.testing.Mission;
import org.hotwash.testing.TestServer;
import org.hotwash.testing.WithSite;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class DiscordTest extends WithSite {
    private final StandInDiscord discord = new StandInDiscord();
    private final LogLines log = new LogLines();

    DiscordTest() throws IOException {}

    @Override
    protected Map<String, String> settings() {
        Map<String, String> settings = super.settings();
        settings.put("HOTWASH_DISCORD_WEBHOOK", discord.url());
        settings.put("HOTWASH_INGEST_KEY", TestServer.GAMES_KEY);
        settings.put("HOTWASH_PUBLIC_URL", "https://example.org/aar");
        return settings;
    }

    @AfterEach
    void theLimitsWereKeptAndTheSecretToo() {
        discord.close();
        log.close();
        assertThat(discord.breaches).isEmpty();
        assertThat(log.text()).doesNotContain(StandInDiscord.TOKEN);
    }

    private Mission begin(String title) throws IOException {
        return new Mission(server.game(), title).start(title).frames(3);
    }

    private void end(Mission mission) throws IOException {
        mission.end();
        server.pass(TestServer.QUIET);
    }

    private void awaitTitles(String... titles) {
        Eventually.until(
                "the announcements",
                () -> discord.embeds.size() >= titles.length
                        && admin.json("/api/status").get("announcements").isEmpty());
        assertThat(discord.embeds).map(embed -> embed.get("title").asText()).containsExactlyInAnyOrder(titles);
    }

    @Test
    void aMissionIsAnnouncedOnceWhileOcapIsDownAndWhateverComesLate() throws IOException {
        ocap.close();
        Mission raid = begin("Raid")
                .declare(2, "Baker")
                .frame(",[2,700,0,0,0]", "")
                .event("killed", "'victim':2,'attacker':1")
                .event("outcome", "'winner':'WEST','message':'Won'");
        String id = liveId();
        end(raid);
        awaitTitles("Raid");
        assertThat(discord.embeds.get(0).get("url").asText()).isEqualTo("https://example.org/aar/r/" + id);
        assertThat(discord.embeds.get(0).get("fields").toString())
                .contains("BLUFOR (won)", "[0:00:03](https://example.org/aar/r/" + id + "?t=3");
        assertThat(discord.pictures)
                .containsExactly(
                        visitor.get(at(id) + "/preview.png").expect(200).body());

        restartWith(Map.of());
        raid.through(game).note("late");
        expire();
        end(begin("Next"));
        awaitTitles("Raid", "Next");
    }

    @Test
    void longAndAwkwardTextStaysTextWithinTheLimitsWithUploadingOff() throws IOException {
        restartWith(Map.of("OCAP_WEB_URL", "", "OCAP_API_SECRET", ""));
        discord.isForum = true;
        String name = "*😀".repeat(80);
        game.start("'worldName':'Altis','captureDelay':1,'missionName':'@everyone [a](https://b) " + name + "',"
                        + "'factions':[{'key':'US','name':'" + name + "','side':'WEST'}]")
                .send("entities", "'entities':[{'id':1,'type':'unit','name':'A','side':'US','startFrameNum':0}]")
                .frame(0, Game.unit(1, 0))
                .end();
        server.pass(TestServer.QUIET);
        log.await("Mission announced");
        assertThat(discord.embeds.get(0).get("title").asText())
                .startsWith("\\@everyone \\[a\\](https\\://b) \\*😀")
                .endsWith("…");
        assertThat(discord.threads).singleElement().asString().startsWith("@everyone [a](https://b) *😀");
        assertThat(ocap.uploads).isEmpty();
    }

    @Test
    void inAForumEachMissionBeginsAPostUnlessTheAddressNamesAThread() throws IOException {
        discord.isForum = true;
        end(begin("First"));
        awaitTitles("First");
        end(begin("Second"));
        awaitTitles("First", "Second");
        assertThat(discord.requests).hasValue(3);

        restartWith(Map.of("HOTWASH_DISCORD_WEBHOOK", discord.url() + "?thread_id=1234567890123456789"));
        end(begin("Third"));
        awaitTitles("First", "Second", "Third");
        assertThat(discord.threads).containsExactly("First", "Second", "1234567890123456789");
        assertThat(discord.pictures).hasSize(3);
    }

    @Test
    void whereUploadsAreBarredItGoesWithoutItsPictureAndAForumThatNeedsTagsSaysSo() throws IOException {
        discord.turns.addAll(List.of(Turn.UPLOADS_LIMITED, Turn.POSTED, Turn.TAG_REQUIRED));
        end(begin("Raid"));
        awaitTitles("Raid");
        assertThat(discord.pictures).isEmpty();

        end(begin("Next"));
        log.await("stop requiring tags");
    }

    @Test
    void itWaitsOutAnOutageAcrossARestartAndLeavesOutWhatWasHiddenMeanwhile() throws IOException {
        discord.usually = Turn.OUTAGE;
        Mission secret = begin("Secret");
        String id = liveId();
        end(secret);
        end(begin("Raid"));
        ocap.awaitUpload(2);
        Eventually.until(
                "both to fail",
                () -> admin.json("/api/status")
                        .get("announcements")
                        .findValuesAsText("problem")
                        .equals(Collections.nCopies(2, "Discord answered 502 No upstream for /api/webhooks/123/***")));
        admin.patch(id, "'hidden':true").expect(200);
        log.await("is not announced");

        restartWith(Map.of());
        discord.usually = Turn.POSTED;
        awaitTitles("Raid");
    }

    @Test
    void aSiteWhoseHostHasNoDotIsLinkedInTheText() throws IOException {
        restartWith(Map.of("HOTWASH_PUBLIC_URL", "http://aar-pc:8080"));
        end(begin("Raid"));
        awaitTitles("Raid");
        assertThat(discord.embeds.get(0).get("fields").toString()).contains("http://aar-pc:8080/r/");
    }

    @Test
    void aRefusalWithoutAMessageIsQuotedWhole() throws IOException {
        discord.usually = Turn.BAD_EMBED;
        end(begin("Raid"));
        log.await("Discord refused the message (400 {\"embeds\":[\"0\"]})");
    }

    @Test
    void itKeepsThePausesThatDiscordAsksFor() throws IOException {
        discord.turns.addAll(List.of(Turn.RATE_LIMITED, Turn.POSTED_AND_BUCKET_EMPTY));
        Mission first = begin("First");
        Mission second = begin("Second");
        first.end();
        end(second);
        awaitTitles("First", "Second");
        assertThat(discord.requests).hasValue(3);
    }

    @Test
    void aPostThatGetsNoAnswerIsRepeatedOnlyOnce() throws IOException {
        discord.usually = Turn.POSTED_BUT_NO_REPLY;
        end(begin("Raid"));
        log.await("is not sent again");
        awaitTitles("Raid", "Raid");
    }

    @Test
    void aDeletedWebhookIsLeftAloneUntilARestart() throws IOException {
        discord.turns.add(Turn.UNKNOWN_WEBHOOK);
        end(begin("First"));
        end(begin("Second"));
        Eventually.until(
                "both to be set aside",
                () -> admin.json("/api/status").findValuesAsText("problem").stream()
                                .filter(problem -> problem.contains("Check HOTWASH_DISCORD_WEBHOOK"))
                                .count()
                        == 2);
        assertThat(discord.requests).hasValue(1);

        restartWith(Map.of());
        awaitTitles("First", "Second");
    }

    @Test
    void aShortMissionIsNotAnnouncedAndAPartWaitsForItsMissionToEnd() throws IOException {
        restartWith(Map.of("HOTWASH_MIN_DURATION", "5s", "HOTWASH_MAX_DURATION", "10s"));
        end(begin("Short"));
        log.await("is not announced");
        Mission longer = begin("Long").frames(12);
        server.pass(TestServer.QUIET);
        server.awaitPackages(2);
        Eventually.until(
                "the part to be held",
                () -> admin.json("/api/status")
                        .at("/announcements/0/state")
                        .asText()
                        .equals("held"));
        assertThat(discord.requests).hasValue(0);
        end(longer);
        awaitTitles("Long", "Long, part 2");
    }
}
