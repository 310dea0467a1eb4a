package org.hotwash.harness.arma3;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Random;
import java.util.StringJoiner;
import org.hotwash.benchmark.Measures;
import org.hotwash.harness.TempFolders;
import org.hotwash.harness.arma3.FaultyProxy.Condition;
import org.hotwash.testing.Recorded;
import org.hotwash.testing.TestServer;

/** Times how long the game would wait for one large call of the Linux extension, by the host's own clock. */
public final class ExtensionBenchmark {
    private static final int CALLS = 2000;
    private static final int CALL_BYTES = 100_000;
    private static final int PAUSE_MS = 20;
    private static final double TARGET_MS = 0.2;

    private ExtensionBenchmark() {}

    /** Exits with 1 if the target is missed. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        Path scratch = Files.createTempDirectory("hotwash-arma3");
        boolean met;
        try (TestServer hotwash = new TestServer(scratch.resolve("data"));
                DeadPort nobody = new DeadPort();
                FaultyProxy silent = new FaultyProxy(hotwash::port)) {
            silent.turn(Condition.HUNG);
            System.out.printf("%d calls of %d bytes, %d ms apart%n", CALLS, CALL_BYTES, PAUSE_MS);
            met = measure("down", scratch, nobody.url());
            met &= measure("hung", scratch, silent.url());
            met &= measure("up", scratch, hotwash.url());
            Authority authority = new Authority(scratch.resolve("authority"));
            try (HttpsProxy https = new HttpsProxy(authority.issue("localhost"), hotwash.port())) {
                met &= measure("up, over HTTPS", scratch, https.url(), "HOTWASH_CA_FILE=" + authority.certificate());
            }
            hotwash.awaitPackages(2).forEach(ExtensionBenchmark::requireWhole);
        } finally {
            TempFolders.delete(scratch);
        }
        System.exit(met ? 0 : 1);
    }

    private static boolean measure(String state, Path scratch, String url, String... settings)
            throws IOException, InterruptedException {
        double[] milliseconds = new double[CALLS];
        try (GameServer server = new GameServer(scratch.resolve(state), url, settings)) {
            ExtensionHost host = server.host;
            host.ask("open");
            host.ask("start[\"worldName\",\"Altis\",\"missionName\",\"Benchmark\",\"captureDelay\",1]");
            String[] rows = {rows(1), rows(2)};
            for (int frame = 0; frame < CALLS; frame++) {
                host.ask("frames[\"frameNum\"," + frame + ",\"ms\"," + 1000 * frame + ",\"scale\",10,\"rows\","
                        + rows[frame % 2] + "]");
                milliseconds[frame] = host.nanoseconds / 1e6;
                Thread.sleep(PAUSE_MS);
            }
            host.ask("end[\"endReason\",\"missionEnd\"]");
            if (state.startsWith("up")) {
                host.awaitDelivery();
            }
            // A call that drops its message is quick, and proves nothing.
            if (host.log.stream().anyMatch(line -> line.contains("gap") || line.contains("dropped"))) {
                throw new IllegalStateException("Messages were lost: " + host.log);
            }
        }
        Arrays.sort(milliseconds);
        double p99 = milliseconds[CALLS * 99 / 100];
        Measures.report(
                "Hotwash " + state + ": median, 99th percentile, longest",
                "%.3f, %.3f, %.3f ms (target: %.1f ms at the 99th)",
                milliseconds[CALLS / 2],
                p99,
                milliseconds[CALLS - 1],
                TARGET_MS);
        return p99 < TARGET_MS;
    }

    /** As the scripts print them. */
    private static String rows(long seed) {
        Random random = new Random(seed);
        StringJoiner rows = new StringJoiner(",", "[", "]");
        for (int id = 1; rows.length() < CALL_BYTES; id++) {
            rows.add(String.format(
                    Locale.ROOT,
                    "[%d.000,%d.000,%d.000,%d.000,%d.000,1.000,[]]",
                    id,
                    100_000 + random.nextInt(100_000),
                    100_000 + random.nextInt(100_000),
                    1000 + random.nextInt(1000),
                    100 + random.nextInt(260)));
        }
        return rows.toString();
    }

    private static void requireWhole(Recorded recorded) {
        if (recorded.snapshots().size() != CALLS) {
            throw new IllegalStateException(
                    "Hotwash has " + recorded.snapshots().size() + " frames of " + CALLS);
        }
    }
}
