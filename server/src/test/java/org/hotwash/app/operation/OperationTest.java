package org.hotwash.app.operation;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Map;
import org.hotwash.testing.Cli;
import org.hotwash.testing.Eventually;
import org.hotwash.testing.Game;
import org.hotwash.testing.OcapFiles;
import org.hotwash.testing.StandInOcap;
import org.hotwash.testing.WithSite;
import org.junit.jupiter.api.Test;

class OperationTest extends WithSite {
    @Test
    void metricsCountTheFeedAndTheLibrary() throws IOException {
        admin.upload(OcapFiles.gzipped("Raid"));
        assertThat(admin.get("/metrics").text())
                .contains("hotwash_recordings 1.0", "hotwash_missions{stage=\"recording\"} 0.0", "hotwash_ready 1.0");
        game.start().frame(0, Game.unit(1, 1)).as("unknown").attempt("end", "'endReason':''");
        assertThat(admin.get("/metrics").text())
                .contains(
                        "hotwash_feed_requests_seconds_count{status=\"200\"} 2",
                        "hotwash_feed_requests_seconds_count{status=\"404\"} 1")
                .contains(
                        "hotwash_missions{stage=\"recording\"} 1.0",
                        "hotwash_disk_free_bytes{folder=\"temp\"}",
                        "jvm_memory_used_bytes");
    }

    @Test
    void readinessFollowsTheJournalsFolder() throws IOException {
        visitor.get("/ready").expect(200);
        Files.move(data.resolve("temp"), data.resolve("unmounted"));
        Eventually.until("it to be unready", () -> visitor.get("/ready").status() == 503);
        assertThat(visitor.get("/ready").text()).isEqualTo("{\"ready\":false,\"failing\":[\"journals\"]}");
        Files.move(data.resolve("unmounted"), data.resolve("temp"));
        Eventually.until("it to be ready", () -> visitor.get("/ready").status() == 200);
    }

    @Test
    void aDiskThatIsFillingIsOnTheStatusPage() throws IOException {
        restartWith(Map.of("HOTWASH_DISK_WARNING", "999999TB"));
        assertThat(admin.json("/api/status").path("diskWarning").asText()).contains("is left on the disk of");
    }

    @Test
    void theDoctorFindsNothingWrongWithARunningServerAndUploadsNothing() throws IOException {
        restartWith(Map.of("HOTWASH_RELAY_ADDR", "127.0.0.1:0", "HOTWASH_RELAY_KEY", "relay-key"));
        String report = Cli.succeed(
                "doctor",
                "--data",
                data,
                "--disk-warning",
                "1MB",
                "--listen-addr",
                "127.0.0.1:" + server.port(),
                "--ocap-web-url",
                ocap.url(),
                "--ocap-api-secret",
                StandInOcap.SECRET,
                "--server",
                "127.0.0.1:" + server.relayPort(),
                "--relay-key",
                "relay-key");
        assertThat(report)
                .contains("a Hotwash that is ready", "takes the secret", "lets this Hotwash join")
                .doesNotContain(StandInOcap.SECRET);
        assertThat(ocap.uploads).isEmpty();
    }

    @Test
    void theDoctorNamesEachFaultWithItsRemedy() throws IOException {
        restartWith(Map.of("HOTWASH_RELAY_ADDR", "127.0.0.1:0", "HOTWASH_RELAY_KEY", "relay-key"));
        Cli result = Cli.run(
                "doctor",
                "--data",
                data,
                "--archive-dir",
                data.resolve("catalog.db/archive"),
                "--listen-addr",
                "127.0.0.1:" + ocap.port(),
                "--ocap-web-url",
                ocap.url(),
                "--ocap-api-secret",
                "mistyped",
                "--server",
                "127.0.0.1:" + server.relayPort(),
                "--disk-warning",
                "999999TB");
        assertThat(result.exitCode()).isOne();
        assertThat(result.out())
                .containsSubsequence(
                        "The archive folder",
                        "HOTWASH_ARCHIVE_DIR",
                        "Disk space",
                        "another program has",
                        "LISTEN_ADDR",
                        "OCAP_API_SECRET is wrong",
                        "the key is missing or wrong")
                .doesNotContain("mistyped");
    }
}
