package org.hotwash.harness.reforger;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.hotwash.harness.enforce.run.Instance;
import org.hotwash.harness.enforce.run.ScriptArray;
import org.hotwash.harness.enforce.run.Vec;

/** Follows {@code SCR_EditorManagerCore} and {@code SCR_PossessingManagerComponent}: Game Masters and their doings. */
final class GameEditors {
    private final ReforgerGame game;
    private final Map<Integer, Instance> editors = new HashMap<>();
    private final Map<Integer, Invoker> onPlace = new HashMap<>();
    private final Map<Integer, Invoker> onMove = new HashMap<>();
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
        onMove.put(playerId, new Invoker(game.machine));
        mode.add("SCR_TransformingEditorComponent").gives("GetOnTransformationConfirmServer", onMove.get(playerId));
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

    /**
     * Follows {@code SCR_TransformingEditorComponent.ConfirmEditingServer}, whose invoker names no player. {@code
     * SCR_EditableEntityComponent.SetTransform} only asks a character's owner to move it, so that happens later.
     */
    void move(int playerId, Vec to, GameEntity... things) {
        List<Instance> edited = Stream.of(things)
                .map(thing -> thing.add("SCR_EditableEntityComponent"))
                .toList();
        Stream.of(things).filter(thing -> !(thing instanceof Soldier)).forEach(thing -> thing.origin = to);
        game.handlers.raise(
                new Instance("SCR_TransformingEditorComponent"),
                "ConfirmEditingServer",
                onMove.get(playerId),
                ScriptArray.of(edited),
                new Instance("map"));
        Stream.of(things).forEach(thing -> thing.origin = to);
    }

    /** Follows {@code SCR_EditorManagerCore.OnGameEnd}. */
    void onGameEnd() {
        editors.clear();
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
