package org.hotwash.harness.reforger;

import static org.hotwash.harness.enforce.run.EnforceValues.bytes;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.hotwash.harness.enforce.run.Instance;

/** The player manager: who is connected, whom each controls, and their chat. */
final class PlayerManager extends Instance {
    private record Account(String name, String uid) {}

    private final ReforgerGame game;
    private final Map<Integer, Account> connected = new HashMap<>();
    private final Map<Integer, Soldier> controlled = new HashMap<>();
    private final List<String> channels = new ArrayList<>();
    private int lastId;
    private int auditedUpTo;

    PlayerManager(ReforgerGame game) {
        super("PlayerManager");
        this.game = game;
        does("GetPlayers", call -> call.array(0).fill(connected.keySet()));
        answers("GetPlayerName", call -> bytes(connected.get(call.whole(0)).name()));
        answers("GetPlayerIdFromControlledEntity", call -> ((Soldier) call.get(0)).playerId);
        game.machine.answers(
                "SCR_PlayerIdentityUtils.GetPlayerIdentityId",
                call -> call.whole(0) <= auditedUpTo
                        ? connected.get(call.whole(0)).uid()
                        : "");
        Instance groups = new Instance("SCR_GroupsManagerComponent")
                .answers("GetPlayerGroup", call -> controlled.get(call.whole(0)).squad());
        game.machine.answers("SCR_GroupsManagerComponent.GetInstance", call -> groups);
    }

    Instance chat() {
        return new Instance("BaseChatEntity").answers("GetChannelName", call -> channels.get(call.whole(0)));
    }

    /** Every connection gets a new id. The UID is known only once the audit has passed. */
    int join(String name, String uid) {
        int id = ++lastId;
        connected.put(id, new Account(name, uid));
        game.raise("OnPlayerRegistered", id);
        auditedUpTo = id;
        game.raise("OnPlayerAuditSuccess", id);
        return id;
    }

    void leave(int id) {
        game.raise("OnPlayerDisconnected", id, null, 0);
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
        }
    }

    /** The server hears a line once for each of several receivers. */
    void say(int id, String channel, String text) {
        channels.add(channel);
        for (int receiver = 0; receiver < 3; receiver++) {
            game.machine.call(new Instance("SCR_ChatComponent"), "OnNewMessage", bytes(text), channels.size() - 1, id);
        }
    }
}
