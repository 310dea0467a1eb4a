package org.hotwash.harness.reforger;

import static org.hotwash.harness.enforce.run.EnforceValues.bytes;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import org.hotwash.harness.enforce.Program;
import org.hotwash.harness.enforce.run.Arguments;
import org.hotwash.harness.enforce.run.EnforceInterpreter;
import org.hotwash.harness.enforce.run.EnforceValues;
import org.hotwash.harness.enforce.run.Instance;
import org.hotwash.harness.enforce.run.ScriptArray;
import org.hotwash.harness.enforce.run.StandardLibrary;
import org.hotwash.harness.enforce.run.Vec;

/** One run of a dedicated server with the addon loaded. It has no string tables, as a real one may not. */
public final class ReforgerGame {
    static final String SOME_MOD = "0123456789ABCDEF";
    private static final String BASE_GAME = "58D0FB3206B6F859";

    public final EnforceInterpreter machine;
    public final GameClock timers;
    public final RestClient network;

    final List<String> log = new ArrayList<>();
    final FactionManager factions = new FactionManager();
    final PlayerManager lobby;
    final ReforgerCombat combat;
    final MarkerManager board;
    final GameObjectives objectives;
    final GameEditors editors;
    final GameHandlers handlers;
    final GameMode mode;
    final Instance engine = new Instance("ArmaReforgerScripted");
    final Instance header =
            new Instance("SCR_MissionHeader").with("m_sName", "Test").with("m_sAuthor", "");
    final Instance world = world();
    int worldQueries;

    /** Finds the static entities in a query's box. */
    Function<Arguments, List<GameEntity>> fixedEntities = call -> List.of();

    private final List<GameEntity> placed = new ArrayList<>();
    private boolean started;

    /** The only address that answers is that of this Hotwash. */
    public ReforgerGame(Program addon, ProfileFolder profile, String hotwash, int frameMs) {
        machine = new EnforceInterpreter(addon);
        timers = new GameClock(machine, frameMs);
        network = new RestClient(machine, timers, hotwash);
        handlers = new GameHandlers(machine);
        mode = new GameMode(this);
        lobby = new PlayerManager(this);
        combat = new ReforgerCombat(this);
        board = new MarkerManager(this);
        objectives = new GameObjectives(this);
        editors = new GameEditors(this);
        engine.gives("InPlayMode", true)
                .gives("GetBuildVersion", "1.8.0.10")
                .gives("GetGameMode", mode)
                .gives("GetWorldFile", "worlds/MP/CTI_Campaign_Arland.ent")
                .gives("GetWorld", world)
                .gives("GetWorldEntity", null)
                .gives("GetCallqueue", timers.callQueue())
                .gives("GetRestApi", network.api())
                .gives("GetPlayerManager", lobby)
                .gives("GetChat", lobby.chat())
                .gives("GetFactionManager", factions)
                .gives("GetMissionHeader", header)
                .gives("GetServerInfo", GameEntity.named("ServerInfo", "Stand-in"));
        profile.install(machine);
        installStatics();
    }

    private Instance world() {
        Instance condition = new Instance("TimeAndWeatherManagerEntity")
                .does("GetDate", call -> call.output(0, 1989, 8, 4))
                .does("GetHoursMinutesSeconds", call -> call.output(0, 5, 40, 9))
                .gives("GetDayDuration", 57_600f)
                .gives("GetIsDayAutoAdvanced", true);
        return new Instance("ChimeraWorld")
                .gives("GetTimeAndWeatherManager", condition)
                .does("GetBoundBox", call -> call.output(0, Vec.ZERO, new Vec(12_800, 700, 12_800)))
                .answers("GetSurfaceY", call -> board.surfaceHeight(call.real(0), call.real(1)))
                .answers("TraceMove", call -> combat.trace(call.object(0)))
                .does("QueryEntitiesByAABB", call -> {
                    boolean dynamic = call.whole(4) == EnforceValues.constant("EQueryEntitiesFlags.DYNAMIC");
                    worldQueries += dynamic ? 1 : 0;
                    List<GameEntity> found = dynamic ? placed : fixedEntities.apply(call);
                    found.stream()
                            .filter(thing -> !thing.isDeleted())
                            .forEach(thing -> machine.call(call.callback(2), thing));
                });
    }

    private void installStatics() {
        machine.answers(".GetGame", call -> engine);
        machine.does(".Print", call -> log.add(EnforceValues.text(call.string(0))));
        machine.answers("ChimeraWorld.CastFrom", call -> call.get(0));
        machine.answers(
                "typename.EnumToString",
                call -> call.string(0).equals("EMilitarySymbolIcon")
                        ? MarkerManager.iconName(call.whole(1))
                        : EnforceValues.enumName(call.string(0), call.whole(1)));
        machine.answers("Color.Color", call -> FactionManager.colour(call.real(0), call.real(1), call.real(2)));
        machine.does("GameProject.GetLoadedAddons", call -> call.array(0).fill(List.of(BASE_GAME, SOME_MOD)));
        machine.answers("GameProject.IsVanillaAddon", call -> call.string(0).equals(BASE_GAME));
        machine.answers("UUID.GenV4", call -> UUID.randomUUID().toString());
        machine.answers("UUID.IsNull", call -> call.self().equals(""));
        machine.answers("WidgetManager.Translate", call -> StandardLibrary.format(call.string(0), call));
        machine.answers(
                "SCR_EditableEntityComponent.GetEditableEntity",
                call -> new Instance("SCR_EditableEntityComponent")
                        .gives("GetInfo", GameEntity.named("SCR_UIInfo", ((GameEntity) call.get(0)).label)));
        machine.answers(
                "ScrServerCmdResult.ScrServerCmdResult",
                call -> new Instance("ScrServerCmdResult").with("text", call.get(0)));
    }

    void start() {
        started = true;
        mode.raise("OnGameStart");
    }

    /** Before the start it is placed in the world, and raises no event. */
    <T extends GameEntity> T spawn(T thing) {
        List<GameEntity> parts = thing instanceof GameVehicle vehicle ? List.of(thing, vehicle.turret) : List.of(thing);
        for (GameEntity part : parts) {
            placed.add(part);
            if (started) {
                mode.raise("OnControllableSpawned", part);
            }
        }
        return thing;
    }

    void remove(GameEntity thing) {
        mode.raise("OnControllableDeleted", thing);
        thing.delete();
    }

    /** An empty key is a draw. */
    void endMission(String winner) {
        mode.end(factions.indexOf(winner), "UNKNOWN");
    }

    /** Follows {@code ArmaReforgerScripted.OnGameEnd}, which tells the game mode and then shuts down its cores. */
    public void unloadWorld() {
        handlers.raise(engine, "OnGameEnd", () -> {
            mode.raise("OnGameEnd");
            editors.onGameEnd();
        });
    }

    public void run(double seconds) {
        timers.advanceTo(timers.now() + Math.round(seconds * 1000));
    }

    /** Runs an RCON command such as {@code hotwash status}, and gives the reply. */
    String rcon(String line) {
        return command("OnRCONExecution", line);
    }

    /** Runs a command that an admin has typed in chat. */
    String chatCommand(String line) {
        return command("OnChatServerExecution", line);
    }

    private String command(String event, String line) {
        ScriptArray words = ScriptArray.of(Arrays.asList(line.split(" ", -1)));
        Instance result = (Instance) machine.call(machine.create("Hotwash_Command"), event, words, 1);
        return EnforceValues.text((String) result.field("text"));
    }

    /** Calls the addon as a mission's script does. */
    Object api(String method, Object... arguments) {
        Object[] passed = Arrays.stream(arguments)
                .map(argument -> argument instanceof String text ? bytes(text) : argument)
                .toArray();
        return machine.callStatic("Hotwash_Api", method, passed);
    }
}
