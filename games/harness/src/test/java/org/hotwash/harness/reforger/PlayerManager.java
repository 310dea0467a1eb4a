package org.hotwash.harness.reforger;

import static org.hotwash.harness.enforce.run.EnforceValues.bytes;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.hotwash.harness.enforce.run.Instance;
import org.hotwash.harness.enforce.run.Vec;

/** The player manager: who is connected, whom each controls, and their chat. */
final class PlayerManager extends Instance {
    private record Account(String name, String uid) {}

    private final ReforgerGame game;
    private final Map<Integer, Account> connected = new HashMap<>();
    private final Map<Integer, Soldier> controlled = new HashMap<>();
    private final Map<Integer, Soldier> spectators = new HashMap<>();
    private final List<String> channels = new ArrayList<>();
    private int lastId;
    private int auditedUpTo;

    PlayerManager(ReforgerGame game) {
        super("PlayerManager");
        this.game = game;
        does("GetPlayers", call -> call.array(0).fill(connected.keySet()));
        answers("GetPlayerName", call -> bytes(account(call.whole(0)).name()));
        answers("GetPlayerControlledEntity", call -> controlledBy(call.whole(0)));
        answers("GetPlayerIdFromControlledEntity", call -> ((Soldier) call.get(0)).playerId);
        game.machine.answers(
                "SCR_PlayerIdentityUtils.GetPlayerIdentityId",
                call -> call.whole(0) <= auditedUpTo ? account(call.whole(0)).uid() : "");
        Instance groups = new Instance("SCR_GroupsManagerComponent")
                .answers("GetPlayerGroup", call -> controlled.get(call.whole(0)).squad());
        game.machine.answers("SCR_GroupsManagerComponent.GetInstance", call -> groups);
    }

    private Account account(int id) {
        return connected.getOrDefault(id, new Account("", ""));
    }

    Soldier controlledBy(int id) {
        return controlled.get(id);
    }

    Instance chat() {
        return new Instance("BaseChatEntity").answers("GetChannelName", call -> channels.get(call.whole(0)));
    }

    /** Every connection gets a new id. The UID is known only once the audit has passed. */
    int join(String name, String uid) {
        int id = ++lastId;
        connected.put(id, new Account(name, uid));
        game.mode.raise("OnPlayerRegistered", id);
        auditedUpTo = id;
        game.mode.raise("OnPlayerAuditSuccess", id);
        spectate(id);
        return id;
    }

    /**
     * Under a framework that has spectators. {@code PS_GameModeCoop.SpawnInitialEntity} puts them 100 km up, and
     * {@code CRF_Gamemode.OnControllableDestroyed} where the player died.
     */
    void spectate(int id) {
        GameMode.Framework framework = game.mode.framework;
        if (framework.spectator.isEmpty() || !connected.containsKey(id)) {
            return;
        }
        Vec at = framework == GameMode.Framework.LOBBY ? new Vec(1000f * (id % 10), 100_000, 0) : Vec.ZERO;
        control(id, spectators.computeIfAbsent(id, absent -> {
            Soldier spectator = new Soldier(game, "Spectator", "", at);
            spectator.prefab = framework.spectator;
            return game.spawn(spectator);
        }));
    }

    void leave(int id) {
        game.mode.disconnect(id);
        control(id, null);
        connected.remove(id);
    }

    void control(int id, Soldier soldier) {
        Soldier before = controlled.put(id, soldier);
        if (before != null) {
            before.playerId = 0;
        }
        if (soldier != null) {
            soldier.playerId = id;
            soldier.lastPlayerId = id;
        }
    }

    /** The server hears a line once for each of several receivers. */
    void say(int id, String channel, String text) {
        channels.add(channel);
        for (int receiver = 0; receiver < 3; receiver++) {
            game.handlers.raise(
                    new Instance("SCR_ChatComponent"), "OnNewMessage", () -> {}, bytes(text), channels.size() - 1, id);
        }
    }
}
