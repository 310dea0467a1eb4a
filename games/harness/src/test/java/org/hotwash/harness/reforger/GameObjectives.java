package org.hotwash.harness.reforger;

import static org.hotwash.harness.enforce.run.EnforceValues.bytes;
import static org.hotwash.harness.enforce.run.EnforceValues.constant;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.hotwash.harness.enforce.run.Instance;
import org.hotwash.harness.enforce.run.ScriptArray;
import org.hotwash.harness.enforce.run.Vec;

/** Follows {@code SCR_MilitaryBaseSystem}, {@code SCR_CaptureAndHoldManager} and {@code SCR_TaskSystem}. */
final class GameObjectives {
    final List<Instance> tasks = new ArrayList<>();

    private final ReforgerGame game;
    private final Map<Instance, GameEntity> bases = new LinkedHashMap<>();
    private final List<Instance> sectors = new ArrayList<>();

    GameObjectives(ReforgerGame game) {
        this.game = game;
        Instance baseSystem = new Instance("SCR_MilitaryBaseSystem").answers("GetBases", call -> {
            call.array(0).fill(bases.keySet());
            return bases.size();
        });
        Instance areas = new Instance("SCR_CaptureAndHoldManager")
                .answers("GetAreaCount", call -> sectors.size())
                .answers("GetArea", call -> sectors.get(call.whole(0)));
        Instance taskSystem = new Instance("SCR_TaskSystem").answers("GetTasks", call -> {
            call.array(0).fill(tasks);
            return tasks.size();
        });
        game.machine.answers("SCR_MilitaryBaseSystem.GetInstance", call -> baseSystem);
        game.machine.answers("SCR_CaptureAndHoldManager.GetAreaManager", call -> sectors.isEmpty() ? null : areas);
        game.machine.answers("SCR_TaskSystem.GetInstance", call -> taskSystem);
    }

    /** Follows {@code SCR_CampaignMilitaryBaseComponent}. An empty key is nobody. */
    Instance base(String name, Vec at, String owner) {
        GameEntity entity = new GameEntity(game, "GenericEntity", at);
        Instance base = entity.add("SCR_CampaignMilitaryBaseComponent")
                .gives("GetBaseName", bytes(name))
                .gives("IsInitialized", true)
                .gives("IsHQ", false)
                .gives("GetRadius", 100)
                .gives("GetFaction", game.factions.byKey(owner))
                .gives("GetCapturingFaction", null);
        bases.put(base, entity);
        return base;
    }

    /** Follows {@code BeginCapture}, and with an empty key {@code EndCapture}. */
    void contest(Instance base, String faction) {
        base.gives("GetCapturingFaction", game.factions.byKey(faction));
        game.handlers.raise(base, "OnCapturingFactionChanged", () -> {});
    }

    void handOver(Instance base, String faction) {
        base.gives("GetFaction", game.factions.byKey(faction));
        game.handlers.raise(
                base,
                "OnFactionChanged",
                () -> base.gives("GetCapturingFaction", null),
                null,
                null,
                game.factions.byKey(faction));
    }

    void dismantle(Instance base) {
        bases.remove(base).delete();
    }

    /** Follows {@code SCR_CaptureAndHoldArea}. */
    Instance sector(String symbol, Vec at) {
        Instance area = new GameEntity(game, "SCR_CaptureAndHoldArea", at)
                .gives("GetAreaSymbol", symbol)
                .gives("GetOwningFaction", null);
        sectors.add(area);
        return area;
    }

    /** Follows {@code SCR_Task}. */
    Instance task(String name, Vec at, String... factions) {
        Instance task = new Instance("SCR_Task")
                .gives(
                        "GetTaskUIInfo",
                        GameEntity.named("SCR_TaskUIInfo", name).gives("GetTranslatedName", bytes(name)))
                .gives("GetOwnerFactionKeys", ScriptArray.of(List.of(factions)))
                .gives("GetTaskPosition", at);
        tasks.add(task);
        return setState(task, "CREATED");
    }

    static Instance setState(Instance task, String state) {
        return task.gives("GetTaskState", constant("SCR_ETaskState." + state));
    }
}
