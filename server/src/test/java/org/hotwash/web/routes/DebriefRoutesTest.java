package org.hotwash.web.routes;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.hotwash.terrain.PlaceName;
import org.hotwash.terrain.Terrain;
import org.hotwash.terrain.Terrains;
import org.hotwash.testing.Api;
import org.hotwash.testing.Eventually;
import org.hotwash.testing.Mission;
import org.hotwash.testing.OcapFiles;
import org.hotwash.testing.WithSite;
import org.junit.jupiter.api.Test;

class DebriefRoutesTest extends WithSite {
    @Test
    void killCountsFollowTheSiteUnlessAnAdminSaysOtherwise() throws IOException {
        String id = admin.upload(OcapFiles.gzipped("Dawn raid"));
        String path = at(id) + "/debrief";

        Api.Reply shown = visitor.get(path).expect(200);
        assertThat(shown.json().at("/players/0/name").asText()).isEqualTo("Able");
        assertThat(shown.json().at("/players/0/kills").asInt()).isOne();
        assertThat(shown.json().at("/engagements/0/startSeconds").asDouble()).isOne();
        assertThat(visitor.json(path + "/heat").at("/layers/0/cells")).hasToString("[[2,2,1]]");
        assertThat(visitor.with("Accept-Encoding", "gzip").get(path).header("Content-Encoding"))
                .isEqualTo("gzip");
        Api returning = visitor.with("If-None-Match", shown.header("ETag"));
        returning.get(path).expect(304);

        assertThat(admin.patch(id, "'hideKills':'yes'").problem(400)).contains("hideKills: expected true or false");
        assertThat(admin.patch(id, "'hideKills':true").json().get("hideKills").asBoolean())
                .isTrue();
        JsonNode hidden = returning.get(path).expect(200).json();
        assertThat(hidden.at("/players/0").has("kills")).isFalse();
        assertThat(hidden.at("/sides/0/kills").asInt()).isOne();

        admin.patch(id, "'hideKills':false").expect(200);
        restartWith(Map.of("HOTWASH_HIDE_KILLS", "true"));
        assertThat(visitor.json(path).at("/players/0").has("kills")).isTrue();
        assertThat(admin.patch(id, "'hideKills':null").json().get("hideKills").asBoolean())
                .isTrue();
        assertThat(visitor.json(path).at("/players/0").has("kills")).isFalse();

        admin.patch(id, "'hidden':true").expect(200);
        visitor.get(path).expect(404);
    }

    @Test
    void aRunningMissionHasItsDebriefSoFarForThoseWhoMayWatchIt() throws IOException {
        Mission mission = new Mission(game, "one").start("Patrol").frames(3);
        String id = liveId();
        String path = at(id) + "/debrief";

        double before = admin.json(path).get("durationSeconds").asDouble();
        mission.frames(5);
        JsonNode later = admin.json(path);

        assertThat(later.get("durationSeconds").asDouble()).isGreaterThan(before);
        assertThat(later.get("sides")).isNotEmpty();
        assertThat(later.get("phases")).hasSize(1);
        visitor.get(path).problem(403);
        admin.patch(id, "'liveOpen':true,'liveDelaySeconds':3600,'hideKills':true")
                .expect(200);
        JsonNode delayed = visitor.json(path);
        assertThat(delayed.get("sides")).isEmpty();
        assertThat(delayed.get("hideKills").asBoolean()).isTrue();
    }

    @Test
    void placesAreNamedOnceTheirMapArrives() throws IOException {
        String path = at(admin.upload(OcapFiles.gzipped("Dawn raid"))) + "/debrief";
        Api.Reply before = visitor.get(path);
        assertThat(before.json().at("/engagements/0/place/name").asText()).endsWith("start");

        Terrains terrains = new Terrains(data.resolve("maps"));
        Terrain cone = terrains.read(terrains.add(Path.of("src/test/resources/terrains/v1-cone.zip")));
        Terrain.About was = cone.about();
        List<PlaceName> places = List.of(new PlaceName("Kavala", "town", 0, 0));
        Terrain.About altis =
                new Terrain.About(was.id(), was.game(), "altis", was.bounds(), null, was.grid(), places, Instant.now());
        terrains.save(new Terrain(altis, cone.heights(), cone.water(), cone.trees(), cone.features()));

        Api returning = visitor.with("If-None-Match", before.header("ETag"));
        Eventually.until("the map to be noticed", () -> returning.get(path).status() == 200);
        assertThat(visitor.json(path).at("/engagements/0/place/name").asText()).isEqualTo("Kavala");
    }
}
