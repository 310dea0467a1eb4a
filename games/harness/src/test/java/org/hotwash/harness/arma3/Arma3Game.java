package org.hotwash.harness.arma3;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.hotwash.harness.sqf.Code;
import org.hotwash.harness.sqf.Commands;
import org.hotwash.harness.sqf.Config;
import org.hotwash.harness.sqf.SqfArray;
import org.hotwash.harness.sqf.SqfInterpreter;

/** One mission on a stand-in server, which runs the scripts out of the built PBO. */
public final class Arma3Game {
    private static final Set<String> EVENTS = Set.of(
            "EachFrame",
            "EntityKilled",
            "PlayerConnected",
            "PlayerDisconnected",
            "MarkerCreated",
            "MarkerUpdated",
            "MarkerDeleted",
            "Ended",
            "MPEnded");

    /** The game's {@code time} in its first frame after the briefing. */
    private static final double FIRST_FRAME_SECONDS = 0.021;

    final SqfInterpreter machine = new SqfInterpreter();
    final GameConfig config = new GameConfig();
    final GameObjects world = new GameObjects(machine.commands);
    final Arma3Terrain ground = new Arma3Terrain(machine.commands, config.root);
    final MapMarkers board = new MapMarkers(this);
    final Arma3Combat combat = new Arma3Combat(this);
    final EventHandlers handlers = new EventHandlers();
    final List<String> log = new ArrayList<>();
    final Config description = Config.parse("class Header { gameType = \"Coop\"; };");

    boolean isServer = true;
    boolean isMultiplayer = true;
    String serverName = "Stand-in";
    String title = "Test";
    int uptimeSeconds = 100;

    private final Pbo addon;
    private float time;
    private long ms = -1;
    private long commandsBeforeFrame;

    private record StructuredText(String text) {}

    /** The extension is what answers {@code callExtension}. */
    Arma3Game(Pbo addon, UnaryOperator<String> extension) {
        this.addon = addon;
        Commands commands = machine.commands;
        commands.binary(
                "callExtension",
                String.class,
                String.class,
                (name, request) -> name.equals("hotwash") ? extension.apply(request) : "");
        commands.unary("addMissionEventHandler", SqfArray.class, handler -> handlers.add(handler, EVENTS));
        commands.unary("text", String.class, StructuredText::new);
        commands.action("diag_log", StructuredText.class, line -> log.add(line.text()));
        commands.nular("isServer", () -> isServer);
        commands.nular("isMultiplayer", () -> isMultiplayer);
        commands.nular("serverName", () -> serverName);
        installMission(commands);
        installClock(commands);
    }

    private void installMission(Commands commands) {
        Config.install(commands);
        commands.nular("configFile", () -> config.root);
        commands.nular("missionConfigFile", () -> description);
        commands.unary("getMissionConfigValue", SqfArray.class, wanted -> {
            String value = description.get(wanted.string(0)).text();
            return value.isEmpty() ? wanted.get(1) : value;
        });
        commands.nular("briefingName", () -> title);
        commands.nular("missionName", () -> "co10_test");
        commands.nular("worldName", () -> "Altis");
    }

    private void installClock(Commands commands) {
        commands.nular("time", () -> time);
        commands.nular("date", () -> List.of(2035, 6, 24, 5, 30));
        commands.nular("dayTime", () -> 5.5);
        commands.nular("timeMultiplier", () -> 1.5);
        // A command takes a microsecond, and the clock counts whole milliseconds.
        commands.nular("diag_tickTime", () -> uptimeSeconds + (ms + Math.floorDiv(commandsInFrame(), 1000)) / 1000.0);
        commands.nular("diag_fps", () -> 47.6);
    }

    /** Compiles the addon's {@code CfgFunctions} and runs those marked {@code preInit}. The briefing follows. */
    void load() {
        List<Code> early = new ArrayList<>();
        for (Config tag : Config.parse(addon.files().get("config.cpp"))
                .get("CfgFunctions")
                .classes()) {
            for (Config category : tag.classes()) {
                for (Config function : category.classes()) {
                    String file = category.get("file").text() + "\\fn_" + function.name() + ".sqf";
                    Code code = machine.compile(file, addon.source(file));
                    machine.setGlobal(tag.name() + "_fnc_" + function.name(), code);
                    if (function.get("preInit").number() == 1) {
                        early.add(code);
                    }
                }
            }
        }
        early.forEach(code -> machine.execute(code, Map.of("_this", List.of("preInit"))));
        raise("EachFrame");
    }

    /** Runs SQF as a mission's script does. */
    public Object execute(String script) {
        return machine.execute(script);
    }

    void raise(String event, Object... arguments) {
        handlers.raise(machine, event, arguments);
    }

    /** Runs one of the game's frames, so many milliseconds after its first, unless that time has passed. */
    void advanceTo(long target) {
        if (target > ms) {
            ms = target;
            commandsBeforeFrame = machine.commands.executed();
            time = (float) (FIRST_FRAME_SECONDS + ms / 1000.0);
            raise("EachFrame");
        }
    }

    long commandsInFrame() {
        return machine.commands.executed() - commandsBeforeFrame;
    }

    /** Runs on to the next whole second, so many times. The first time gives frame 0. */
    void run(int seconds) {
        for (int i = 0; i < seconds; i++) {
            advanceTo((Math.floorDiv(ms, 1000) + 1) * 1000);
        }
    }

    void connect(String name, String uid, boolean arrives) {
        raise(arrives ? "PlayerConnected" : "PlayerDisconnected", 1.5e9, uid, name, ms >= 0, 3, "1500000000");
    }

    /** As a trigger or {@code endMission} does, after which the server leaves the mission. */
    void end(String ending) {
        raise("Ended", ending);
        raise("EachFrame");
        raise("MPEnded");
    }
}
