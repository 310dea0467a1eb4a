package org.hotwash.harness.arma3;

import java.util.ArrayList;
import java.util.HashSet;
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

    /** The game's {@code time} in its first frame after the briefing. */
    private static final double FIRST_FRAME_SECONDS = 0.021;

    /** Enough for any sample, and few enough to tell of work that never ends. */
    private static final int MOST_FRAMES_OF_WORK = 500;

    /** What the mod uses of the game's own function library. Tests fill {@code tickets} and {@code tasks}. */
    private static final String LIBRARY = """
            tickets = createHashMap;
            tasks = createHashMap;
            BIS_fnc_respawnTickets = { tickets getOrDefault [str (_this select 0), -1] };
            BIS_fnc_tasksUnit = { keys tasks select { side group _this in (tasks get _x select 0) } };
            BIS_fnc_taskExists = { _this in tasks };
            BIS_fnc_taskState = { tasks get _this select 1 };
            BIS_fnc_taskDescription = { tasks get _this select 2 };
            BIS_fnc_taskDestination = { tasks get _this select 3 };
            """;

    final GameConfig config = new GameConfig();
    final Network network = new Network(this);
    final GameObjects world = new GameObjects(network);
    final MapMarkers board = new MapMarkers(this);
    final Arma3Combat combat = new Arma3Combat(this);
    final Machine host = new Machine(this, Machine.SERVER, false);
    final SqfInterpreter machine = host.scripts;
    final Arma3Terrain ground = new Arma3Terrain(machine.commands, config.root);
    /** The pairs of sides in which the first is a friend of the second. */
    final Set<List<GameObject.Side>> friends = new HashSet<>();

    final List<String> log = new ArrayList<>();
    final Config description = Config.parse("class Header { gameType = \"Coop\"; };");

    boolean isServer = true;
    boolean isMultiplayer = true;
    String serverName = "Stand-in";
    String title = "Test";
    int uptimeSeconds = 100;
    double fps = 47.6;
    /** Whether every machine runs CBA, as they do for ACE. */
    boolean hasCba;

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
        network.machines.add(host);
        commands.unary("text", String.class, StructuredText::new);
        commands.action("diag_log", StructuredText.class, line -> log.add(line.text()));
        commands.nular("isMultiplayer", () -> isMultiplayer);
        commands.nular("serverName", () -> serverName);
        installMission(commands);
        installClock(commands);
    }

    private void installMission(Commands commands) {
        commands.nular("east", () -> GameObject.Side.EAST);
        commands.nular("west", () -> GameObject.Side.WEST);
        commands.nular("independent", () -> GameObject.Side.GUER);
        commands.nular("sideUnknown", () -> GameObject.Side.UNKNOWN);
        commands.binary(
                "getFriend",
                GameObject.Side.class,
                GameObject.Side.class,
                (side, other) -> friends.contains(List.of(side, other)) ? 1 : 0);
        commands.nular("productVersion", () -> List.of("Arma 3", "Arma3", 220, 152984, "Stable", true, "Linux", "x64"));
        commands.nular(
                "getLoadedModsInfo",
                () -> List.of(
                        List.of("CBA", "@cba_a3", false, false, "GAME DIR", "", "", "450814997"),
                        List.of("Hotwash", "@hotwash", false, false, "GAME DIR", "", "", "0"),
                        List.of("Arma 3 Tanks", "tank", true, true, "GAME DIR", "", "", "798390")));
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
        commands.nular("date", () -> List.of(2035, 6, 24, 5, 30));
        commands.nular("dayTime", () -> 5.5);
        commands.nular("timeMultiplier", () -> 1.5);
        // A command takes a microsecond, and the clock counts whole milliseconds.
        commands.nular("diag_tickTime", () -> uptimeSeconds + (ms + Math.floorDiv(commandsInFrame(), 1000)) / 1000.0);
        commands.nular("diag_fps", () -> fps);
    }

    /** Compiles the addon's {@code CfgFunctions} and runs those marked {@code preInit} and {@code postInit}. The briefing follows. */
    void load() {
        List<Code> early = new ArrayList<>();
        List<Code> late = new ArrayList<>();
        machine.execute(LIBRARY);
        Config functions = Config.parse(addon.files().get("config.cpp")).get("CfgFunctions");
        config.root.add(functions);
        for (Config tag : functions.classes()) {
            for (Config category : tag.classes()) {
                for (Config function : category.classes()) {
                    String file = category.get("file").text() + "\\fn_" + function.name() + ".sqf";
                    Code code = machine.compile(file, addon.source(file));
                    machine.setGlobal(tag.name() + "_fnc_" + function.name(), code);
                    if (function.get("preInit").number() == 1) {
                        early.add(code);
                    } else if (function.get("postInit").number() == 1) {
                        late.add(code);
                    }
                }
            }
        }
        early.forEach(code -> machine.execute(code, Map.of("_this", List.of("preInit"))));
        if (hasCba) {
            host.loadCba();
        }
        late.forEach(code -> machine.execute(code, Map.of("_this", List.of("postInit"))));
        raise("EachFrame");
    }

    /** Runs SQF as a mission's script does. */
    public Object execute(String script) {
        return machine.execute(script);
    }

    void raise(String event, Object... arguments) {
        host.raise(event, arguments);
    }

    float time() {
        return time;
    }

    long ms() {
        return ms;
    }

    /** Runs one frame on each machine, so many milliseconds after the first. */
    void frameAt(long target) {
        ms = target;
        commandsBeforeFrame = machine.commands.executed();
        time = (float) (FIRST_FRAME_SECONDS + ms / 1000.0);
        network.deliver();
        network.machines.stream().skip(1).forEach(client -> client.raise("EachFrame"));
        network.deliver();
        serverFrame();
    }

    private void serverFrame() {
        raise("EachFrame");
        network.deliver();
    }

    /** Unless that time has passed, runs a frame. The clock then stands still for as many more as the mod has work for. */
    void advanceTo(long target) {
        if (target > ms) {
            frameAt(target);
            for (int frames = 1; hasWork("hotwash_chores") || hasWork("hotwash_inbox"); frames++) {
                if (frames > MOST_FRAMES_OF_WORK) {
                    throw new IllegalStateException("the mod's work never ends");
                }
                serverFrame();
            }
        }
    }

    private boolean hasWork(String queue) {
        return machine.global(queue) instanceof SqfArray jobs && !jobs.isEmpty();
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
        raise(arrives ? "PlayerConnected" : "PlayerDisconnected", 1.5e9, uid, name, ms >= 0, 999, "1500000000");
    }

    /** As a trigger or {@code endMission} does, after which the server leaves the mission. */
    void end(String ending) {
        raise("Ended", ending);
        raise("EachFrame");
        raise("MPEnded");
    }
}
