package org.hotwash.harness.arma3;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.IntSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.hotwash.testing.Eventually;

/** The network between the extension and Hotwash. It keeps its port through an outage, so no other test can take it. */
final class FaultyProxy implements Closeable {
    private static final Pattern LENGTH = Pattern.compile("Content-Length: (\\d+)");

    enum Condition {
        UP,
        /** Connections are cut with no reply. */
        DOWN,
        /** Connections stay open with no reply, until the condition changes. */
        HUNG,
        /** Hotwash gets each request, and its reply is lost. */
        ONE_WAY
    }

    record Request(String head, byte[] body) {}

    final List<Request> requests = new CopyOnWriteArrayList<>();

    /** These are kept apart, and get no further. */
    final List<Request> diagnostics = new CopyOnWriteArrayList<>();

    /** Each is given once, in Hotwash's stead. */
    final Queue<String> strangeReplies = new ConcurrentLinkedQueue<>();

    private final ServerSocket listener = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    private final IntSupplier hotwashPort;
    private Condition condition = Condition.UP;

    FaultyProxy(IntSupplier hotwashPort) throws IOException {
        this.hotwashPort = hotwashPort;
        Thread thread = new Thread(this::serve, "gateway");
        thread.setDaemon(true);
        thread.start();
    }

    String url() {
        return "http://127.0.0.1:" + listener.getLocalPort();
    }

    synchronized void turn(Condition next) {
        condition = next;
        notifyAll();
    }

    /** Waits for more requests than have come so far. */
    void awaitRequests(int more) {
        int wanted = requests.size() + more;
        Eventually.until("the extension to try", () -> requests.size() >= wanted);
    }

    /** Of all requests. It reads strictly, since Hotwash forgives what another reader on the way would not. */
    List<JsonNode> messages() throws IOException {
        List<JsonNode> messages = new ArrayList<>();
        for (Request request : requests) {
            new ObjectMapper().readTree(request.body()).path("messages").forEach(messages::add);
        }
        return messages;
    }

    private void serve() {
        while (!listener.isClosed()) {
            try (Socket game = listener.accept()) {
                game.getOutputStream().write(replyTo(read(game.getInputStream())));
            } catch (IOException | InterruptedException gone) {
                // The game was killed, or the test is over.
            }
        }
    }

    private static Request read(InputStream bytes) throws IOException {
        StringBuilder head = new StringBuilder();
        while (head.indexOf("\r\n\r\n") < 0) {
            int next = bytes.read();
            if (next < 0) {
                throw new IOException("half a request");
            }
            head.append((char) next);
        }
        Matcher length = LENGTH.matcher(head);
        return new Request(head.toString(), bytes.readNBytes(length.find() ? Integer.parseInt(length.group(1)) : 0));
    }

    /** Gives the condition that the request met. */
    private synchronized Condition admit(Request request) throws InterruptedException {
        Condition met = condition;
        requests.add(request);
        while (condition == Condition.HUNG) {
            wait();
        }
        return met;
    }

    private byte[] replyTo(Request request) throws IOException, InterruptedException {
        if (request.head().contains("/diagnostics ")) {
            diagnostics.add(request);
            return new byte[0];
        }
        Condition met = admit(request);
        if (met == Condition.DOWN || met == Condition.HUNG) {
            return new byte[0];
        } else if (!strangeReplies.isEmpty()) {
            return strangeReplies.remove().getBytes(UTF_8);
        }
        try (Socket hotwash = new Socket(listener.getInetAddress(), hotwashPort.getAsInt())) {
            // One request to a connection, so that each meets the condition of its time.
            String head = request.head()
                    .replaceFirst("(?i)Connection: .*\r\n", "")
                    .replaceFirst("\r\n", "\r\nConnection: close\r\n");
            hotwash.getOutputStream().write(head.getBytes(UTF_8));
            hotwash.getOutputStream().write(request.body());
            byte[] reply = hotwash.getInputStream().readAllBytes();
            return met == Condition.UP ? reply : new byte[0];
        }
    }

    @Override
    public void close() throws IOException {
        listener.close();
        turn(Condition.DOWN);
    }
}
