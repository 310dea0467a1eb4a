package org.hotwash.benchmark;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.net.ConnectException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.hotwash.testing.Daemons;
import org.hotwash.testing.HotwashProcess;

/** From running the launcher to the first answer. */
final class StartBenchmark {
    private static final int STARTS = 9;

    private StartBenchmark() {}

    static void run(Path scratch) throws Exception {
        Measures.report("In an empty folder", "%.2f s", secondsToAnswer(scratch, "/healthcheck"));
        for (String path : List.of("/healthcheck", "/api/recordings")) {
            List<Double> seconds = new ArrayList<>();
            for (int start = 0; start < STARTS; start++) {
                seconds.add(secondsToAnswer(scratch, path));
            }
            Measures.report(
                    "Later starts, to " + path,
                    "median %.2f s, worst %.2f s",
                    Measures.median(seconds),
                    Collections.max(seconds));
        }
    }

    /** On bare sockets, since an HTTP client would take the server's cores while it polls. */
    private static double secondsToAnswer(Path scratch, String path) throws Exception {
        int port = Daemons.freePorts(1)[0];
        long start = System.nanoTime();
        try (HotwashProcess hotwash =
                HotwashProcess.launch(scratch, Map.of("LISTEN_ADDR", "127.0.0.1:" + port), "serve")) {
            while (hotwash.isAlive()) {
                try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
                    socket.getOutputStream()
                            .write(("GET " + path + " HTTP/1.1\r\nHost: localhost\r\n\r\n").getBytes(US_ASCII));
                    if (new String(socket.getInputStream().readNBytes(12), US_ASCII).endsWith("200")) {
                        double seconds = Measures.secondsSince(start);
                        hotwash.terminate();
                        return seconds;
                    }
                } catch (ConnectException notYet) {
                    Thread.sleep(10);
                }
            }
            throw new IllegalStateException(hotwash.output());
        }
    }
}
