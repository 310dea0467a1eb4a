package org.hotwash.cli;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Iterator;
import java.util.List;
import org.hotwash.io.log.Failures;
import org.hotwash.mission.Update;
import org.hotwash.simulator.Battle;
import org.hotwash.simulator.BattleOptions;
import org.hotwash.simulator.QuirkyBattle;
import org.hotwash.simulator.Scenario;
import org.hotwash.simulator.client.PacedSender;
import org.hotwash.simulator.client.SurveyClient;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "simulate",
        description =
                "Sends a simulated battle, and its island's map, through the feed. One seed always gives the same battle.")
final class SimulateCommand extends Subcommand {
    @Option(names = "--seed", paramLabel = "N", description = "Default: ${DEFAULT-VALUE}")
    private long seed = 1;

    @Option(
            names = "--conflict",
            description =
                    "Four hours of a full Conflict server: 128 players, 600 AI that come and go, and 60 vehicles.")
    private boolean conflict;

    @Option(
            names = "--units",
            paramLabel = "N",
            description = "Soldiers in the field at a time. Default: 96, or 728 with --conflict")
    private @Nullable Integer units;

    @Option(names = "--vehicles", paramLabel = "N", description = "Default: 10, or 60 with --conflict")
    private @Nullable Integer vehicles;

    @Option(names = "--frames", paramLabel = "N", description = "Default: 1800, or 14400 with --conflict")
    private @Nullable Integer frames;

    @Option(names = "--frame-seconds", paramLabel = "SECONDS", description = "Default: ${DEFAULT-VALUE}")
    private double frameSeconds = 1;

    @Option(
            names = "--quirks",
            description = "Report deaths as real games do, with allies, civilians, spectators and accidents.")
    private boolean quirks;

    @Option(names = "--no-survey", description = "Do not offer the receiver the island's map.")
    private boolean noSurvey;

    @Mixin
    private FeedOptions feed;

    @Override
    void run() throws IOException {
        Iterator<List<Update>> battle = quirks ? new QuirkyBattle(options(), loss -> {}) : new Battle(options());
        PacedSender sender = feed.connect();
        if (!noSurvey && !feed.isBaseline()) {
            survey();
        }
        while (battle.hasNext()) {
            sender.send(battle.next());
        }
        out().println("Sent " + sender.framesSent() + " frames");
    }

    /** The battle is worth sending even without its map. */
    private void survey() {
        try {
            if (new SurveyClient(feed.client(), Battle.GAME, Battle.WORLD, Battle.land()).answerAll() > 0) {
                out().println("Sent the island's map");
            }
        } catch (IOException failure) {
            err().println("Going on without the island's map: " + Failures.describe(failure));
        }
    }

    private BattleOptions options() {
        Scenario scenario = conflict ? Scenario.CONFLICT : Scenario.OPERATION;
        try {
            return new BattleOptions(
                    scenario,
                    seed,
                    requireNonNullElse(units, scenario.units),
                    requireNonNullElse(vehicles, scenario.vehicles),
                    requireNonNullElse(frames, scenario.frames),
                    frameSeconds,
                    Instant.now().truncatedTo(ChronoUnit.SECONDS));
        } catch (IllegalArgumentException invalid) {
            throw badArgument(String.valueOf(invalid.getMessage()));
        }
    }
}
