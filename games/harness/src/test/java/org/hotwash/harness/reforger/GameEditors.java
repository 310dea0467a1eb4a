package org.hotwash.harness.reforger;

import java.util.HashMap;
import java.util.Map;
import org.hotwash.harness.enforce.run.Instance;
import org.hotwash.harness.enforce.run.Vec;

/** Follows {@code SCR_EditorManagerCore} and {@code SCR_PossessingManagerComponent}: Game Masters and their doings. */
final class GameEditors {
    private final ReforgerGame game;
    private final Map<Integer, Instance> editors = new HashMap<>();
    private final Map<Integer, Invoker> onPlace = new HashMap<>();
    private final Map<Integer, Soldier> mainEntities = new HashMap<>();

    GameEditors(ReforgerGame game) {
        this.game = game;
        Instance limited = new Instance("SCR_EditorManagerEntity").gives("IsLimited", true);
        Instance core = new Instance("SCR_EditorManagerCore")
                .answers("GetEditorManager", call -> editors.getOrDefault(call.whole(0), limited));
        game.machine.answers("SCR_GameCoreBase.GetInstance", call -> core);
        Instance possession = new Instance("SCR_PossessingManagerComponent")
                .answers("IsPossessing", call -> mainEntities.containsKey(call.whole(0)))
                .answers(
                        "GetPossessedEntity",
                        call -> mainEntities.containsKey(call.whole(0))
                                ? game.lobby.controlledBy(call.whole(0))
                                : null);
        game.machine.answers("SCR_PossessingManagerComponent.GetInstance", call -> possession);
    }

    void appoint(int playerId) {
        onPlace.put(playerId, new Invoker(game.machine));
        GameEntity mode = new GameEntity(game, "SCR_EditorModeEntity", Vec.ZERO);
        mode.add("SCR_PlacingEditorComponent").gives("GetOnPlaceEntityServer", onPlace.get(playerId));
        editors.put(
                playerId,
                new Instance("SCR_EditorManagerEntity")
                        .gives("IsLimited", false)
                        .gives("FindModeEntity", mode));
    }

    /** Follows {@code SCR_PlacingEditorComponent.CreateEntityServer}. */
    void place(int playerId, GameEntity thing) {
        Instance editable = game.spawn(thing).add("SCR_EditableEntityComponent");
        game.handlers.raise(editable, "CreateEntityServer", onPlace.get(playerId), 7, editable, playerId);
    }

    void possess(int playerId, Soldier soldier) {
        mainEntities.put(playerId, game.lobby.controlledBy(playerId));
        game.lobby.control(playerId, soldier);
    }

    void release(int playerId) {
        game.lobby.control(playerId, mainEntities.remove(playerId));
    }

    /** Follows {@code SCR_EditableEntityComponent.Destroy}. */
    void neutralise(int playerId, GameEntity victim) {
        victim.lastInstigator = game.combat.instigator("GM", playerId, null);
        game.combat.kill(victim);
    }
}
