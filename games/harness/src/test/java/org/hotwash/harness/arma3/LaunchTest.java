package org.hotwash.harness.arma3;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.hotwash.harness.arma3.FaultyProxy.Condition;
import org.hotwash.testing.Eventually;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The extension starts Hotwash, with a command that only its settings file can give. */
class LaunchTest extends WithGameServer {
    private static final String LEAVE_TRACE = "echo once>>trace.txt";

    private Path trace() {
        return server.mod.path.resolve("trace.txt");
    }

    private static void awaitText(Path file, String text) {
        Eventually.until(
                text + " in " + file,
                () -> Files.exists(file) && Files.readString(file).contains(text));
    }

    @ParameterizedTest
    @EnumSource
    void theFirstMissionRunsTheCommandBesideTheSettingsAndNoLaterOneDoes(ExtensionBuild flavour) throws IOException {
        gateway.turn(Condition.DOWN);
        startServer(flavour, "HOTWASH_LAUNCH=" + LEAVE_TRACE + "&& echo \"last words\"");
        assertThat(gateway.requests).isEmpty();
        server.mission().load();
        awaitText(server.mod.path.resolve("spool/launch.log"), "last words");
        gateway.turn(Condition.UP);
        game = server.mission();
        game.load();
        soldier("Able", 1);

        assertThat(finish().easts(1)).containsExactly(1);
        assertThat(Files.readAllLines(trace())).containsExactly("once");
        assertThat(gateway.requests)
                .filteredOn(is -> is.head().startsWith("GET /healthcheck"))
                .hasSize(1);
    }

    @Test
    void whatItStartsOutlivesTheGameAndHoldsNoneOfItsFiles() throws IOException {
        gateway.turn(Condition.DOWN);
        load("HOTWASH_LAUNCH=ls -l /proc/self/fd/; while [ -e settings.conf ]; do sleep 0.05; done; " + LEAVE_TRACE);
        server.host.awaitLog("Ran HOTWASH_LAUNCH");
        server.host.kill();
        Files.delete(server.mod.settings());
        awaitText(trace(), "once");

        assertThat(server.mod.path.resolve("spool/launch.log"))
                .content()
                .contains("0 -> /dev/null")
                .doesNotContain("1/lock", "socket:", "pipe:");
    }

    @Test
    void itIsNotRunIfHotwashAnswers() throws IOException {
        load("HOTWASH_LAUNCH=" + LEAVE_TRACE);
        server.host.awaitLog("Hotwash is already running");
        soldier("Able", 1);
        finish();

        assertThat(trace()).doesNotExist();
    }

    @Test
    void aScriptCannotGiveACommand() throws IOException {
        gateway.turn(Condition.DOWN);
        load();
        for (String request : List.of(
                "launch " + LEAVE_TRACE,
                "HOTWASH_LAUNCH=" + LEAVE_TRACE,
                "launch[\"HOTWASH_LAUNCH\",\"" + LEAVE_TRACE + "\"]",
                "open[\"HOTWASH_LAUNCH\",\"" + LEAVE_TRACE + "\"]")) {
            server.host.ask(request);
        }
        game.execute("['put', 'launch', '" + LEAVE_TRACE + "'] call ATH_fnc_relay");
        gateway.turn(Condition.UP);
        soldier("Able", 1);
        finish();

        assertThat(trace()).doesNotExist();
        assertThat(server.mod.path.resolve("spool/launch.log")).doesNotExist();
    }
}
