package org.hotwash.ingest.feed;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.hotwash.io.json.EventJson;
import org.hotwash.io.json.Json;
import org.hotwash.mission.Detail;
import org.hotwash.mission.Pose;
import org.hotwash.mission.Position;
import org.hotwash.mission.Sample;
import org.hotwash.testing.Cli;
import org.hotwash.testing.Game;
import org.hotwash.testing.LiveClient;
import org.hotwash.testing.Mission;
import org.hotwash.testing.Recorded;
import org.hotwash.testing.TestServer;
import org.hotwash.testing.Traces;
import org.hotwash.testing.WithSite;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Follows each from a batch to where it is read. */
class PosesAndStatesTest extends WithSite {
    private static final String SMOKE = "'id':'12','kind':'smoke','owner':1,'weapon':'M18','colour':'#D03030',";
    private static final String BASE = "'id':'b','kind':'base','name':'Levie','position':[100,200,0],'radius':5000,";

    private static final List<String> EVENTS = List.of(
            "'type':'hit','victim':2,'attacker':1,'part':'leg'",
            "'type':'treated','patient':2,'medic':1,'kind':'bandage','item':'Field dressing'",
            "'type':'objective'," + BASE + "'faction':'US','contested':true,'holder':'USSR','headquarters':true",
            "'type':'task','id':'t','title':'Seize','text':'Go','state':'open','factions':['US'],'position':[1,2,3]",
            "'type':'counter','name':'tickets','faction':'US','value':-3",
            "'type':'relation','faction':'US','other':'FIA','allied':true",
            "'type':'phase','name':'game'",
            "'type':'gameMaster','name':'Zed','uid':'uid-z','action':'placed','target':2,'text':'BTR','position':[4,5,6]",
            "'type':'outcome','winner':'US','reason':'timeLimit'",
            "'type':'projectile'," + SMOKE + "'state':'resting','path':[[900,1,2,3],[0,4,5,6]]",
            "'type':'marker','id':'m','position':[0,0,0],'bearing':0,'symbol':{'identity':'hostile','dimension':'land','types':['infantry','armor']}");

    private Mission begin() throws IOException {
        return new Mission(game, "a").start("Raid");
    }

    private Mission tellEverything() throws IOException {
        Mission mission = begin().frame(
                        ",[2,0,0,0,0,1,3],[3,0,0,0,0,1,[[1,2]],-5,190,-10,8],[4,0,0,0,0,1,[],null,null,0,0]",
                        ",'changes':[{'id':2,'isLeader':1}]")
                .frames(1)
                .frame(
                        ",[2,0,0,0,0],[3,0,0,0,0,1,[],0,0,nan,0],[4,0,0,0,0,1,99]",
                        ",'changes':[{'id':2,'isLeader':0}]");
        for (String event : EVENTS) {
            mission.event(event.split("'", -1)[3], event.substring(event.indexOf(',') + 1));
        }
        return mission;
    }

    @Test
    void allOfItOutlastsARestartAndAReplay(@TempDir Path folder) throws IOException {
        Mission mission = tellEverything();
        restartWith(Map.of());
        mission.through(game).end();
        Recorded recorded = server.awaitPackage();

        Pose prone = Pose.of(Pose.Stance.PRONE);
        Pose tank = new Pose(Pose.Stance.UNKNOWN, new Pose.Attitude(-5, -170), new Pose.Aim(350, 8));
        Pose gun = new Pose(Pose.Stance.UNKNOWN, null, new Pose.Aim(0, 0));
        assertThat(recorded.track(1).values()).extracting(Sample::pose).containsOnly(Pose.UNKNOWN);
        assertThat(recorded.track(2).values()).extracting(Sample::pose).containsExactly(prone, prone, Pose.UNKNOWN);
        assertThat(recorded.track(3).values())
                .extracting(Sample::pose)
                .containsExactly(tank, tank, new Pose(Pose.Stance.UNKNOWN, new Pose.Attitude(0, 0), null));
        assertThat(recorded.track(4).values()).extracting(Sample::pose).containsExactly(gun, gun, Pose.UNKNOWN);
        assertThat(recorded.entity(2).profiles())
                .extracting(change -> change.profile().leader())
                .containsExactly(false, true, false);
        assertThat(recorded.events()).hasSameSizeAs(EVENTS);
        for (int index = 0; index < EVENTS.size(); index++) {
            assertThat((Object) Json.MAPPER.readTree(
                            EventJson.write(recorded.events().get(index)).toString()))
                    .isEqualTo(Json.MAPPER.readTree(Game.json("{'frame':2,'ms':2000," + EVENTS.get(index) + "}")));
        }
        awaitReady(recorded.manifest().id());
        assertThat(Traces.textOf(visitor.get(at(recorded.manifest().id()) + "/download")
                        .expect(200)
                        .body()))
                .contains("Zed")
                .doesNotContain("uid-z");

        try (TestServer second = new TestServer(folder)) {
            Cli.succeed("replay", server.packages().get(0), "--to", second.url(), "--speed", "0");
            Recorded again = second.awaitPackage();
            assertThat(again.snapshots()).isEqualTo(recorded.snapshots());
            assertThat(again.entities()).isEqualTo(recorded.entities());
            assertThat(again.events()).isEqualTo(recorded.events());
        }
    }

    @Test
    void aLiveViewerSeesSmokeWhileItLasts() throws IOException {
        tellEverything().frames(1);
        String id = liveId();
        try (LiveClient watcher = admin.watch(id)) {
            watcher.awaitFrame(3);
            JsonNode blocks = watcher.awaitMessage("state").at("/manifest/blocks");
            String markers =
                    at(id) + "/package/" + blocks.at("/markers/0/entry").asText();
            assertThat(Traces.textOf(admin.get(markers).expect(200).body())).contains("\"state\":\"resting\"");
        }
    }

    @Test
    void aPauseKeepsWhatStandsAndLosesWhatCameAndWent() throws IOException {
        begin().frames(1)
                .command("stop")
                .frames(2)
                .event("objective", BASE + "'faction':'US'")
                .event("projectile", "'id':'1','state':'flying','path':[[0,1,1,1]]")
                .event("projectile", "'id':'1','state':'exploded','path':[[0,2,2,2]]")
                .event("projectile", SMOKE + "'state':'resting','path':[[900,1,2,3],[0,4,5,6]]")
                .command("start")
                .frames(1)
                .end();
        assertThat(server.awaitPackage().details()).containsExactly(heldBase(), smoke());
    }

    private static Detail heldBase() {
        return new Detail.Objective(
                "base", "Levie", "US", "", false, new Position(100, 200, 0), "b", "", 5000, false, true, false);
    }

    private static Detail smoke() {
        return new Detail.Projectile(
                "12", "smoke", 1, "M18", "#D03030", "resting", List.of(new Detail.Projectile.Waypoint(0, 4, 5, 6)));
    }

    @Test
    void aNextPartStartsWithWhatStands() throws IOException {
        Mission mission = begin().frame(",[2,0,0,0,0,1,2]", ",'changes':[{'id':2,'isLeader':1}]")
                .event("objective", BASE + "'faction':'US'")
                .event("task", "'id':'t','state':'open'")
                .event("task", "'id':'t','state':'removed'")
                .event("projectile", "'id':'1','state':'resting','path':[[0,1,1,1]]")
                .event("projectile", "'id':'1','state':'gone','path':[[0,1,1,1]]")
                .event("projectile", SMOKE + "'state':'resting','path':[[900,1,2,3],[0,4,5,6]]");
        server.pass(TestServer.TIMEOUT);
        server.awaitPackage();
        mission.frames(2).end();

        Recorded next = server.awaitPackages(2).stream()
                .filter(part -> part.manifest().part() == 2)
                .findFirst()
                .orElseThrow();
        assertThat(next.details()).containsExactly(heldBase(), smoke());
        assertThat(next.track(2).get(0).pose().stance()).isEqualTo(Pose.Stance.CROUCHING);
        assertThat(next.entity(2).profiles().get(0).profile().leader()).isTrue();
    }

    @Test
    void aPathThatMakesNoSenseIsAWarning() throws IOException {
        Mission mission = begin().frames(1);
        for (String path :
                List.of("[]", "[null]", "[[0,1,2]]", "[[-1,1,2,3]]", "[[0,1,2,3],[5,1,2,3]]", "[[0,2000000000,0,0]]")) {
            mission.event("projectile", "'id':'1','state':'gone','path':" + path);
        }
        mission.end();
        Recorded recorded = server.awaitPackage();
        assertThat(recorded.details()).hasSize(6).hasOnlyElementsOfType(Detail.Other.class);
        assertThat(recorded.manifest().remarks().warnings().toString())
                .contains("1 to 256 points", "oldest point", "10,000 km");
    }

    @Test
    void ocapGetsThemAsMarkers() throws IOException {
        begin().frames(1)
                .event("objective", BASE + "'faction':'USSR','held':true")
                .event(
                        "marker",
                        "'id':'m','position':[0,0,0],'symbol':{'identity':'hostile','types':['armor','infantry']}")
                .frames(3)
                .event("projectile", SMOKE + "'state':'resting','path':[[2000,100,0,0],[1000,200,0,500],[0,300,0,0]]")
                .event("task", "'id':'t','title':'Seize','state':'open','factions':['US'],'position':[0,0,0]")
                .frames(3)
                .event("projectile", SMOKE + "'state':'gone','path':[[0,300,0,0]]")
                .event("objective", BASE + "'faction':'US'")
                .event("task", "'id':'t','state':'succeeded'")
                .frames(2)
                .end();
        JsonNode json = ocap.awaitUpload(1).json();

        assertThat(json.get("events").toString())
                .isEqualTo(Game.json("[[6,'captured',['base','Levie','WEST','WEST',[1,2,0]]]]"));
        assertThat(json.get("Markers")
                        .valueStream()
                        .map(marker -> marker.toString().replace('"', '\'')))
                .containsExactlyInAnyOrder(
                        "['o_mech_inf','',0,8,-1,'000000',-1,[[0,[0,0,0],0,1]],[1,1],'ICON','Solid']",
                        "['magIcons/gear_smokegrenade_white_ca.paa','M18',1,6,0,'D03030',-1,[[1,[1,0,0],0,1],[2,[2,0,5],0,1],[3,[3,0,0],0,1],[6,[3,0,0],0,1]],[1,1],'ICON','Solid']",
                        "['mil_objective','Levie',0,5,-1,'800000',-1,[[0,[1,2,0],0,1]],[1,1],'ICON','Solid']",
                        "['mil_dot','',0,5,-1,'800000',-1,[[0,[1,2,0],0,1]],[50,50],'ELLIPSE','Border']",
                        "['mil_objective','Levie',6,8,-1,'004D99',-1,[[6,[1,2,0],0,1]],[1,1],'ICON','Solid']",
                        "['mil_dot','',6,8,-1,'004D99',-1,[[6,[1,2,0],0,1]],[50,50],'ELLIPSE','Border']",
                        "['mil_circle','Seize',3,5,-1,'D9D900',1,[[3,[0,0,0],0,1]],[1,1],'ICON','Solid']");
    }
}
