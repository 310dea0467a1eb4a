package org.hotwash.harness.arma3;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hotwash.harness.battle.RecordingQueries.all;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.hotwash.mission.Detail;
import org.hotwash.testing.Recorded;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Any mission's script can call the extension, and a crash would take the game server down. */
class RequestTest extends WithGameServer {
    private static final String NOTE = "events[\"events\",[[\"frame\",0,\"ms\",0,\"type\",\"note\",\"text\",\"%s\"]]]";

    private ExtensionHost playing(ExtensionBuild flavour) throws IOException {
        game = startServer(flavour).mission();
        game.load();
        soldier("Able", 1);
        game.run(1);
        return server.host;
    }

    @ParameterizedTest
    @EnumSource
    void badRequestsAreLoggedAndTheRecordingGoesOn(ExtensionBuild flavour) throws IOException {
        ExtensionHost host = playing(flavour);
        for (String unknown : List.of("", "[", "Open", "frames", "k".repeat(24) + "[]", "%s%n")) {
            assertThat(host.ask(unknown)).isEqualTo(false);
        }
        host.awaitLog("does not know");
        for (String broken : List.of("[", "[\"a", "[\"a\"]", "[1,2]", "[]]", "[\"a\"," + "[".repeat(100_000))) {
            host.ask("frames" + broken);
        }
        host.awaitLog("A malformed 'frames' message");
        host.ask(NOTE.formatted("x".repeat(2 << 20)));
        host.awaitLog("past the limit of 2 MiB");
        host.ask(NOTE.formatted("Still here"));
        Recorded recorded = finish();
        host.ask(NOTE.formatted("Too late"));

        assertThat(host.log).last().asString().contains("no mission is open");
        assertThat(recorded.easts(1)).containsExactly(1, 1);
        assertThat(all(recorded, Detail.Note.class)).containsExactly(new Detail.Note("Still here"));
    }

    @Test
    void aByteThatIsNotUtf8CostsOnlyItsCharacter() throws IOException {
        playing(ExtensionBuild.LINUX).call(NOTE.formatted("Müller is here").getBytes(ISO_8859_1));

        assertThat(all(finish(), Detail.Note.class))
                .singleElement()
                .satisfies(note -> assertThat(note.text()).matches("M.ller is here"));
    }

    @Test
    void noMangledMessageSpoilsItsBatch() throws IOException {
        ExtensionHost host = playing(ExtensionBuild.ADDRESS_SANITIZER);
        String sound = "heartbeat[\"a\",[[1.500,-2,1e+006,true,any],[\"b\",\"x\"\"y\\\"]],\"c\",[]]";
        String marks = "[],\"\\-.e+0 1\n{";
        Random random = new Random(1);
        for (int i = 0; i < 3000; i++) {
            StringBuilder mangled = new StringBuilder(sound);
            int at = random.nextInt("heartbeat[".length(), sound.length());
            mangled.replace(at, at + random.nextInt(3), "" + marks.charAt(random.nextInt(marks.length())));
            host.ask(mangled.toString());
        }

        assertThat(finish().easts(1)).containsExactly(1, 1);
        assertThat(gateway.messages()).hasSizeGreaterThan(500);
    }

    @ParameterizedTest
    @EnumSource(names = {"ADDRESS_SANITIZER", "THREAD_SANITIZER"})
    void messagesKeepTheirOrderWhenTheRingWraps(ExtensionBuild flavour) throws IOException {
        ExtensionHost host = playing(flavour);
        int count = 18;
        for (int i = 0; i < count; i++) {
            host.ask("heartbeat[\"n\"," + i + ",\"last\"," + i + ".5" + "0".repeat(1 << 20) + "]");
            host.awaitDelivery();
        }

        assertThat(gateway.messages())
                .filteredOn(message -> message.has("n"))
                .extracting(message -> message.get("last").asDouble())
                .isSorted()
                .hasSize(count)
                .endsWith(count - 0.5);
    }

    @Test
    void anAnswerThatDoesNotFitIsLeftOutWhole() throws IOException {
        try (ExtensionHost host = new ExtensionHost(
                new ModFolder(folder, ExtensionBuild.ADDRESS_SANITIZER).sendingTo(gateway.url()), Map.of(), 8)) {
            assertThat(host.version).matches("\\d+\\.\\d+.*");
            assertThat(host.call("open")).isEmpty();
            assertThat(host.call("backlog")).isEqualTo("[0,[]]");
        }
    }
}
