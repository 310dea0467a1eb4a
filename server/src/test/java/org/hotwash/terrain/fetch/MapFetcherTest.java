package org.hotwash.terrain.fetch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.hotwash.terrain.fetch.MapHosts.MARKS;
import static org.hotwash.terrain.fetch.MapHosts.TILES;
import static org.hotwash.terrain.ground.GroundSources.SLOPE;

import java.awt.geom.Point2D;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.hotwash.io.bytes.Gzip;
import org.hotwash.io.net.WebAddress;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.Position;
import org.hotwash.terrain.BaseMap;
import org.hotwash.terrain.Bounds;
import org.hotwash.terrain.GridSystem;
import org.hotwash.terrain.PlaceName;
import org.hotwash.terrain.Terrain;
import org.hotwash.terrain.atlas.Atlas;
import org.hotwash.terrain.fetch.FetchStatus.State;
import org.hotwash.terrain.fetch.StandInHost.Reply;
import org.hotwash.terrain.ground.GroundSources;
import org.hotwash.terrain.imagery.Marks;
import org.hotwash.testing.Cli;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Fetching from stand-ins of each kind of host. Each step has a new fetcher, as after a restart. */
class MapFetcherTest implements Played {
    private static final MapClient.Pace HASTY =
            new MapClient.Pace(Duration.ZERO, Duration.ofMillis(1), Duration.ofMinutes(2));

    @TempDir
    Path data;

    private final List<World> worlds = new ArrayList<>();
    private final Map<String, List<Point2D>> tracks = new HashMap<>();
    private StandInHost host;
    private StandInHost second;
    private List<String> sources;
    private Atlas atlas;

    @BeforeEach
    void start() throws IOException {
        host = new StandInHost();
        second = new StandInHost();
        sources = List.of(host.url());
        atlas = new Atlas(data.resolve("maps"));
    }

    @AfterEach
    void stop() {
        host.close();
        second.close();
    }

    @Override
    public List<World> worlds() {
        return worlds;
    }

    @Override
    public void addTracks(String recording, Coverage coverage) {
        coverage.add(tracks.get(recording).stream().map(at -> Position.ofMetres(at.getX(), at.getY(), 0)));
    }

    private static MissionInfo on(String world) {
        return new MissionInfo("", "", world, "", "", "", "", 1, Instant.EPOCH, List.of());
    }

    private void play(String world, List<Point2D> way) {
        String id = "r" + tracks.size();
        tracks.put(id, way);
        worlds.add(new World(on(world), List.of(id)));
    }

    private void play(String world, double east, double north) {
        play(world, List.of(new Point2D.Double(east, north)));
    }

    private MapFetcher fetcher() {
        Sources named = new Sources(sources.stream().map(WebAddress::parse).toList());
        return new MapFetcher(data.resolve("maps"), atlas, named, this, HASTY);
    }

    private FetchStatus fetch(String world, String name) throws IOException {
        try (MapFetcher fetcher = fetcher()) {
            return fetcher.fetchNow(world, "", name, share -> {});
        }
    }

    private BaseMap fetched(String world) throws IOException {
        FetchStatus status = fetch(world, "");
        assertThat(status.state()).as(status.problem()).isEqualTo(State.DONE);
        return atlas.mapsOf(on(world)).get(0);
    }

    private String problem(String world) throws IOException {
        FetchStatus status = fetch(world, "");
        assertThat(status.state()).isEqualTo(State.FAILED);
        return status.problem();
    }

    /** What a server does by itself. Gives the requests that this cost the host. */
    private List<String> idle(boolean automatic) throws IOException {
        host.asked.clear();
        try (MapFetcher fetcher = fetcher()) {
            fetcher.setAutomatic(automatic);
            fetcher.begin(() -> true);
            for (int round = 0; fetcher.workOnce(); round++) {
                assertThat(round).isLessThan(10);
            }
        }
        return host.paths(".*");
    }

    private Terrain groundOf(String world) throws IOException {
        return atlas.terrains().read(atlas.heightsOf(on(world)).orElseThrow());
    }

    private static void assertSlope(Terrain ground) {
        assertThat(ground.heights().at(300, 1_500)).isCloseTo(SLOPE.applyAsDouble(300, 1_500), within(0.3));
    }

    @Test
    void gameMapStorageGivesTilesTownsTheGridAndItsCredit() throws IOException {
        MapHosts.gameMapStorage(host, 2, "napf");
        BaseMap map = fetched("Napf");
        host.close();

        MARKS.assertFound(map, 2, Marks.RADIUS);
        assertThat(map.info().name()).isEqualTo("The napf");
        assertThat(map.info().attribution()).isEqualTo("© Bohemia Interactive, A. Maker");
        assertThat(map.places()).containsExactly(new PlaceName("Lenz", "town", 700, 900));
        assertThat(atlas.gridOf(on("napf"))).contains(new GridSystem(0, 2_000, true));
        assertThat(host.paths(".*")).doesNotHaveDuplicates().noneMatch(path -> path.endsWith(".svg"));
        assertThat(host.asked)
                .allMatch(asked -> asked.headers().getFirst("User-Agent").matches("Hotwash/\\d.*"));
    }

    @Test
    void ocap2sFoldersGiveTiles() throws IOException {
        MapHosts.ocapFolder(host, "/isle", 1);
        BaseMap map = fetched("isle");
        MARKS.assertFound(map, 1, Marks.RADIUS);
        assertThat(map.info().attribution()).isEqualTo("A. Mapper");
        assertThat(atlas.gridOf(on("isle"))).isEmpty();
    }

    @Test
    void anOcap2SiteIsKnownThoughItAnswersEveryPathWithAPage() throws IOException {
        MapHosts.ocapSite(host, "Isle");
        MARKS.assertFound(fetched("isle"), 0, Marks.RADIUS);
        assertThat(fetch("nowhere", "").state()).isEqualTo(State.MISSED);
    }

    @Test
    void ocap2sArchivesGivePicturesAndGroundByRanges() throws IOException {
        MapHosts.ocapArchives(host, "isle");
        BaseMap map = fetched("isle");

        MARKS.assertFound(map, 1, Marks.RADIUS);
        assertThat(map.places()).extracting(PlaceName::name).containsExactly("Anse");
        Terrain ground = groundOf("isle");
        assertSlope(ground);
        assertThat(ground.features().buildings()).hasSize(1);
        assertThat(ground.features().roads()).isNotEmpty();
        assertThat(host.paths(".*hillshade.*")).isEmpty();
        assertThat(host.asked)
                .filteredOn(asked -> asked.path().endsWith(".pmtiles"))
                .allMatch(asked -> asked.headers().containsKey("Range"));
    }

    @Test
    void ocap2sPublicHostsHaveOnlyArma3AndAreCreditedWhereAMapNamesNobody() throws IOException {
        MapHosts.ocapArchives(host, "isle");
        MapClient client = new MapClient(List.of(WebAddress.parse(host.url())), HASTY, data, new HashMap<>(), () -> {});
        Source ocap2 = new OcapHost(client, host.url(), data, true);

        assertThat(ocap2.list(Source.REFORGER)).contains(List.of());
        assertThat(ocap2.offer(Source.ARMA3, "nowhere")).isEmpty();
        assertThat(host.paths(".*")).containsExactly("/nowhere/map.json");
        assertThat(ocap2.offer(Source.ARMA3, "isle").orElseThrow().about().credit())
                .startsWith("OCAP2");
    }

    @Test
    void theReforgerIndexGivesHeightsFirstAndItsPictureResumes() throws IOException {
        byte[] picture = MapHosts.reforgerIndex(host);
        AtomicBoolean breaks = new AtomicBoolean(true);
        host.on(".*full.png", path -> breaks.get() ? new Reply(200, Map.of(), picture, picture.length / 2) : null);
        assertThat(problem("arland")).startsWith(host.name() + " broke off");
        assertSlope(groundOf("arland"));

        breaks.set(false);
        host.asked.clear();
        BaseMap map = fetched("arland");
        MARKS.assertFound(map, 1, Marks.RADIUS);
        assertThat(map.info().attribution()).contains("GeNeFRAG");
        assertThat(host.paths(".*height.*")).isEmpty();
        assertThat(host.asked)
                .filteredOn(asked -> asked.path().endsWith("full.png"))
                .singleElement()
                .matches(asked -> asked.headers().getFirst("Range").matches("bytes=[1-9]\\d*-"));
    }

    @Test
    void partsOfSeveralSourcesCombineAndWhatAnAdminAddsJoinsThem() throws IOException {
        MapHosts.gameMapStorage(host, 0, "isle");
        MapHosts.ocapArchives(second, "isle");
        sources = List.of(host.url(), second.url());
        assertThat(fetch("isle", "").found())
                .extracting(found -> found.host() + found.parts())
                .containsExactly(
                        host.name() + "[imagery, places, grid]", second.name() + "[heights, roads, buildings]");
        assertThat(second.paths(".*satellite.*")).isEmpty();

        Cli.succeed(
                "maps",
                "add",
                Files.writeString(data.resolve("meta.json"), GroundSources.meta("isle", 0, 100)),
                "--data",
                data);
        assertThat(atlas.mapsOf(on("isle")).get(0).info().attribution()).isEqualTo("© Bohemia Interactive, A. Maker");

        Path heights = Files.writeString(data.resolve("isle.asc"), GroundSources.ascii((east, north) -> 77));
        Cli.succeed("maps", "add", heights, "--data", data);
        fetch("isle", "isle");
        assertThat(groundOf("isle").heights().at(300, 300)).isEqualTo(77);
        Terrain.About drawn = atlas.terrainOf(atlas.mapsOf(on("isle")).get(1)).orElseThrow();
        assertThat(drawn.has(Terrain.Part.BUILDINGS)).isTrue();
    }

    @Test
    void aSourceThatIsDownDoesNotHoldUpTheNext() throws IOException {
        host.on(".*", path -> Reply.status(503, Map.of()));
        MapHosts.ocapFolder(second, "/isle", 0);
        sources = List.of(host.url(), second.url());
        FetchStatus status = fetch("isle", "");
        assertThat(status.state()).isEqualTo(State.DONE);
        assertThat(status.problem()).isEqualTo(host.name() + " answered with status 503");
    }

    @Test
    void noHostIsAskedBeforeAnAdminAsksAndAMissIsRemembered() throws IOException {
        MapHosts.gameMapStorage(host, 0, "isle");
        play("isle", 500, 500);
        play("nowhere", 500, 500);
        assertThat(idle(false)).isEmpty();

        assertThat(idle(true)).doesNotHaveDuplicates();
        assertThat(atlas.hasMap(on("isle"))).isTrue();
        assertThat(fetcher().entries())
                .extracting(entry -> entry.world() + " " + entry.status().state())
                .containsExactlyInAnyOrder("isle DONE", "nowhere MISSED");
        play("nowhere", 900, 900);
        assertThat(idle(true)).isEmpty();

        MapHosts.gameMapStorage(host, 0, "nowhere");
        assertThat(fetched("nowhere").info().name()).isEqualTo("The nowhere");
    }

    @Test
    void coveredGroundComesFirstAndLaterRecordingsAddTheirs() throws IOException {
        MapHosts.gameMapStorage(host, 5, "isle");
        play("isle", 200, 200);
        fetched("isle");
        // Of the 1,024 finest tiles, those around 200, 200 are in columns 3 and 4 and near row 28.
        String finest = ".*/9/5/.*";
        assertThat(host.paths(finest)).isNotEmpty().allMatch(path -> path.matches(".*/5/[34]/2[789].png"));
        List<String> tiles = host.paths(TILES);
        assertThat(tiles.indexOf(host.paths(finest).get(0))).isLessThan(tiles.indexOf("/data/1/maps/7/9/2/3/0.png"));

        play("isle", 210, 210);
        assertThat(idle(false)).isEmpty();
        play("isle", 1_800, 1_800);
        assertThat(idle(false)).doesNotContainAnyElementsOf(tiles);
        assertThat(host.paths(finest)).isNotEmpty().allMatch(path -> path.matches(".*/5/2[89]/[234].png"));

        fetcher().stop("isle", "");
        play("isle", 200, 1_800);
        assertThat(idle(true)).isEmpty();
        assertThat(atlas.hasMap(on("isle"))).isTrue();
    }

    @Test
    void aBusyHostIsAskedAgainButNotWithinThePauseThatItNames() throws IOException {
        MapHosts.ocapFolder(host, "/isle", 1);
        AtomicInteger count = new AtomicInteger();
        host.on(TILES, path -> switch (count.incrementAndGet()) {
            case 1 -> Reply.status(429, Map.of());
            case 4 -> Reply.status(429, Map.of("Retry-After", "3600"));
            default -> null;
        });
        FetchStatus status = fetch("isle", "");
        assertThat(status.problem()).startsWith(host.name() + " has asked for a pause until");
        assertThat(status.retryAt()).isAfter(Instant.now().plus(Duration.ofMinutes(50)));
        assertThat(host.paths(TILES)).hasSize(4).startsWith("/isle/0/0/0.png", "/isle/0/0/0.png");

        assertThat(idle(true)).isEmpty();
        assertThat(problem("altis")).contains("has asked for a pause");
        assertThat(host.asked).isEmpty();
    }

    @Test
    void aFetchThatFailedResumesWithTheTilesThatItLacks() throws IOException {
        MapHosts.gameMapStorage(host, 3, "isle");
        AtomicBoolean isDown = new AtomicBoolean(true);
        host.on(".*/3/6/\\d.png", path -> isDown.get() ? Reply.status(500, Map.of()) : null);
        assertThat(problem("isle")).isEqualTo(host.name() + " answered with status 500");
        List<String> came = host.paths(".*/3/[0-4]/\\d.png");
        assertThat(atlas.mapsOf(on("isle")).get(0).info().pyramid().maxZoom())
                .as("what has come is shown")
                .isEqualTo(3);
        assertThat(idle(false)).as("it waits before it tries again").isEmpty();

        isDown.set(false);
        MARKS.assertFound(fetched("isle"), 3, Marks.RADIUS);
        assertThat(host.paths(TILES)).allMatch(path -> path.contains("/9/3/")).doesNotContainAnyElementsOf(came);
    }

    @ParameterizedTest
    @CsvSource({
        "napf_a3, napf",
        "tem_chamw, tem_cham",
        "Chernarus, cup_chernarus_a3",
        "chernarus_summer, chernarus",
        "enoch, livonia enoch"
    })
    void aWorldIsFoundByTheNameThatItsHostHas(String world, String hosted) throws IOException {
        MapHosts.gameMapStorage(host, 0, "altis", hosted);
        play(world, 500, 500);
        assertThat(fetched(world).info().name()).isEqualTo("The " + hosted.replaceFirst(" .*", ""));
    }

    @ParameterizedTest
    @CsvSource({"napf_a3, napf", "tem_chamw, tem_cham"})
    void aHostWithoutAListIsAskedForAFewLikelyNames(String world, String hosted) throws IOException {
        MapHosts.ocapFolder(host, "/" + hosted, 0);
        fetched(world);
        assertThat(host.paths(".*map.json")).hasSizeLessThan(10).doesNotHaveDuplicates();
    }

    @Test
    void whereItIsUnsureTheAdminChooses() throws IOException {
        MapHosts.gameMapStorage(host, 0, "altis", "ruha_north", "tem_ruha");
        play("ruha", 500, 500);
        FetchStatus status = fetch("ruha", "");
        assertThat(status.state()).isEqualTo(State.UNSURE);
        assertThat(status.candidates())
                .allMatch(candidate -> candidate.box().contains(500, 500))
                .extracting(FetchStatus.Candidate::name)
                .containsExactlyInAnyOrder("ruha_north", "tem_ruha");
        assertThat(fetcher().picture("ruha", "", 1)).isPresent();
        assertThat(atlas.hasMap(on("ruha"))).isFalse();

        fetch("ruha", "ruha_north");
        fetch("ruha", "tem_ruha");
        assertThat(atlas.mapsOf(on("ruha")))
                .extracting(map -> map.info().name())
                .containsExactly("The tem_ruha");
    }

    @Test
    void aCloseNameIsOnlyACandidateIfTheTracksLieOffIt() throws IOException {
        MapHosts.gameMapStorage(host, 0, "napf");
        play("napf_a3", 9_000, 9_000);
        assertThat(fetch("napf_a3", "").candidates())
                .extracting(FetchStatus.Candidate::bounds)
                .containsExactly(Bounds.square(2_000));
    }

    @Test
    void whatASourceSendsIsBounded() throws IOException {
        MapHosts.ocapFolder(host, "/isle", 0);
        host.on("/isle/0/0/0.png", Reply.of(new byte[(4 << 20) + 1]));
        assertThat(problem("isle")).isEqualTo(host.name() + " sent more than the limit of 4 MB");

        byte[] packed = Gzip.of(new byte[9 << 20]);
        host.on("/isle/map.json", new Reply(200, Map.of("Content-Encoding", "gzip"), packed, packed.length));
        assertThat(problem("isle")).contains("cannot be unpacked");

        host.on("/isle/map.json", Reply.status(302, Map.of("Location", "map.json")));
        assertThat(problem("isle")).contains("redirects more than 5 times");

        host.on("/isle/map.json", Reply.json("{'worldSize':1e12}"));
        assertThat(problem("isle")).startsWith(host.name());
        assertThat(atlas.imagery().all()).isEmpty();
    }

    @Test
    void aSourceCannotSendTheServerIntoItsOwnNetwork() throws IOException {
        MapHosts.ocapFolder(host, "/isle", 0);
        host.on(TILES, path -> Reply.status(302, Map.of("Location", second.url() + "/private")));
        assertThat(problem("isle")).contains("neither in HOTWASH_MAP_SOURCES nor a public HTTPS host");
        host.on(TILES, path -> Reply.status(302, Map.of("Location", "https://" + second.name())));
        assertThat(problem("isle")).contains("neither in HOTWASH_MAP_SOURCES nor a public HTTPS host");
        assertThat(second.asked).isEmpty();
    }

    @Test
    void anAnswerThatMakesNoSenseIsNotAskedForInEveryRound() throws IOException {
        host.on(
                MapIndex.PATH,
                Reply.json("{'maps':[{'world':'isle','info':{'kind':'imagery','bounds':[0,0,9,9],'pyramid':{}}}]}"));
        assertThat(problem("isle")).startsWith(host.name());
        assertThat(idle(false)).isEmpty();
    }
}
