package org.hotwash.cli;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.concurrent.Callable;
import org.hotwash.encoding.WebAddress;
import org.hotwash.feed.client.BatchWire;
import org.hotwash.feed.client.FeedClient;
import org.hotwash.feed.client.Sender;
import org.hotwash.feed.client.Wire;
import org.hotwash.library.Query;
import org.hotwash.settings.Settings;
import org.hotwash.simulator.Battle;
import org.hotwash.simulator.BattleOptions;
import org.hotwash.storage.Threads;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
        name = "demo",
        description = "Shows a finished simulated operation and a live one, on this machine alone. It keeps nothing.",
        modelTransformer = SettingFlags.Address.class)
final class DemoCommand implements Callable<Integer> {
    /** So that the live battle has begun by the time that anyone looks. */
    private static final int HEAD_START_FRAMES = 420;

    @Spec
    private CommandSpec command;

    @Override
    public Integer call() throws IOException {
        PassingServer server = PassingServer.start(
                SettingFlags.read(command).get(Settings.LISTEN_ADDR).port());
        FeedClient client = new FeedClient(WebAddress.parse(server.url()), "");
        send(battle(1, Duration.ofHours(2)), new Sender(client, new BatchWire(), 0), Integer.MAX_VALUE);
        for (long seed = 2; ; seed++) {
            Battle live = battle(seed, Duration.ofSeconds(HEAD_START_FRAMES));
            Wire wire = new BatchWire();
            send(live, new Sender(client, wire, 0), HEAD_START_FRAMES);
            if (seed == 2) {
                welcome(server);
            }
            send(live, new Sender(client, wire, 1), Integer.MAX_VALUE);
        }
    }

    private void welcome(PassingServer server) throws IOException {
        while (server.library().catalog().list(new Query()).total() == 0) {
            Threads.sleep(Duration.ofMillis(50));
        }
        command.commandLine()
                .getOut()
                .printf(
                        "The demo is at %s%nAdmin password: %s%nPress Ctrl-C to stop.%n",
                        server.url(), server.adminPassword())
                .flush();
        PassingServer.openInBrowser(server.url());
    }

    private static Battle battle(long seed, Duration ago) {
        return new Battle(new BattleOptions(
                seed,
                BattleOptions.DEFAULT_UNITS,
                BattleOptions.DEFAULT_VEHICLES,
                BattleOptions.DEFAULT_FRAMES,
                1,
                Instant.now().minus(ago).truncatedTo(ChronoUnit.SECONDS)));
    }

    private static void send(Battle battle, Sender sender, int frames) throws IOException {
        while (battle.hasNext() && sender.framesSent() < frames) {
            sender.send(battle.next());
        }
    }
}
