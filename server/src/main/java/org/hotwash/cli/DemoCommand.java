package org.hotwash.cli;

import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.UnaryOperator;
import org.hotwash.app.TemporaryServer;
import org.hotwash.io.concurrent.Threads;
import org.hotwash.io.log.Failures;
import org.hotwash.io.net.WebAddress;
import org.hotwash.library.Query;
import org.hotwash.mission.MissionInfo;
import org.hotwash.mission.Update;
import org.hotwash.settings.Settings;
import org.hotwash.simulator.Battle;
import org.hotwash.simulator.BattleOptions;
import org.hotwash.simulator.client.BatchEncoder;
import org.hotwash.simulator.client.FeedClient;
import org.hotwash.simulator.client.FeedEncoder;
import org.hotwash.simulator.client.PacedSender;
import org.hotwash.simulator.client.SurveyClient;
import org.hotwash.terrain.GameWorld;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Command;

@Command(
        name = "demo",
        description = "Shows a finished simulated operation and a live one, on this machine alone. It keeps nothing.",
        modelTransformer = SettingFlags.Address.class)
final class DemoCommand extends Subcommand {
    private static final Logger LOG = LoggerFactory.getLogger(DemoCommand.class);

    /** So that the live battle has begun by the time that anyone looks. */
    private static final int HEAD_START_FRAMES = 300;
    /** What lies in the past goes in large batches, since a request for each frame would keep the newcomer waiting. */
    private static final int FRAMES_A_BATCH = 60;

    private static final long FINISHED_SEED = 1;
    private static final String LIVE_TITLE = "Exercise Iron Lantern";

    @Override
    void run() throws IOException {
        // The island is made while the server starts, and surveyed while the battles catch up.
        CompletableFuture<GameWorld> island = CompletableFuture.supplyAsync(Battle::land);
        TemporaryServer server =
                TemporaryServer.start(settings().get(Settings.LISTEN_ADDR).port());
        CompletableFuture<Void> survey = island.thenAcceptAsync(land -> survey(server, land));
        Game finished = new Game(server, FINISHED_SEED, Duration.ofHours(2), UnaryOperator.identity());
        finished.catchUp(BattleOptions.DEFAULT_FRAMES);
        for (long seed = FINISHED_SEED + 1; ; seed++) {
            Game live = new Game(server, seed, Duration.ofSeconds(HEAD_START_FRAMES), DemoCommand::withLiveTitle);
            live.catchUp(HEAD_START_FRAMES);
            if (seed == FINISHED_SEED + 1) {
                survey.join();
                welcome(server);
            }
            live.playInRealTime();
        }
    }

    private static void survey(TemporaryServer server, GameWorld island) {
        try {
            new SurveyClient(clientOf(server), Battle.GAME, Battle.WORLD, island).answerAll();
        } catch (IOException failure) {
            LOG.warn("The demo has no map: {}", Failures.describe(failure));
        }
    }

    private static FeedClient clientOf(TemporaryServer server) {
        return new FeedClient(WebAddress.parse(server.url()), "");
    }

    private void welcome(TemporaryServer server) throws IOException {
        while (server.library().catalog().list(new Query()).total() == 0) {
            Threads.sleep(Duration.ofMillis(50));
        }

        out().printf("The demo is at %s%n", server.url());
        FirstPassword.offer(server.server(), server.settings(), out(), "start the demo again.");
        out().printf("Press Ctrl-C to stop.%n").flush();
        Terminal.openInBrowser(server.url());
    }

    private static Update withLiveTitle(Update update) {
        if (update instanceof Update.Start start) {
            MissionInfo info = start.info();
            return new Update.Start(info.retitled(LIVE_TITLE, info.tag(), info.startedAt()), start.axes());
        }
        return update;
    }

    /** Stands in for a game server for one battle. A client is one session, so each has its own. */
    private static final class Game {
        private final FeedEncoder encoder = new BatchEncoder();
        private final FeedClient client;
        private final Battle battle;
        private final UnaryOperator<Update> rewrite;

        Game(TemporaryServer server, long seed, Duration begunAgo, UnaryOperator<Update> rewrite) {
            this.rewrite = rewrite;
            client = clientOf(server);
            battle = new Battle(
                    BattleOptions.ofSeed(seed, Instant.now().minus(begunAgo).truncatedTo(ChronoUnit.SECONDS)));
        }

        void catchUp(int frames) throws IOException {
            PacedSender sender = new PacedSender(client, encoder, 0);
            while (battle.hasNext() && sender.framesSent() < frames) {
                sender.send(next(FRAMES_A_BATCH));
            }
        }

        void playInRealTime() throws IOException {
            PacedSender sender = new PacedSender(client, encoder, 1);
            while (battle.hasNext()) {
                sender.send(next(1));
            }
        }

        private List<Update> next(int frames) {
            List<Update> updates = new ArrayList<>();
            for (int taken = 0; taken < frames && battle.hasNext(); taken++) {
                updates.addAll(battle.next());
            }
            updates.replaceAll(rewrite);
            return updates;
        }
    }
}
