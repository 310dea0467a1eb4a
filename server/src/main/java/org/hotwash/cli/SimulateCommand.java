package org.hotwash.cli;

import java.io.IOException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.concurrent.Callable;
import org.hotwash.feed.client.Sender;
import org.hotwash.simulator.Battle;
import org.hotwash.simulator.BattleOptions;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(
        name = "simulate",
        description = "Sends a simulated battle through the feed. One seed always gives the same battle.")
final class SimulateCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command;

    @Option(names = "--seed", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}")
    private long seed = 1;

    @Option(
            names = "--units",
            paramLabel = "N",
            description = "Soldiers in the field at a time. Default: ${DEFAULT-VALUE}")
    private int units = BattleOptions.DEFAULT_UNITS;

    @Option(names = "--vehicles", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}")
    private int vehicles = BattleOptions.DEFAULT_VEHICLES;

    @Option(names = "--frames", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}")
    private int frames = BattleOptions.DEFAULT_FRAMES;

    @Option(names = "--frame-seconds", paramLabel = "SECONDS", description = "Default: ${DEFAULT-VALUE}")
    private double frameSeconds = 1;

    @Mixin
    private FeedOptions feed;

    @Override
    public Integer call() throws IOException {
        Battle battle = new Battle(options());
        Sender sender = feed.connect();
        while (battle.hasNext()) {
            sender.send(battle.next());
        }
        command.commandLine().getOut().println("Sent " + sender.framesSent() + " frames");
        return 0;
    }

    private BattleOptions options() {
        try {
            return new BattleOptions(
                    seed, units, vehicles, frames, frameSeconds, Instant.now().truncatedTo(ChronoUnit.SECONDS));
        } catch (IllegalArgumentException invalid) {
            throw new ParameterException(command.commandLine(), String.valueOf(invalid.getMessage()));
        }
    }
}
