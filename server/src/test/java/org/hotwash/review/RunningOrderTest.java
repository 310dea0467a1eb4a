package org.hotwash.review;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.hotwash.testing.Api;
import org.hotwash.testing.Game;
import org.hotwash.testing.OcapFiles;
import org.hotwash.testing.RoomClient;
import org.hotwash.testing.Traces;
import org.hotwash.testing.WithSite;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RunningOrderTest extends WithSite {
    private static final String TIMES = "'fromMs':1000,'toMs':3000";
    private static final String SHAPED = "'intent':'Hold <b>fast</b>','shaped':true,"
            + "'actions':[{'id':'a','text':'Drill','assignee':'Baker'}],"
            + "'steps':[{'id':'s','title':'The ford'," + TIMES + ",'view':'?t=1&plan=drawn','box':[0,0,90,60]}]";

    private String id;
    private String route;
    private Path file;

    @Override
    protected Map<String, String> settings() {
        Map<String, String> settings = super.settings();
        settings.put("HOTWASH_VIEWERS_WRITE", "true");
        return settings;
    }

    @BeforeEach
    void upload() throws IOException {
        id = admin.upload(OcapFiles.gzipped("Raid"));
        route = at(id) + "/notes/order";
        file = data.resolve("archive/" + id + ".order.json");
    }

    private Api.Reply put(Api caller, String revision, String keys) throws IOException {
        String body = Game.json("{'revision':'" + revision + "','order':{" + keys + "}}");
        return caller.with("Content-Type", "application/json").send("PUT", route, body.getBytes(UTF_8));
    }

    private Api.Reply put(Api caller, String keys) throws IOException {
        return put(caller, admin.json(route).get("revision").asText(), keys);
    }

    private JsonNode order() throws IOException {
        return visitor.json(route).get("order");
    }

    @Test
    void aChangeNeedsTheLatestRevisionAndTheRightToMakeIt() throws IOException {
        Api able = visitor.with("X-Hotwash-Key", RoomClient.keyOf("Able"));
        Api baker = visitor.with("X-Hotwash-Key", RoomClient.keyOf("Baker"));
        JsonNode first = able.json(route);
        assertThat(first.at("/order/steps").findValuesAsText("id"))
                .startsWith("result", "phase-0")
                .isEqualTo(first.get("proposed")
                        .valueStream()
                        .map(JsonNode::asText)
                        .toList());
        assertThat(first.get("briefingMs").asLong()).as("the first fight").isEqualTo(1000);

        put(able, SHAPED).expect(200);
        assertThat(put(admin, first.get("revision").asText(), "").problem(409)).contains("has changed");
        put(baker, "").problem(403);
        assertThat(baker.json(route).get("mayWrite").asBoolean()).isFalse();
        assertThat(order().findValuesAsText("title")).containsExactly("The ford");

        put(admin, SHAPED + ",'shaped':false").expect(200);
        assertThat(order().get("steps")).isEqualTo(first.at("/order/steps"));
        assertThat(order().get("intent").asText()).isEqualTo("Hold <b>fast</b>");
        assertThat(able.json(route).get("mayWrite").asBoolean()).isTrue();

        String step = "{'id':'s','title':'T'," + TIMES;
        String many = IntStream.rangeClosed(0, 100)
                .mapToObj(number -> step + ",'id':'s" + number + "'}")
                .collect(Collectors.joining(","));
        for (var fault : Map.of(
                        step + ",'title':' '}",
                        "title is empty",
                        step + ",'comment':'" + "x".repeat(2001) + "'}",
                        "limit of 2000",
                        step + ",'view':'//elsewhere'}",
                        "view",
                        step + ",'box':[5,5,0,0]}",
                        "box",
                        step + ",'toMs':0}",
                        "toMs lies before",
                        step + "}," + step + "}",
                        "twice",
                        "null",
                        "null",
                        many,
                        "limit of 100")
                .entrySet()) {
            assertThat(put(admin, "'steps':[" + fault.getKey() + "]").problem(400))
                    .contains(fault.getValue());
        }

        String revision = admin.json(route).get("revision").asText();
        Files.writeString(file, "{\"version\":2}");
        assertThat(visitor.get(route).problem(500)).contains(id + ".order.json");
        put(admin, revision, SHAPED).problem(500);
        visitor.get(at(id) + "/download").expect(200);
        assertThat(file).hasContent("{\"version\":2}");
    }

    @Test
    void stepsOfAnEarlierAnalysisKeepTheirWordsUntilKillsAreHiddenAndFindTheirRowsAgain() throws IOException {
        String gone = TIMES + ",'text':'Able killed 9','origin':{'chapter':'gone-1'";
        Files.writeString(
                file,
                Game.json("{'version':1,'shaped':true,'steps':["
                        + "{'id':'a','title':'Able: 9 kills','comment':'Why?'," + gone + "}},"
                        + "{'id':'b','title':'My title'," + gone + ",'renamed':true}},"
                        + "{'id':'c','title':'Moved'," + TIMES + ",'view':'?moments=people.7.deaths','rowName':'Able'},"
                        + "{'id':'d','title':'Lost'," + TIMES
                        + ",'view':'?t=1&moments=people.0.deaths','rowName':'X'}]}"));
        assertThat(order().findValuesAsText("text")).containsExactly("Able killed 9", "Able killed 9", "", "");
        assertThat(order().findValuesAsText("view")).containsExactly("", "", "?moments=people.0.deaths", "?t=1");

        admin.patch(id, "'hideKills':true").expect(200);
        assertThat(order().findValuesAsText("title")).startsWith("A moment of the battle", "My title");
        assertThat(order().at("/steps/0/comment").asText()).isEqualTo("Why?");
        assertThat(visitor.get(route).text()).doesNotContain("killed 9", "9 kills");
        assertThat(Traces.textOf(visitor.get(at(id) + "/download").body()))
                .contains("My title")
                .doesNotContain("killed 9", "9 kills");

        JsonNode added = put(
                        admin,
                        "'shaped':true,'steps':[{'id':'e','title':'T'," + TIMES
                                + ",'view':'?moments=people.0.deaths'}]")
                .json();
        assertThat(added.at("/order/steps/0/rowName").asText()).isEqualTo("Able");
    }

    @Test
    void theOrderItsPlanAndTheWinnerTravelInAPackage() throws IOException {
        String result = order().at("/steps/0").toString().replace('"', '\'');
        put(admin, SHAPED.replace("'steps':[", "'steps':[" + result + ",")).expect(200);
        admin.with("Content-Type", "application/json")
                .send(
                        "PUT",
                        at(id) + "/notes/drawings/p",
                        Game.json("{'shape':'arrow','colour':'red','points':[[0,0],[5,5]],'plan':true," + TIMES + "}")
                                .getBytes(UTF_8))
                .expect(204);
        assertThat(admin.patch(id, "'winningFaction':'MARS'").problem(400)).contains("no faction MARS");
        admin.patch(id, "'winningFaction':''").expect(200);
        assertThat(visitor.json(at(id) + "/debrief").has("winner")).isFalse();
        admin.patch(id, "'winningFaction':'EAST'").expect(200);
        JsonNode before = order();
        assertThat(result).contains("BLUFOR won");
        assertThat(before.at("/steps/0/text").asText()).contains("OPFOR won").doesNotContain("BLUFOR won");
        byte[] download = visitor.get(at(id) + "/download").expect(200).body();

        admin.send("DELETE", at(id));
        admin.send("DELETE", at(id) + "?forever=true").expect(204);
        assertThat(file).doesNotExist();
        admin.send("POST", "/api/recordings", download).problem(409);
        assertThat(file).doesNotExist();
        Files.delete(data.resolve("archive/" + id + ".json"));
        admin.upload(download);
        assertThat(order()).isEqualTo(before);
        assertThat(visitor.json(at(id) + "/notes").at("/drawings/0/plan").asBoolean())
                .isTrue();
        assertThat(visitor.json(at(id)).get("winner").asText()).isEqualTo("EAST");
        assertThat(visitor.json(at(id) + "/debrief").get("winner").asText()).isEqualTo("EAST");

        put(admin, "").expect(200);
        admin.send("POST", "/api/recordings", download).expect(200);
        assertThat(order().get("shaped").asBoolean()).isFalse();
        admin.patch(id, "'winningFaction':null").expect(200);
        assertThat(visitor.json(at(id) + "/debrief").get("winner").asText()).isEqualTo("WEST");
    }
}
