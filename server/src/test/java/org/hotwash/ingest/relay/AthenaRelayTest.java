package org.hotwash.ingest.relay;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.Map;
import org.hotwash.testing.Eventually;
import org.hotwash.testing.Game;
import org.hotwash.testing.Recorded;
import org.hotwash.testing.TestServer;
import org.junit.jupiter.api.Test;

/** Against a stand-in that follows the public description of Athena's relay. */
class AthenaRelayTest extends WithRelay {
    private Socket socket;

    private void expect(String command) throws IOException {
        String message = command + "<ath_sep>end";
        assertThat(new String(socket.getInputStream().readNBytes(message.length()), UTF_8))
                .isEqualTo(message);
    }

    private void accept(ServerSocket athena) throws IOException {
        socket = keep(athena.accept());
        socket.setTcpNoDelay(true);
        expect("General");
    }

    /** A byte at a time, so that characters and separators straddle reads. */
    private void answer(String payload) throws IOException {
        expect("next");
        for (byte next :
                ("keepalive<ath_sep>endFRAME<ath_sep>" + Game.json(payload) + "<ath_sep>end").getBytes(UTF_8)) {
            socket.getOutputStream().write(next);
        }
    }

    private static String frame(String mission, int east) {
        return "{'Format':'v2','MissionGUID':'%s','Mission':{'name':'%s','map':'Altis'},'Children':[{'FrameGUID':'f%d','Units':[{'netid':'2:1','name':'Иван','side':'EAST'}],'UnitUpdates':[{'netid':'2:1','posx':'%d','posy':'7','posz':'0','dir':'90'}]}]}"
                .formatted(mission, mission, east, east);
    }

    @Test
    void framesArePulledAndANewMissionGuidEndsTheMission() throws IOException {
        ServerSocket athena = keep(new ServerSocket(0, 5, InetAddress.getLoopbackAddress()));
        TestServer logger =
                logger("logger", Map.of("HOTWASH_LOGGER_SERVER", "athena://127.0.0.1:" + athena.getLocalPort()));
        accept(athena);
        answer("nodata");
        answer(frame("First", 10));
        Eventually.until(
                "the mission",
                () -> adminOf(logger)
                                .json("/api/status")
                                .at("/missions/0/entities")
                                .asInt()
                        == 1);
        logger.pass(Duration.ofSeconds(1));
        answer(frame("First", 10));
        answer("{'cut");
        answer(frame("First", 11));
        awaitSeconds(logger, 1);

        socket.close();
        accept(athena);
        logger.pass(Duration.ofSeconds(1));
        answer(frame("First", 12));
        answer(frame("Second", 50));
        awaitStarted(logger, "Second");
        logger.pass(TestServer.GRACE);

        Recorded recorded = logger.awaitPackage();
        assertThat(recorded.manifest().mission().title()).isEqualTo("First");
        assertThat(recorded.entity(1).declared().name()).isEqualTo("Иван");
        assertThat(recorded.easts(1)).containsExactly(10, 11, 12);
    }
}
