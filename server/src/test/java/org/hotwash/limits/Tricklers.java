package org.hotwash.limits;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.net.Socket;
import java.net.SocketException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** Connections that each begin a request, and then add a byte every second until they are cut off. */
final class Tricklers implements Closeable {
    private final List<Socket> sockets = new ArrayList<>();
    private final ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor();

    @SuppressWarnings("FutureReturnValueIgnored")
    Tricklers(CappedServer server, int count, String beginning) throws IOException {
        for (int i = 0; i < count; i++) {
            sockets.add(server.connect(server.port, beginning));
        }
        timer.scheduleWithFixedDelay(() -> sockets.forEach(Tricklers::trickle), 1, 1, TimeUnit.SECONDS);
    }

    private static void trickle(Socket socket) {
        try {
            socket.getOutputStream().write('x');
        } catch (IOException cutOff) {
            // Which is what awaitAnswers waits for.
        }
    }

    /** What each was told before the server hung up. */
    List<String> awaitAnswers() throws IOException {
        List<String> answers = new ArrayList<>();
        for (Socket socket : sockets) {
            ByteArrayOutputStream answer = new ByteArrayOutputStream();
            try {
                socket.getInputStream().transferTo(answer);
            } catch (SocketException reset) {
                // A byte that crosses the hang-up resets the connection.
            }
            answers.add(answer.toString(UTF_8));
        }
        return answers;
    }

    @Override
    public void close() throws IOException {
        timer.shutdownNow();
        for (Socket socket : sockets) {
            socket.close();
        }
    }
}
