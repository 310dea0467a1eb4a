package org.hotwash.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hotwash.export.format.Html.escape;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import javax.imageio.ImageIO;
import org.hotwash.io.json.Json;
import org.hotwash.simulator.BattleOptions;
import org.hotwash.simulator.GroundTruth;
import org.hotwash.terrain.imagery.MapSources;
import org.hotwash.testing.Cli;
import org.hotwash.testing.Game;
import org.hotwash.testing.Recorded;
import org.hotwash.testing.WithSite;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds the report to the debrief and the running order that the player is given. */
class ReportStoryTest extends WithSite {
    private static byte[] battle;

    @TempDir
    private Path folder;

    private String id;

    @BeforeAll
    static void play(@TempDir Path scratch) throws IOException {
        BattleOptions options = new BattleOptions(1, 60, 4, 600, 3, Instant.EPOCH);
        battle = Files.readAllBytes(Recorded.write(scratch.resolve("battle.zip"), GroundTruth.of(options)));
    }

    @Test
    void itTellsThePlayersPhasesAndFindingsWithTheirNumbers() throws IOException {
        id = admin.upload(battle);
        JsonNode debrief = visitor.json(at(id) + "/debrief");
        assertThat(debrief.get("phases")).hasSizeGreaterThan(1);
        assertThat(debrief.get("findings")).hasSizeGreaterThan(1);
        List<String> expected = new ArrayList<>(
                List.of("class=\"result\">" + words(debrief, "result"), "Summary", words(debrief, "summary")));
        int number = 0;
        for (JsonNode phase : debrief.get("phases")) {
            int seconds = phase.get("startSeconds").asInt();
            expected.add(++number + "</span> <span>" + words(phase, "title") + "<");
            expected.add(">%d:%02d · ".formatted(seconds / 60, seconds % 60));
            for (JsonNode losses : phase.get("losses")) {
                if (losses.get("deaths").asInt() > 0) {
                    expected.add(words(debrief.at("/sides/" + losses.get("force")), "name") + " lost "
                            + losses.get("deaths") + "<");
                }
            }
            expected.add(words(phase, "summary"));
            phase.get("agenda").forEach(index -> expected.add(words(debrief.at("/agenda/" + index), "summary")));
        }
        for (JsonNode finding : debrief.get("findings")) {
            expected.addAll(List.of(
                    words(finding, "title"), "chapter=" + words(finding, "id") + "&", words(finding, "summary")));
        }
        assertThat(report()).containsSubsequence(expected).contains("On foot", "Deaths", "&amp;incident=");
    }

    @Test
    void itFollowsTheLeadersOrder() throws IOException {
        id = admin.upload(battle);
        JsonNode debrief = visitor.json(at(id) + "/debrief");
        admin.patch(id, "'winningFaction':" + debrief.at("/sides/1/factions/0")).expect(200);
        List<JsonNode> dropped = new ArrayList<>();
        shape(order -> {
            ArrayNode steps = order.withArray("steps");
            ObjectNode phase = (ObjectNode) steps.get(2);
            ObjectNode finding = (ObjectNode) steps.get(steps.size() - 1);
            dropped.addAll(List.of(steps.get(1), steps.get(steps.size() - 2)));
            order.put("missionStatement", "Take <the> hill").put("intent", "By dawn\n# quietly");
            order.putArray("steps")
                    .add(finding.put("title", "Renamed <b>").put("comment", "Ask <why>"))
                    .add(phase);
            order.putArray("actions")
                    .addObject()
                    .put("id", "a")
                    .put("text", "Drill <it>")
                    .put("assignee", "Baker");
        });
        String won = debrief.at("/sides/1/name").asText() + " won.";
        assertThat(report())
                .containsSubsequence(
                        "class=\"result\">" + won,
                        "Take &lt;the&gt; hill",
                        "By dawn",
                        "1</span> <span>Renamed &lt;b&gt;",
                        "Ask &lt;why&gt;",
                        "class=\"map\"",
                        "2</span>",
                        "<span>Phase ",
                        "class=\"map\"",
                        "Drill &lt;it&gt;</td><td>Baker")
                .doesNotContain(dropped.stream()
                        .map(step -> "chapter=" + words(step, "id") + "&")
                        .toList());
        assertThat(visitor.get(at(id) + "/report/markdown").text())
                .containsSubsequence(
                        "**" + won,
                        "## Intent\n\nBy dawn  \n\\# quietly\n",
                        "## 1. Renamed \\<b\\>",
                        "\n> Ask \\<why\\>\n",
                        "## 2. ",
                        "| Drill \\<it\\> | Baker |");
    }

    @Test
    void eachKindOfViewHasItsPicture() throws IOException {
        addSkirmishWith(
                "?t=30&incident=2-35000",
                "?heat=fire.0",
                "?chart=losses",
                "?stats=weapons",
                "?moments=people.0.kills",
                "?squad=WEST%2FAlpha%3B%40SUM(1)&side=WEST",
                "?plan=drawn",
                "?chapter=gone-1&incident=99999999999-1&moments=sides.9.kills&squad=%");
        admin.with("Content-Type", "application/json")
                .send(
                        "PUT",
                        at(id) + "/notes/drawings/p",
                        Game.json("{'shape':'text','colour':'red','points':[[1050,2000]],'text':'<Assault>',"
                                        + "'plan':true,'fromMs':0,'toMs':99000}")
                                .getBytes(UTF_8))
                .expect(204);
        String[] points = report().split("<article>", -1);
        assertThat(points).hasSize(9);
        assertThat(points[0]).contains("Plan: &lt;Assault&gt;");
        assertThat(points[1])
                .contains("Killing shot", "Soldiers at 0:30", "killed Guard")
                .doesNotContain("Assault");
        assertThat(points[2]).contains("Fire, from less to more: BLUFOR<");
        assertThat(points[3]).contains("Losses over time").doesNotContain("class=\"map\"");
        assertThat(points[4]).contains("class=\"map\"", "<td>Rifle</td>");
        assertThat(points[5]).contains("Killing shot");
        assertThat(points[6]).contains("Route", ">Alpha;@SUM(1)</text>").doesNotContain("OPFOR");
        assertThat(points[7]).contains("Plan: &lt;Assault&gt;", "Drawn plan");
        assertThat(points[8]).contains("class=\"map\"").doesNotContain("NaN");
    }

    @Test
    void stepsThatWereSavedBeforeKillsWereHiddenGiveNoneAway() throws IOException {
        addSkirmishWith("?t=30&incident=2-35000", "?moments=people.0.kills");
        assertThat(stepsIn(report())).contains("Иван", "Killing shot");
        admin.patch(id, "'hideKills':true").expect(200);
        String steps = stepsIn(report());
        assertThat(steps).contains("Guard").doesNotContain("Иван", "Killing shot");
        assertThat(steps.substring(steps.lastIndexOf("<article>"))).doesNotContain("Deaths");
    }

    @Test
    void theGroundHasItsCreditAndAHundredStepsShareItsPixels() throws IOException {
        Path map = MapSources.ocapMap(folder.resolve("altis"));
        MapSources.json(
                map.resolve("map.json"),
                "{'worldSize':4096,'imageSize':256,'multiplier':0.0625,'maxZoom':0,'attribution':'A. Maker'}");
        Cli.succeed("maps", "add", map, "--data", data);
        addSkirmishWith(Collections.nCopies(100, "?t=1").toArray(String[]::new));
        String report = report();
        List<BufferedImage> images = new ArrayList<>();
        for (MatchResult image :
                Pattern.compile("base64,([^\"]+)").matcher(report).results().toList()) {
            images.add(ImageIO.read(new ByteArrayInputStream(Base64.getDecoder().decode(image.group(1)))));
        }
        assertThat(images).hasSize(100);
        assertThat(images.stream()
                        .mapToInt(image -> image.getWidth() * image.getHeight())
                        .sum())
                .isBetween(4_000_000, 8_000_000);
        assertThat(report.split("</figure>", -1))
                .filteredOn(figure -> figure.contains("A. Maker"))
                .hasSize(100);
    }

    private void addSkirmishWith(String... views) throws IOException {
        id = admin.upload(Files.readAllBytes(Skirmish.write(folder)));
        shape(order -> {
            ArrayNode steps = order.putArray("steps");
            for (String view : views) {
                ObjectNode step =
                        steps.addObject().put("id", "s" + steps.size()).put("title", "Look");
                step.put("view", view).put("fromMs", 29_000).put("toMs", 37_000);
                step.putArray("box").add(900).add(1900).add(1300).add(2200);
            }
        });
    }

    private void shape(Consumer<ObjectNode> change) throws IOException {
        ObjectNode answer = (ObjectNode) admin.json(at(id) + "/notes/order");
        change.accept(answer.withObject("/order").put("shaped", true));
        admin.with("Content-Type", "application/json")
                .send("PUT", at(id) + "/notes/order", Json.MAPPER.writeValueAsBytes(answer.retain("revision", "order")))
                .expect(200);
    }

    private String report() throws IOException {
        return visitor.get(at(id) + "/report").expect(200).text();
    }

    private static String stepsIn(String report) {
        return report.substring(report.indexOf("<article>"), report.lastIndexOf("</article>"));
    }

    private static String words(JsonNode node, String key) {
        return escape(node.get(key).asText());
    }
}
