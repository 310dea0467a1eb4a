package org.hotwash.harness.reforger;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hotwash.harness.enforce.Program;
import org.hotwash.harness.enforce.run.Vec;
import org.hotwash.io.json.Json;
import org.hotwash.mission.Faction;
import org.hotwash.mission.Side;
import org.hotwash.simulator.BattleOptions;
import org.hotwash.testing.Recorded;
import org.hotwash.testing.TestServer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a real Hotwash, and a profile folder from which stand-in games record to it. */
@Tag("slow")
abstract class WithReforgerGame {
    static final Program ADDON = Addon.compile(Addon.sources());
    static final Instant EVENING = Instant.parse("2026-03-07T18:00:00Z");
    static final Vec HERE = new Vec(1000, 20, 2000);

    @TempDir
    Path folder;

    Program addon = ADDON;
    TestServer server;
    ProfileFolder profile;
    ReforgerGame game;

    @BeforeEach
    void startHotwash() throws IOException {
        server = new TestServer(folder.resolve("data"));
        profile = new ProfileFolder(folder.resolve("profile"));
    }

    @AfterEach
    void stopHotwash() throws IOException {
        server.close();
    }

    /** A game that has not started. Settings are members of a JSON object, with single quotes for double. */
    ReforgerGame load(String... settings) throws IOException {
        String members = Stream.of(settings).map(", "::concat).collect(Collectors.joining());
        profile.withSettings(("{'receiverUrl': '" + server.url() + "'" + members + "}").replace('\'', '"'));
        return loadAsConfigured();
    }

    /** Leaves the profile as it is. */
    ReforgerGame loadAsConfigured() {
        game = new ReforgerGame(addon, profile, server.url(), 100);
        return game;
    }

    ReforgerBattle stage(BattleOptions options, String... settings) throws IOException {
        return new ReforgerBattle(load(with(settings, "'recordChat': true")), options, Integer.MAX_VALUE);
    }

    /** Starts a game with two factions and nothing in the world. */
    void start(String... settings) throws IOException {
        load(settings);
        game.factions.add(new Faction("US", "US Army", "#2F6FDE", Side.WEST));
        game.factions.add(new Faction("USSR", "Soviet Army", "#D23B32", Side.EAST));
        game.start();
    }

    /** Starts a game that records at once, with nobody connected. */
    void record(String... settings) throws IOException {
        start(with(settings, "'minPlayerCount': 0"));
        game.run(0.5);
    }

    private static String[] with(String[] settings, String another) {
        return Stream.concat(Stream.of(settings), Stream.of(another)).toArray(String[]::new);
    }

    boolean isRecording() {
        return (Boolean) game.api("IsRecording");
    }

    /** Connects a player whose UID is the name after {@code uid-}, and gives them a soldier. */
    Soldier player(String name, int east) {
        Soldier soldier = soldier("Unnamed", east);
        game.lobby.control(game.lobby.join(name, "uid-" + name), soldier);
        return soldier;
    }

    /** So many metres east of {@link #HERE}. */
    Soldier soldier(String name, int east) {
        return game.spawn(new Soldier(game, name, "US", HERE.plus(new Vec(east, 0, 0))));
    }

    /** Shoots someone in the chest. */
    void wound(Soldier shooter, String weapon, GameEntity victim) {
        GameEntity bullet = game.combat.shoot(
                shooter,
                game.combat.weapon(weapon, "WT_RIFLE"),
                shooter.origin,
                victim.origin,
                ReforgerCombat.Report.MUZZLE);
        game.combat.damage(victim, "KINETIC", shooter, bullet, "ECharacterHitZoneGroup.UPPERTORSO");
    }

    /** The diagnostics that the addon posts when an admin asks for them. */
    JsonNode report() throws IOException {
        game.rcon("hotwash report");
        game.run(1);
        return Json.MAPPER.readTree(
                game.network.reports.get(game.network.reports.size() - 1).body());
    }

    GameVehicle vehicle(String name, String kind) {
        return game.spawn(new GameVehicle(game, name, kind, "US", HERE));
    }

    Recorded finish() throws IOException {
        game.run(1);
        game.endMission("");
        return delivered(1).get(0);
    }

    /** Runs the game until it has nothing left to send, and gives the packages. */
    List<Recorded> delivered(int count) throws IOException {
        drain();
        return server.awaitPackages(count);
    }

    void drain() {
        game.run(0.1);
        for (int second = 0; second < 600 && !profile.spoolFiles().isEmpty(); second++) {
            game.run(1);
        }
        game.run(1);
    }
}
