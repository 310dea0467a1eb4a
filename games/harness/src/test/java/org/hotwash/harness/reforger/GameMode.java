package org.hotwash.harness.reforger;

import static org.hotwash.harness.enforce.run.EnforceValues.constant;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.hotwash.harness.enforce.run.Instance;
import org.hotwash.harness.enforce.run.Vec;

/** Follows {@code SCR_BaseGameMode}, and the subclasses that frameworks put in its place. */
final class GameMode extends GameEntity {
    enum Framework {
        PLAIN("SCR_BaseGameMode", ""),
        CONFLICT("SCR_GameModeCampaign", ""),
        /** Reforger Lobby. */
        LOBBY("PS_GameModeCoop", "{ADDE38E4119816AB}Prefabs/InitialPlayer_Version2.et"),
        /** Coalition Reforger Framework. */
        CRF("CRF_Gamemode", "{59886ECB7BBAF5BC}Prefabs/Characters/CRF_InitialEntity.et");

        final String className;

        /** The character that each player has while they have no soldier, or empty. */
        final String spectator;

        Framework(String className, String spectator) {
            this.className = className;
            this.spectator = spectator;
        }
    }

    Framework framework = Framework.PLAIN;

    /** A value of {@code SCR_EGameModeState}. Without a pre-game, {@code EOnFrame} moves on to GAME at once. */
    String state = "GAME";

    private final Map<String, Invoker> invokers = new HashMap<>();
    private Instance endData = endData(-1, "UNKNOWN");

    GameMode(ReforgerGame game) {
        super(game, "SCR_BaseGameMode", Vec.ZERO);
        gives("IsMaster", true);
        answers("ClassName", call -> framework.className);
        answers("GetState", call -> constant("SCR_EGameModeState." + state));
        answers("GetEndGameData", call -> state.equals("POSTGAME") ? endData : null);
        for (String event : List.of(
                "OnPlayerRegistered",
                "OnPlayerAuditSuccess",
                "OnPlayerDisconnected",
                "OnControllableSpawned",
                "OnControllableDeleted",
                "OnControllableDestroyed")) {
            invokers.put(event, new Invoker(game.machine));
            gives("Get" + event, invokers.get(event));
        }
    }

    void raise(String event, Object... arguments) {
        game.handlers.raise(this, event, invokers.getOrDefault(event, new Invoker(game.machine)), arguments);
    }

    /** {@code PS_GameModeCoop} and {@code CRF_Gamemode} fire the invoker themselves, and do not call super. */
    void disconnect(int playerId) {
        boolean replaced = !framework.spectator.isEmpty();
        String event = "OnPlayerDisconnected";
        game.handlers.raise(
                replaced ? new Instance(framework.className) : this, event, invokers.get(event), playerId, 0, 0);
    }

    /** {@code OnControllableDestroyed} fires the invoker, and then calls its Ex twin. */
    void destroy(Instance context) {
        raise("OnControllableDestroyed", context);
        if (!game.handlers.suppressed.contains("OnControllableDestroyed")) {
            raise("OnControllableDestroyedEx", context);
        }
    }

    /** Follows {@code EndGameMode}. {@code PS_GameModeCoop.AdvanceGameState} only sets a state of its own, and CRF's {@code OnGamemodeStateChanged} sets POSTGAME with no data. */
    void end(int winner, String reason) {
        if (framework == Framework.LOBBY) {
            state = "DEBRIEFING";
            return;
        }
        state = "POSTGAME";
        endData = framework == Framework.CRF ? null : endData(winner, reason);
        raise("OnGameModeEnd", endData);
    }

    private static Instance endData(int winner, String reason) {
        return new Instance("SCR_GameModeEndData")
                .gives("GetWinnerFactionId", winner)
                .gives("GetEndReason", constant("EGameOverTypes." + reason));
    }
}
