package org.hotwash.simulator;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.hotwash.io.json.Json;
import org.hotwash.io.net.WebAddress;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.RecordingId;
import org.hotwash.mission.Update;
import org.hotwash.mission.assembly.Assembler;
import org.hotwash.mission.verdict.Verdicts;
import org.hotwash.recording.PackageReader;
import org.hotwash.recording.PackageVerdicts;
import org.hotwash.recording.PackageWriter;
import org.hotwash.simulator.QuirkyBattle.TrueLoss;
import org.hotwash.simulator.client.BatchEncoder;
import org.hotwash.simulator.client.FeedClient;
import org.hotwash.simulator.client.PacedSender;
import org.hotwash.testing.Eventually;
import org.hotwash.testing.LiveClient;
import org.hotwash.testing.WithSite;
import org.hotwash.testing.Zips;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever the game gets wrong, every screen and export tells what really happened. */
class QuirkyBattleTest extends WithSite {
    private static final List<String> FIGURES =
            List.of("kills", "teamKills", "civilianKills", "vehicleKills", "deaths");

    private final List<TrueLoss> truth = new ArrayList<>();

    /** The seed also picks the size and the frame rate. More seeds: {@code -Dhotwash.seeds=200}. */
    private static BattleOptions optionsOf(long seed) {
        SplittableRandom dice = new SplittableRandom(seed);
        double frameSeconds = List.of(0.5, 1.0, 1.0, 2.0, 5.0).get(dice.nextInt(5));
        return new BattleOptions(
                seed,
                dice.nextInt(30, 90),
                dice.nextInt(2, 10),
                (int) (900 / frameSeconds),
                frameSeconds,
                Instant.EPOCH);
    }

    static LongStream seeds() {
        return LongStream.rangeClosed(1, Long.getLong("hotwash.seeds", 8));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void theVerdictsAreTheTruth(long seed) throws IOException {
        List<Update> updates = new ArrayList<>();
        new QuirkyBattle(optionsOf(seed), truth::add).forEachRemaining(updates::addAll);
        MissionInfo mission = ((Update.Start) updates.get(0)).info();
        Path file = data.resolve("battle");
        try (PackageWriter writer = new PackageWriter(file)) {
            Assembler assembler = new Assembler(writer, Assembler.Numbering.FIRST_PART);
            updates.forEach(assembler::preview);
            for (Update update : updates) {
                assembler.accept(update);
            }
            writer.finish(RecordingId.first(), mission, assembler.finish("", List.of()), assembler.entities());
        }

        try (PackageReader source = PackageReader.open(file)) {
            assertThat(countedLosses(PackageVerdicts.of(source))).containsExactlyInAnyOrderElementsOf(truth);
        }
    }

    @Tag("slow")
    @ParameterizedTest
    @ValueSource(longs = {101, 102})
    void everyScreenAndExportAgreesWithTheTruth(long seed) throws IOException {
        QuirkyBattle battle = new QuirkyBattle(optionsOf(seed), truth::add);
        PacedSender sender = new PacedSender(new FeedClient(WebAddress.parse(server.url()), ""), new BatchEncoder(), 0);
        List<List<Update>> frames = new ArrayList<>();
        battle.forEachRemaining(frames::add);
        List<Update> last = new ArrayList<>(frames.remove(frames.size() - 1));
        Update end = last.remove(last.size() - 1);
        frames.add(last);

        send(sender, frames.subList(0, frames.size() / 4));
        String id = liveId();
        JsonNode live;
        try (LiveClient viewer = admin.watch(id)) {
            viewer.awaitMessage("state");
            send(sender, frames.subList(frames.size() / 4, frames.size()));
            Eventually.until(
                    "the last verdict", () -> verdictsOf(viewer).toString().contains("afterOutcome"));
            live = verdictsOf(viewer);
        }
        sender.send(List.of(end));
        awaitReady(id);

        JsonNode verdicts = unzipped(
                visitor.get(at(id) + "/package/verdicts.json.gz").expect(200).body());
        assertThat(countedLosses(Json.MAPPER.treeToValue(verdicts, Verdicts.class)))
                .containsExactlyInAnyOrderElementsOf(truth);
        assertThat(live).isEqualTo(verdicts);
        Path download = Files.write(
                data.resolve("download"), visitor.get(at(id) + "/download").body());
        assertThat(unzipped(Zips.read(download).get("verdicts.json.gz"))).isEqualTo(verdicts);

        JsonNode debrief = visitor.json(at(id) + "/debrief");
        checkDebrief(debrief);
        checkLibrary(visitor.json(at(id)), debrief);
        checkExports(id, debrief);
        checkHistory(debrief);
    }

    private static void send(PacedSender sender, List<List<Update>> frames) throws IOException {
        sender.send(frames.get(0));
        for (int from = 1; from < frames.size(); from += 20) {
            sender.send(frames.subList(from, Math.min(frames.size(), from + 20)).stream()
                    .flatMap(List::stream)
                    .toList());
        }
    }

    private void checkDebrief(JsonNode debrief) {
        assertThat(debrief.get("kills")
                        .valueStream()
                        .map(kill -> List.of(
                                kill.at("/victim/entity").asText(),
                                kill.get("cause").asText(),
                                kill.at("/attacker/entity").asText())))
                .containsExactlyInAnyOrderElementsOf(truth.stream()
                        .map(loss -> List.of(
                                "" + loss.victim(),
                                loss.cause().name().toLowerCase(Locale.ROOT),
                                Objects.toString(loss.attacker(), "")))
                        .toList());
        JsonNode sides = debrief.get("sides");
        assertThat(sides.findValuesAsText("name"))
                .containsExactly("US Army", "Soviet Army", "Mutineers", "Partisans", "Civilian");
        assertThat(debrief.get("allies")).hasToString("[[\"WEST\",\"GUER\"]]");
        for (JsonNode side : sides) {
            assertThat(side.get("deathsBy")
                            .valueStream()
                            .mapToInt(JsonNode::asInt)
                            .sum())
                    .isEqualTo(side.get("deaths").asInt());
        }
        Map.of("kills", "enemy", "teamKills", "friendly", "civilianKills", "civilian")
                .forEach((figure, cause) -> assertThat(sum(sides, "/" + figure))
                        .isEqualTo(sum(sides, "/deathsBy/" + cause))
                        .isPositive());
        FIGURES.forEach(
                figure -> assertThat(sum(debrief.get("squads"), "/" + figure)).isEqualTo(sum(sides, "/" + figure)));
        assertThat(debrief.get("squads").findValuesAsText("name")).noneMatch(name -> name.startsWith("Wounded"));
        assertThat(debrief.get("players").findValuesAsText("name"))
                .doesNotHaveDuplicates()
                .doesNotContain("Zeus", "Error: No unit");
        assertThat(debrief.get("players"))
                .allMatch(player -> player.get("secondsAlive").asInt() <= 900);
    }

    private static void checkLibrary(JsonNode recording, JsonNode debrief) {
        assertThat(recording.get("kills").asInt()).isEqualTo(sum(debrief.get("sides"), "/kills"));
        assertThat(recording.get("players").asInt())
                .isEqualTo(debrief.get("players").size());
        for (String key : List.of("side", "players", "units", "kills", "deaths")) {
            assertThat(column(recording.get("sides"), key)).isEqualTo(column(debrief.get("sides"), key));
        }
    }

    private void checkExports(String id, JsonNode debrief) throws IOException {
        JsonNode kills = debrief.get("kills");
        assertThat(csv(id, "kills").get("cause")).isEqualTo(column(kills, "cause"));
        for (String table : List.of("people", "sides")) {
            Map<String, List<String>> columns = csv(id, table);
            for (String figure : FIGURES) {
                assertThat(columns.get(figure.replace("K", "_k")))
                        .isEqualTo(column(debrief.get(table.equals("people") ? "players" : table), figure));
            }
        }
        assertThat(visitor.json(at(id) + "/export/geojson").findValuesAsText("cause"))
                .isEqualTo(column(kills, "cause"));
        assertThat(visitor.get(at(id) + "/export/acmi")
                        .expect(200)
                        .text()
                        .lines()
                        .filter(line -> line.contains("Event=Message")))
                .hasSize(kills.size());
        String report =
                visitor.get(at(id) + "/report/markdown").expect(200).text().replaceAll(" +", " ");
        for (JsonNode side : debrief.get("sides")) {
            assertThat(report)
                    .contains(Stream.of(
                                    "name",
                                    "players",
                                    "units",
                                    "kills",
                                    "deaths",
                                    "teamKills",
                                    "civilianKills",
                                    "vehicleKills",
                                    "vehiclesLost")
                            .map(key -> side.get(key).asText())
                            .collect(Collectors.joining(" | ")));
        }
    }

    private void checkHistory(JsonNode debrief) throws IOException {
        JsonNode players = debrief.get("players");
        Eventually.until(
                "the history",
                () -> visitor.json("/api/players?limit=200").get("items").size() == players.size());
        JsonNode history = visitor.json("/api/players?limit=200").get("items");
        for (String figure : FIGURES) {
            assertThat(history.findValues(figure).stream()
                            .mapToInt(JsonNode::asInt)
                            .sum())
                    .as(figure)
                    .isEqualTo(sum(players, "/" + figure));
        }
    }

    private Map<String, List<String>> csv(String id, String table) throws IOException {
        Map<String, List<String>> columns = new HashMap<>();
        List<String[]> rows = visitor.get(at(id) + "/export/csv?table=" + table)
                .expect(200)
                .text()
                .strip()
                .lines()
                .map(line -> line.replace("\uFEFF", "").split(",(?=([^\"]*\"[^\"]*\")*[^\"]*$)", -1))
                .toList();
        for (int i = 0; i < rows.get(0).length; i++) {
            int index = i;
            columns.put(
                    rows.get(0)[i], rows.stream().skip(1).map(row -> row[index]).toList());
        }
        return columns;
    }

    private static List<TrueLoss> countedLosses(Verdicts verdicts) {
        return verdicts.losses().stream()
                .filter(loss -> loss.debit() != null)
                .map(loss -> new TrueLoss(
                        loss.ms(),
                        loss.victim().entity(),
                        loss.cause(),
                        loss.attacker() == null ? null : loss.attacker().entity(),
                        loss.weapon(),
                        loss.range()))
                .toList();
    }

    /** As a viewer puts them together from the stream. */
    private static JsonNode verdictsOf(LiveClient viewer) {
        ObjectNode whole = Json.MAPPER.createObjectNode();
        Map<Integer, JsonNode> entities = new TreeMap<>();
        List<JsonNode> losses = new ArrayList<>();
        for (JsonNode message : viewer.messages) {
            if (message.get("verdicts") instanceof ObjectNode news) {
                if (message.get("type").asText().equals("state")) {
                    entities.clear();
                }
                news.get("entities")
                        .forEach(entity -> entities.put(entity.get("id").asInt(), entity));
                losses.subList(news.path("lossesFrom").asInt(), losses.size()).clear();
                news.get("losses").forEach(losses::add);
                whole.setAll(news);
            }
        }
        entities.values().removeIf(entity -> entity.get("spells").isEmpty());
        whole.putArray("entities").addAll(entities.values());
        whole.putArray("losses").addAll(losses);
        return whole.without("lossesFrom");
    }

    private static JsonNode unzipped(byte[] gzipped) throws IOException {
        return Json.MAPPER.readTree(Zips.gunzip(gzipped));
    }

    private static List<String> column(JsonNode rows, String key) {
        return rows.valueStream().map(row -> row.path(key).asText()).toList();
    }

    private static int sum(JsonNode rows, String pointer) {
        return rows.valueStream().mapToInt(row -> row.at(pointer).asInt()).sum();
    }
}
