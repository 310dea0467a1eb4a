package org.hotwash.terrain.fetch;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.function.IOFunction;

/** A web server on loopback, which notes what it is asked. It sends ranges, as file hosts do. */
final class StandInHost implements AutoCloseable {
    private static final Pattern RANGE = Pattern.compile("bytes=(\\d+)-(\\d*)");

    record Asked(String path, Headers headers) {}

    /** It breaks off after {@code sent} bytes, if that is less than its body. */
    record Reply(int status, Map<String, String> headers, byte[] body, int sent) {
        static Reply of(byte[] body) {
            return new Reply(200, Map.of(), body, body.length);
        }

        /** With single quotes for double ones. */
        static Reply json(String text) {
            return of(text.replace('\'', '"').getBytes(UTF_8));
        }

        static Reply status(int status, Map<String, String> headers) {
            return new Reply(status, headers, new byte[0], 0);
        }
    }

    private record Route(Pattern path, IOFunction<Matcher, Reply> answer) {}

    final List<Asked> asked = new CopyOnWriteArrayList<>();
    private final List<Route> routes = new CopyOnWriteArrayList<>();
    private final HttpServer server;

    StandInHost() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", this::handle);
        server.start();
    }

    String name() {
        return "127.0.0.1:" + server.getAddress().getPort();
    }

    String url() {
        return "http://" + name();
    }

    /** It comes before the earlier routes, and leaves a request to them by answering null. */
    StandInHost on(String pathPattern, IOFunction<Matcher, Reply> answer) {
        routes.add(0, new Route(Pattern.compile(pathPattern), answer));
        return this;
    }

    StandInHost on(String path, Reply reply) {
        return on(Pattern.quote(path), found -> reply);
    }

    List<String> paths(String pattern) {
        return asked.stream()
                .map(Asked::path)
                .filter(path -> path.matches(pattern))
                .toList();
    }

    private Reply replyTo(String path) throws IOException {
        for (Route route : routes) {
            Matcher found = route.path.matcher(path);
            Reply reply = found.matches() ? route.answer.apply(found) : null;
            if (reply != null) {
                return reply;
            }
        }
        return Reply.status(404, Map.of());
    }

    private void handle(HttpExchange exchange) throws IOException {
        String path = exchange.getRequestURI().getPath();
        asked.add(new Asked(path, exchange.getRequestHeaders()));
        Reply reply = replyTo(path);
        Headers headers = exchange.getResponseHeaders();
        reply.headers.forEach(headers::set);
        // On a connection that is kept, Java's server waits 40 ms between the headers and the body.
        headers.set("Connection", "close");
        headers.set("ETag", "\"" + Arrays.hashCode(reply.body) + "\"");
        Matcher range =
                RANGE.matcher(String.valueOf(exchange.getRequestHeaders().getFirst("Range")));
        boolean isPart = reply.status == 200 && range.matches();
        int from = isPart ? Integer.parseInt(range.group(1)) : 0;
        int to = isPart && !range.group(2).isEmpty()
                ? Math.min(reply.body.length, Integer.parseInt(range.group(2)) + 1)
                : reply.body.length;
        if (isPart) {
            headers.set("Content-Range", "bytes " + from + "-" + (to - 1) + "/" + reply.body.length);
        }
        try (exchange) {
            exchange.sendResponseHeaders(isPart ? 206 : reply.status, to == from ? -1 : to - from);
            exchange.getResponseBody().write(reply.body, from, Math.min(to - from, reply.sent));
            exchange.getResponseBody().flush();
        }
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
