package org.hotwash.harness.reforger;

import static org.hotwash.harness.enforce.run.Values.bytes;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import org.hotwash.harness.enforce.Program;
import org.hotwash.harness.enforce.run.Arguments;
import org.hotwash.harness.enforce.run.Instance;
import org.hotwash.harness.enforce.run.Library;
import org.hotwash.harness.enforce.run.Machine;
import org.hotwash.harness.enforce.run.ScriptArray;
import org.hotwash.harness.enforce.run.Values;
import org.hotwash.harness.enforce.run.Vec;

/** One run of a dedicated server with the addon loaded. It has no string tables, as a real one may not. */
public final class StandInGame {
    public final Machine machine;
    public final Timers timers;
    public final Network network;

    final List<String> log = new ArrayList<>();
    final Factions factions = new Factions();
    final Lobby lobby;
    final Combat combat;
    final MapBoard board;
    final Thing mode;
    final Instance engine = new Instance("ArmaReforgerScripted");
    final Instance header =
            new Instance("SCR_MissionHeader").with("m_sName", "Test").with("m_sAuthor", "");
    final Instance world = world();
    int worldQueries;

    /** Finds the static entities in a query's box. */
    Function<Arguments, List<Thing>> fixedEntities = call -> List.of();

    private final List<Thing> placed = new ArrayList<>();
    private boolean started;

    /** The only address that answers is that of this Hotwash. */
    public StandInGame(Program addon, ProfileFolder profile, String hotwash, int frameMs) {
        machine = new Machine(addon);
        timers = new Timers(machine, frameMs);
        network = new Network(machine, timers, hotwash);
        lobby = new Lobby(this);
        combat = new Combat(this);
        board = new MapBoard(this);
        mode = new Thing(this, "SCR_BaseGameMode", Vec.ZERO);
        mode.gives("IsMaster", true);
        engine.gives("InPlayMode", true)
                .gives("GetWorldFile", "worlds/MP/CTI_Campaign_Arland.ent")
                .gives("GetWorld", world)
                .gives("GetWorldEntity", null)
                .gives("GetCallqueue", timers.callQueue())
                .gives("GetRestApi", network.api())
                .gives("GetPlayerManager", lobby)
                .gives("GetChat", lobby.chat())
                .gives("GetFactionManager", factions)
                .gives("GetMissionHeader", header)
                .gives("GetServerInfo", Thing.named("ServerInfo", "Stand-in"));
        profile.install(machine);
        installStatics();
    }

    private Instance world() {
        Instance weather = new Instance("TimeAndWeatherManagerEntity")
                .does("GetDate", call -> call.output(0, 1989, 8, 4))
                .does("GetHoursMinutesSeconds", call -> call.output(0, 5, 40, 9))
                .gives("GetDayDuration", 57_600f)
                .gives("GetIsDayAutoAdvanced", true);
        return new Instance("ChimeraWorld")
                .gives("GetTimeAndWeatherManager", weather)
                .does("GetBoundBox", call -> call.output(0, Vec.ZERO, new Vec(12_800, 700, 12_800)))
                .answers("GetSurfaceY", call -> board.surfaceHeight())
                .answers("TraceMove", call -> combat.trace(call.object(0)))
                .does("QueryEntitiesByAABB", call -> {
                    boolean dynamic = call.whole(4) == Values.constant("EQueryEntitiesFlags.DYNAMIC");
                    worldQueries += dynamic ? 1 : 0;
                    List<Thing> found = dynamic ? placed : fixedEntities.apply(call);
                    found.forEach(thing -> machine.call(call.callback(2), thing));
                });
    }

    private void installStatics() {
        machine.answers(".GetGame", call -> engine);
        machine.does(".Print", call -> log.add(Values.text(call.string(0))));
        machine.answers("ChimeraWorld.CastFrom", call -> call.get(0));
        machine.answers("UUID.GenV4", call -> UUID.randomUUID().toString());
        machine.answers("UUID.IsNull", call -> call.self().equals(""));
        machine.answers("WidgetManager.Translate", call -> Library.format(call.string(0), call));
        machine.answers(
                "SCR_EditableEntityComponent.GetEditableEntity",
                call -> new Instance("SCR_EditableEntityComponent")
                        .gives("GetInfo", Thing.named("SCR_UIInfo", ((Thing) call.get(0)).label)));
        machine.answers(
                "ScrServerCmdResult.ScrServerCmdResult",
                call -> new Instance("ScrServerCmdResult").with("text", call.get(0)));
    }

    void raise(String event, Object... arguments) {
        machine.call(mode, event, arguments);
    }

    void start() {
        started = true;
        raise("OnGameStart");
    }

    /** Before the start it is placed in the world, and raises no event. */
    <T extends Thing> T spawn(T thing) {
        List<Thing> parts = thing instanceof Conveyance vehicle ? List.of(thing, vehicle.turret) : List.of(thing);
        for (Thing part : parts) {
            if (started) {
                raise("OnControllableSpawned", part);
            } else {
                placed.add(part);
            }
        }
        return thing;
    }

    void remove(Thing thing) {
        raise("OnControllableDeleted", thing);
        thing.delete();
    }

    /** An empty key is a draw. */
    void endMission(String winner) {
        raise(
                "OnGameModeEnd",
                new Instance("SCR_GameModeEndData").gives("GetWinnerFactionId", factions.indexOf(winner)));
    }

    public void unloadWorld() {
        raise("OnGameEnd");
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
        return Values.text((String) result.field("text"));
    }

    /** Calls the addon as a mission's script does. */
    Object api(String method, Object... arguments) {
        Object[] passed = Arrays.stream(arguments)
                .map(argument -> argument instanceof String text ? bytes(text) : argument)
                .toArray();
        return machine.callStatic("Hotwash_Api", method, passed);
    }
}
