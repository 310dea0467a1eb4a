package org.hotwash.harness.arma3;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.hotwash.harness.sqf.Commands;
import org.hotwash.harness.sqf.SqfArray;

/** The machines in a mission, who joins and leaves, and what {@code remoteExec} carries between them. */
final class Network {
    /** The server is first. */
    final List<Machine> machines = new ArrayList<>();
    /** What the clients have tried to send, as the function's arguments. */
    final List<SqfArray> fromClients = new ArrayList<>();

    /** Whether {@code CfgRemoteExec} has a whitelist that lacks the mod. It binds only clients. */
    boolean restricted;
    /** One way. */
    int latencyMs;

    private record Message(long dueMs, Machine from, Machine to, String order, Object arguments) {}

    private final Arma3Game game;
    private final Deque<Message> underWay = new ArrayDeque<>();
    private int lastId = Machine.SERVER;

    Network(Arma3Game game) {
        this.game = game;
    }

    void install(Machine machine) {
        Commands commands = machine.scripts.commands;
        commands.action("remoteExecCall", Object.class, SqfArray.class, (arguments, order) -> {
            if (machine.id != Machine.SERVER) {
                fromClients.add((SqfArray) machine.scripts.received(arguments));
                if (restricted) {
                    return;
                }
            }
            withId(order.number(1))
                    .ifPresent(to -> underWay.add(new Message(
                            game.ms() + latencyMs, machine, to, order.string(0), to.scripts.received(arguments))));
        });
        if (machine.id == Machine.SERVER) {
            commands.unary(
                    "admin", Float.class, id -> withId(id).map(is -> is.admin).orElse(0));
        }
    }

    private Optional<Machine> withId(float id) {
        return machines.stream().filter(machine -> machine.id == id).findFirst();
    }

    void deliver() {
        while (!underWay.isEmpty() && underWay.peek().dueMs() <= game.ms()) {
            Message message = underWay.remove();
            Machine to = message.to();
            if (message.order().equals("systemChat")) {
                to.shown.add((String) message.arguments());
            } else if (machines.contains(to)) {
                // The game does not say which headless client is calling.
                to.caller = message.from().headless ? 0 : message.from().id;
                String call = message.order().equals("call")
                        ? "(_this select 0) call (_this select 1)"
                        : "call " + message.order();
                to.scripts.execute(to.scripts.compile("remoteExec", call), Map.of("_this", message.arguments()));
                to.caller = 0;
            }
        }
    }

    /** A machine without the mod, whose player takes this unit. The game tells nobody yet. */
    Machine seat(GameObject unit, String uid) {
        Machine client = new Machine(game, ++lastId, uid.startsWith("HC"));
        machines.add(client);
        if (game.hasCba) {
            client.loadCba();
        }
        client.player = unit;
        unit.owner = client;
        unit.uid = uid;
        return client;
    }

    Machine join(GameObject unit) {
        return announced(seat(unit, "7656" + lastId));
    }

    Machine joinHeadless() {
        return announced(seat(game.world.add(game.config.type("HeadlessClient_F", "Headless")), "HC" + lastId));
    }

    private Machine announced(Machine client) {
        game.raise(
                "PlayerConnected",
                1.5e9,
                client.player.uid,
                client.player.name,
                game.ms() >= 0,
                client.id,
                client.playerId());
        return client;
    }

    /** All that the machine owned goes to the server. Where a slot has no AI, the game then kills its unit. */
    void leave(Machine client, boolean slotHasAi) {
        GameObject unit = client.player;
        String uid = unit.uid;
        machines.remove(client);
        game.world.handOver(client);
        unit.uid = "";
        game.raise("HandleDisconnect", unit, 1.5e9, uid, unit.name);
        if (!slotHasAi) {
            game.combat.perish(unit);
        }
        game.raise("PlayerDisconnected", 1.5e9, uid, unit.name, false, client.id, client.playerId());
    }

    /** Channel 0 is the global one, which alone reaches the server. The sentence type is 1 for a soldier's own call-outs. */
    void say(Machine speaker, int channel, String text, int sentenceType) {
        GameObject person = speaker.player;
        for (Machine machine : machines) {
            if (channel == 0 || machine.player.group.side() == person.group.side()) {
                machine.raise(
                        "HandleChatMessage",
                        channel,
                        speaker.id,
                        person.name,
                        text,
                        person,
                        person.name,
                        speaker.playerId(),
                        false,
                        false,
                        sentenceType,
                        0,
                        List.of());
            }
        }
    }
}
