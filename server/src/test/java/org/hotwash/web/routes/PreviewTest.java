package org.hotwash.web.routes;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.hotwash.export.picture.Palette;
import org.hotwash.testing.Api;
import org.hotwash.testing.Eventually;
import org.hotwash.testing.Mission;
import org.hotwash.testing.TestServer;
import org.hotwash.testing.WithSite;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class PreviewTest extends WithSite {
    private static final String KILL = "?t=14&incident=2000000003-20000";
    private static final String SENTENCE = "Жанна killed Vale5, PKMN, 400 m";

    /** Жанна stands 400 m east of Vale5, hits him at 0:08, and kills him at 0:20. His id has as many digits as any can. */
    private Mission fight() throws IOException {
        String people = Stream.of(
                        "2,'name':'Жанна','side':'EAST','uid':'7656'",
                        "2000000003,'name':'Vale5','side':'WEST','uid':'7657'")
                .map(who -> "{'type':'unit','isPlayer':1,'id':" + who + "}")
                .collect(Collectors.joining(","));
        Mission mission = new Mission(server.game(), "raid")
                .start("Raid")
                .frame(",[2,140000,100000,0,0],[2000000003,100000,100000,0,0]", ",'changes':[" + people + "]");
        String attack = "'victim':2000000003,'attacker':2,'weapon':'PKMN'";
        return mission.frames(8)
                .event("hit", attack)
                .frames(12)
                .event("killed", attack)
                .frames(20);
    }

    private String end(Mission mission) throws IOException {
        String id = liveId();
        mission.end();
        awaitReady(id);
        return id;
    }

    private static Map<String, String> tags(Api caller, String path) throws IOException {
        return Pattern.compile("<meta property=\"og:([\\w:]+)\" content=\"([^\"]*)\">")
                .matcher(caller.get(path).expect(200).text())
                .results()
                .collect(Collectors.toMap(
                        tag -> tag.group(1), tag -> tag.group(2).replace("&amp;", "&")));
    }

    private String sentence(String id, String query) throws IOException {
        return tags(visitor, "/r/" + id + query).get("description");
    }

    /** By the address in the page, as a chat fetches it. */
    private byte[] picture(String path) throws IOException {
        Api.Reply reply = new Api("").get(tags(visitor, path).get("image")).expect(200);
        assertThat(reply.header("Content-Type")).isEqualTo("image/png");
        return reply.body();
    }

    /** How much of the map's middle row is of the colour that joins a killer to the victim. */
    private static double shareOfLine(byte[] png) throws IOException {
        BufferedImage image = ImageIO.read(new ByteArrayInputStream(png));
        assertThat(List.of(image.getWidth(), image.getHeight())).containsExactly(1200, 630);
        return IntStream.range(0, 1200)
                        .filter(x ->
                                image.getRGB(x, 276) == Palette.DARK.accent().getRGB())
                        .count()
                / 1200.0;
    }

    private void assertNoPreview(String id) throws IOException {
        for (Api caller : List.of(visitor, admin)) {
            assertThat(tags(caller, "/r/" + id + KILL)).isEmpty();
            assertThat(caller.get(at(id) + "/preview.png" + KILL).status()).isIn(401, 404);
        }
    }

    @Test
    void eachKindOfLinkHasItsOwnSentenceAndPicture() throws IOException {
        String id = end(fight());
        JsonNode debrief = visitor.json(at(id) + "/debrief");
        JsonNode phase = debrief.at("/phases/0");
        JsonNode highlight = visitor.json(at(id) + "/debrief/players/0").at("/highlights/0");
        Map<String, String> beginnings = Map.of(
                KILL,
                SENTENCE,
                "?incident=hit-2000000003-8000",
                "Жанна hit Vale5, PKMN, 400 m",
                "?t=2",
                "At 0:00:02: " + phase.get("title").asText(),
                "?t=2&view=1000,1000,900,500",
                "At 0:00:02: ",
                "?t=2&follow=2000000003",
                "Vale5 at 0:00:02: ",
                "?person=2",
                "Жанна killed 1 enemy",
                "?person=2000000003&chapter=" + highlight.get("id").asText(),
                highlight.get("title").asText() + ". ",
                "?chapter=" + phase.get("id").asText(),
                phase.get("title").asText() + ". ",
                "",
                debrief.get("result").asText());
        Set<Integer> pictures = new HashSet<>();
        for (Map.Entry<String, String> link : beginnings.entrySet()) {
            assertThat(sentence(id, link.getKey())).startsWith(link.getValue());
            assertThat(pictures.add(Arrays.hashCode(picture("/r/" + id + link.getKey()))))
                    .as(link.getKey())
                    .isTrue();
        }
        assertThat(shareOfLine(picture("/r/" + id + KILL))).isGreaterThan(0.6);
        assertThat(tags(visitor, at(id) + "/report"))
                .isEqualTo(tags(visitor, "/r/" + id))
                .containsEntry("title", "Raid");

        assertThat(sentence(id, "?t=17.5")).isEqualTo(SENTENCE);
        assertThat(sentence(id, "?t=17.5&follow=2")).isEqualTo(SENTENCE);
        assertThat(sentence(id, "?t=17.5&follow=9999999999")).isEqualTo(SENTENCE);
        assertThat(sentence(id, "?t=17.5&follow=1")).startsWith("At 0:00:17: ");
        assertThat(sentence(id, "?t=17.5&view=9000,9000,0.5")).startsWith("At 0:00:17: ");
        assertThat(sentence(id, "?follow=2")).isEqualTo(sentence(id, "?person=2"));
        assertThat(tags(visitor.with("Upgrade-Insecure-Requests", "1"), "/r/" + id + KILL))
                .containsEntry("description", "Altis · 40 s · 2 players")
                .containsEntry("image", tags(visitor, "/r/" + id + KILL).get("image"));

        byte[] whole = picture("/r/" + id);
        for (String nonsense :
                List.of("?t=NaN&view=1,2,0", "?t=9999", "?t=-5", "?incident=77-1&person=%22%3E&chapter=gone")) {
            assertThat(picture("/r/" + id + nonsense)).as(nonsense).isEqualTo(whole);
        }
        for (String view : List.of("99999999,-99999999,0.0000001", "0,0,99999999", "1000,1000,99999999,0.001")) {
            assertThat(shareOfLine(picture("/r/" + id + "?t=2&view=" + view))).isZero();
        }
    }

    @Test
    void itFollowsHiddenKillCountsATrimAndAnErasure() throws IOException {
        String id = end(fight());
        String address = tags(visitor, "/r/" + id + KILL).get("image");
        Api.Reply first = new Api("").get(address).expect(200);
        Api returning = new Api("").with("If-None-Match", first.header("ETag"));
        assertThat(first.header("Cache-Control")).contains("no-cache");
        returning.get(address).expect(304);

        admin.patch(id, "'hideKills':true").expect(200);
        assertThat(sentence(id, KILL)).isEqualTo("Vale5 was killed");
        assertThat(sentence(id, "?incident=hit-2000000003-8000")).isEqualTo("Vale5 was hit");
        for (String query : List.of("?person=2", "?t=20&follow=2")) {
            assertThat(sentence(id, query)).startsWith("Жанна").doesNotContain("Vale5", "killed 1");
        }
        assertThat(sentence(id, "?person=2000000003")).doesNotContain("Жанна");
        assertThat(shareOfLine(returning.get(address).expect(200).body())).isLessThan(0.02);

        admin.patch(id, "'hideKills':false,'trim':{'startSeconds':25,'endSeconds':40}")
                .expect(200);
        assertThat(sentence(id, KILL)).isEqualTo(sentence(id, ""));
        assertThat(returning.get(address).expect(200).body()).isEqualTo(picture("/r/" + id));

        admin.patch(id, "'trim':null").expect(200);
        assertThat(picture("/r/" + id + KILL)).isEqualTo(first.body());
        Eventually.until(
                "the players to be listed",
                () -> admin.json("/api/players").path("items").size() == 2);
        String player = admin.json("/api/players?q=Vale5").at("/items/0/id").asText();
        admin.send("POST", "/api/players/" + player + "/anonymise").expect(202);
        assertThat(sentence(id, KILL)).startsWith("Жанна killed ").doesNotContain("Vale5");
        assertThat(returning.get(address).expect(200).body()).isNotEqualTo(first.body());
        assertThat(tags(visitor, "/r/" + id + KILL).get("image")).isNotEqualTo(address);
    }

    @Test
    void nobodyGetsAPreviewOfWhatIsRunningHiddenOrBehindAPassword() throws IOException {
        Mission raid = fight();
        assertNoPreview(liveId());
        admin.patch(liveId(), "'liveOpen':true").expect(200);
        assertNoPreview(liveId());
        String id = end(raid);
        picture("/r/" + id + KILL);

        admin.patch(id, "'hidden':true").expect(200);
        assertNoPreview(id);
        assertThat(tags(admin, at(id) + "/report")).isEmpty();
        admin.patch(id, "'hidden':false").expect(200);

        restartWith(Map.of("HOTWASH_VIEWER_PASSWORD", "members only"));
        assertNoPreview(id);
        visitor.signIn("members only").get(at(id) + "/preview.png").problem(404);
    }

    @Test
    void thePartBeforeARunningOneHasNoneAndAProxysAddressIsKept() throws IOException {
        restartWith(Map.of(
                "HOTWASH_MAX_DURATION",
                "30s",
                "HOTWASH_LIVE_OPEN",
                "true",
                "HOTWASH_URL_PREFIX",
                "/aar",
                "HOTWASH_INGEST_KEY",
                TestServer.GAMES_KEY));
        Mission raid = fight();
        server.pass(TestServer.QUIET);
        String id = server.awaitPackage().manifest().id();
        awaitReady(id);
        visitor.get(at(id) + "/debrief").expect(200);
        assertNoPreview(id);

        end(raid);
        assertThat(tags(visitor.with("X-Forwarded-Proto", "https"), "/r/" + id + "?t=3&speed=4")
                        .get("image"))
                .startsWith(server.url().replace("http:", "https:") + "/aar" + at(id) + "/preview.png?t=3&edition=");
    }
}
