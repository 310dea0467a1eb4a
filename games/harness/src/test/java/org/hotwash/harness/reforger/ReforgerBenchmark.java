package org.hotwash.harness.reforger;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Locale;
import java.util.UUID;
import java.util.stream.Stream;
import org.hotwash.harness.TempFolders;
import org.hotwash.harness.enforce.run.EnforceInterpreter.Work;
import org.hotwash.harness.enforce.run.Vec;
import org.hotwash.io.json.Json;
import org.hotwash.simulator.BattleOptions;
import org.hotwash.simulator.client.BaselineEncoder;
import org.hotwash.simulator.client.FeedEncoder;
import org.hotwash.testing.TestServer;

/**
 * Counts what the addon asks of the engine and sends in a full server's battle, and what the baseline protocol would
 * send of the same battle. It counts and never times, since an interpreter's speed says nothing of the game's.
 */
public final class ReforgerBenchmark {
    static final int PLAYERS = 128;
    static final int AI = 300;
    static final int VEHICLES = 40;
    static final double TARGET_SHARE = 0.35;
    static final int TARGET_BUSIEST_FRAME_CALLS = 1000;

    private static final int TICKS = 1800;
    private static final int SERVER_FRAME_MS = 20;
    private static final int BASES_AND_TASKS = 40;

    /** Totals over a battle. A tick is one capture interval, which spans many of the server's frames. */
    record Cost(int ticks, int players, Work work, long busiestFrameCalls, long bytes, long baselineBytes) {
        double share() {
            return (double) bytes / baselineBytes;
        }
    }

    private ReforgerBenchmark() {}

    /** Takes the battle's seed, by default 1. Exits with 1 if the target is missed. */
    public static void main(String[] arguments) throws IOException {
        Path scratch = Files.createTempDirectory("hotwash-reforger");
        Cost cost;
        try {
            cost = measure(scratch, arguments.length == 0 ? 1 : Long.parseLong(arguments[0]), TICKS);
        } finally {
            TempFolders.delete(scratch);
        }
        print(cost);
        System.exit(cost.share() <= TARGET_SHARE && cost.busiestFrameCalls() < TARGET_BUSIEST_FRAME_CALLS ? 0 : 1);
    }

    static Cost measure(Path scratch, long seed, int ticks) throws IOException {
        try (TestServer server = new TestServer(scratch.resolve("data"))) {
            ProfileFolder profile = new ProfileFolder(scratch.resolve("profile"))
                    .withSettings("{\"receiverUrl\": \"" + server.url() + "\"}");
            ReforgerGame game =
                    new ReforgerGame(Addon.compile(Addon.sources()), profile, server.url(), SERVER_FRAME_MS);
            BusiestFrame busiest = new BusiestFrame(game, ticks);
            BattleOptions battle =
                    new BattleOptions(seed, PLAYERS + AI, VEHICLES, ticks, 1, Instant.parse("2026-03-07T18:00:00Z"));
            ReforgerBattle stage = new ReforgerBattle(game, battle, PLAYERS);
            FeedEncoder baseline = new BaselineEncoder();
            String sessionId = UUID.randomUUID().toString();
            long baselineBytes = 0;
            for (int i = 0; i < BASES_AND_TASKS; i++) {
                game.objectives.base("Base " + i, new Vec(100f * i, 0, 0), "US");
                game.objectives.task("Seize base " + i, new Vec(100f * i, 0, 0), "USSR");
            }
            while (stage.hasNext()) {
                throwGrenade(stage);
                for (FeedEncoder.Request request : baseline.write(stage.playFrame())) {
                    baselineBytes +=
                            Json.MAPPER.writeValueAsBytes(request.body().put("sessionId", sessionId)).length;
                }
            }
            game.run(2);
            // Figures count only for a recording that arrived.
            server.awaitPackage();
            long bytes = Stream.concat(game.network.requests.stream(), game.network.reports.stream())
                    .mapToLong(request -> request.body().length())
                    .sum();
            return new Cost(ticks, stage.playerCount(), game.machine.work(), busiest.calls, bytes, baselineBytes);
        }
    }

    /** One in each tick, which lasts four seconds. */
    private static void throwGrenade(ReforgerBattle stage) {
        ReforgerGame game = stage.game;
        stage.things.values().stream()
                .filter(Soldier.class::isInstance)
                .findFirst()
                .map(thrower -> game.combat.lob((Soldier) thrower, game.combat.weapon("M67", "WT_FRAGGRENADE"), ""))
                .ifPresent(grenade -> game.timers.after(4000, grenade::delete));
    }

    private static void print(Cost cost) {
        System.out.printf(
                "%d players, %d AI and %d vehicles, for %d ticks of 1 s at %d server frames a second%n",
                cost.players(), PLAYERS + AI - cost.players(), VEHICLES, cost.ticks(), 1000 / SERVER_FRAME_MS);
        printRow("Engine calls a tick", cost.work().engineCalls() / cost.ticks());
        printRow("String, number and container calls a tick", cost.work().libraryCalls() / cost.ticks());
        printRow("Statements a tick", cost.work().statements() / cost.ticks());
        printRow("Engine calls in the busiest server frame", cost.busiestFrameCalls());
        printRow("Bytes a tick", cost.bytes() / cost.ticks());
        printRow("Bytes a tick in the baseline protocol", cost.baselineBytes() / cost.ticks());
        System.out.printf(
                Locale.ROOT,
                "%-44s%7.1f%% (target: at most %.0f%%)%n",
                "Share of the baseline's bytes",
                cost.share() * 100,
                TARGET_SHARE * 100);
    }

    private static void printRow(String label, long figure) {
        System.out.printf(Locale.ROOT, "%-44s%,8d%n", label, figure);
    }

    /** Leaves out the first tick and the last, in which everything is met for the first time or closed at once. */
    private static final class BusiestFrame {
        long calls;
        private long before;

        BusiestFrame(ReforgerGame game, int ticks) {
            game.timers.onFrame = () -> {
                long total = game.machine.work().engineCalls();
                if (game.timers.now() >= 1000 && game.timers.now() < ticks * 1000L) {
                    calls = Math.max(calls, total - before);
                }
                before = total;
            };
        }
    }
}
