package org.hotwash.harness.arma3;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.hotwash.harness.sqf.Code;
import org.hotwash.harness.sqf.Commands;
import org.hotwash.harness.sqf.Config;
import org.hotwash.harness.sqf.SqfArray;
import org.hotwash.harness.sqf.SqfInterpreter;

/** One computer in a mission: the server, a player's, or a headless client. Each has its own variables and handlers. */
final class Machine {
    static final int SERVER = 2;

    private static final Set<String> EVENTS = Set.of(
            "EachFrame",
            "EntityCreated",
            "EntityKilled",
            "PlayerConnected",
            "PlayerDisconnected",
            "HandleDisconnect",
            "HandleChatMessage",
            "MarkerCreated",
            "MarkerUpdated",
            "MarkerDeleted",
            "Ended",
            "MPEnded");

    private static final String CBA = """
            cba_events = createHashMap;
            CBA_fnc_addEventHandler = {
                params ["_event", "_code"];
                cba_events set [toLower _event, (cba_events getOrDefault [toLower _event, []]) + [_code]];
            };
            CBA_fnc_localEvent = {
                params ["_event", ["_arguments", []]];
                { _arguments call _x } forEach (cba_events getOrDefault [toLower _event, []]);
            };
            if (isServer) then { CBA_fnc_serverEvent = CBA_fnc_localEvent };
            """;

    /** As {@code owner} gives it. */
    final int id;

    final boolean headless;
    final SqfInterpreter scripts = new SqfInterpreter();
    final EventHandlers handlers = new EventHandlers();
    /** The lines that {@code systemChat} has shown. */
    final List<String> shown = new ArrayList<>();

    GameObject player;
    /** As {@code admin} gives it: 1 if voted in, 2 if logged in. */
    int admin;
    /** As {@code remoteExecutedOwner} gives it. */
    int caller;

    private record Namespace() {}

    Machine(Arma3Game game, int id, boolean headless) {
        this.id = id;
        this.headless = headless;
        player = game.world.nothing;
        Commands commands = scripts.commands;
        Namespace mission = new Namespace();
        commands.nular("missionNamespace", () -> mission);
        commands.binary("getVariable", Namespace.class, String.class, (space, name) -> scripts.global(name));
        commands.binary(
                "getVariable",
                Namespace.class,
                SqfArray.class,
                (space, wanted) -> Objects.requireNonNullElse(scripts.global(wanted.string(0)), wanted.get(1)));
        commands.action(
                "setVariable",
                Namespace.class,
                SqfArray.class,
                (space, pair) -> scripts.setGlobal(pair.string(0), pair.get(1)));
        commands.unary("addMissionEventHandler", SqfArray.class, handler -> handlers.add(handler, EVENTS));
        commands.nular("isServer", () -> id == SERVER && game.isServer);
        commands.nular("clientOwner", () -> id);
        commands.nular("remoteExecutedOwner", () -> caller);
        commands.nular("player", () -> player);
        commands.nular("time", game::time);
        commands.nular("configFile", () -> game.config.root);
        Config.install(commands);
        game.world.install(this);
        game.board.install(this);
        game.network.install(this);
    }

    String playerId() {
        return "15000000" + id;
    }

    void loadCba() {
        scripts.execute(CBA);
    }

    void raise(String event, Object... arguments) {
        handlers.raise(scripts, event, arguments);
    }

    void raiseCba(String event, Object... arguments) {
        scripts.execute(
                (Code) scripts.global("CBA_fnc_localEvent"), Map.of("_this", List.of(event, List.of(arguments))));
    }
}
