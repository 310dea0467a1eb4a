package org.hotwash.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.zip.GZIPInputStream;
import org.hotwash.io.json.Json;

/** An OCAP2 web server on loopback, under the prefix {@code /aar}. Like the real ones, it stores a repeat twice. */
public final class StandInOcap implements Closeable {
    public static final String SECRET = "s3cret-of-the-unit";

    /** How one upload goes wrong. */
    public enum Mishap {
        ERROR_BEFORE_STORING,
        ROW_WITHOUT_FILE,
        /** As on a full disk: the row and the start of the file stay. */
        FILE_CUT_OFF,
        STORED_BUT_NO_REPLY
    }

    public record Upload(Map<String, String> fields, byte[] file, long arrivedAtNanos) {
        public JsonNode json() throws IOException {
            return Json.MAPPER.readTree(new GZIPInputStream(new ByteArrayInputStream(file)));
        }
    }

    public final List<Upload> uploads = new CopyOnWriteArrayList<>();
    public final List<String> rows = new CopyOnWriteArrayList<>();
    public final Queue<Mishap> mishaps = new ConcurrentLinkedQueue<>();
    public final AtomicInteger attempts = new AtomicInteger();
    /** The 2026 server lists names without {@code .json}. */
    public volatile boolean of2026;

    public volatile int listStatus = 200;
    public volatile Runnable beforeStoring = () -> {};
    public volatile Runnable afterStoring = () -> {};

    private final Map<String, byte[]> files = new ConcurrentHashMap<>();
    private final HttpServer server;
    private final int port;

    public StandInOcap() throws IOException {
        this(0);
    }

    public StandInOcap(int port) throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 0);
        server.createContext("/aar/api/v1/operations/add", this::add);
        server.createContext("/aar/api/v1/operations", this::list);
        server.createContext("/aar/data/", this::download);
        server.start();
        this.port = server.getAddress().getPort();
    }

    public int port() {
        return port;
    }

    public String url() {
        return "http://127.0.0.1:" + port() + "/aar/";
    }

    public Map<String, String> settings() {
        return Map.of("OCAP_WEB_URL", url(), "OCAP_API_SECRET", SECRET);
    }

    public Upload awaitUpload(int count) {
        Eventually.until("upload " + count, () -> uploads.size() >= count);
        return uploads.get(count - 1);
    }

    private void add(HttpExchange exchange) throws IOException {
        byte[] body = exchange.getRequestBody().readAllBytes();
        long arrivedAt = System.nanoTime();
        Map<String, byte[]> parts = parseForm(exchange.getRequestHeaders().getFirst("Content-Type"), body);
        byte[] file = parts.remove("file");
        Map<String, String> fields = new HashMap<>();
        parts.forEach((name, value) -> fields.put(name, new String(value, UTF_8)));
        if (file != null) {
            attempts.incrementAndGet();
            beforeStoring.run();
        }
        Mishap mishap = file == null ? null : mishaps.poll();
        if (!SECRET.equals(fields.get("secret"))) {
            reply(exchange, 403, "{\"message\":\"Forbidden\"}");
        } else if (mishap == Mishap.ERROR_BEFORE_STORING || !fields.containsKey("missionDuration")) {
            reply(exchange, 500, "could not handle " + fields);
        } else if (mishap == Mishap.ROW_WITHOUT_FILE) {
            rows.add(listed(fields));
            reply(exchange, 400, "");
        } else if (mishap == Mishap.FILE_CUT_OFF) {
            store(fields, Arrays.copyOf(file, file.length - 12));
            reply(exchange, 500, "");
        } else {
            store(fields, file);
            uploads.add(new Upload(fields, file, arrivedAt));
            afterStoring.run();
            if (mishap == null) {
                reply(exchange, 200, "");
            }
        }
        exchange.close();
    }

    private void store(Map<String, String> fields, byte[] file) {
        rows.add(listed(fields));
        files.put(listed(fields) + (of2026 ? ".json.gz" : ""), file);
    }

    private String listed(Map<String, String> fields) {
        return of2026 ? fields.get("filename").replaceFirst("\\.json$", "") : fields.get("filename");
    }

    public static Map<String, byte[]> parseForm(String contentType, byte[] body) {
        String boundary = "--" + contentType.substring(contentType.indexOf("boundary=") + "boundary=".length());
        Map<String, byte[]> parts = new HashMap<>();
        String text = new String(body, ISO_8859_1);
        for (int at = text.indexOf(boundary), next; !text.startsWith("--", at + boundary.length()); at = next) {
            next = text.indexOf("\r\n" + boundary, at) + 2;
            int content = text.indexOf("\r\n\r\n", at) + 4;
            int name = text.indexOf("name=\"", at) + "name=\"".length();
            parts.put(text.substring(name, text.indexOf('"', name)), Arrays.copyOfRange(body, content, next - 2));
        }
        return parts;
    }

    private void list(HttpExchange exchange) throws IOException {
        boolean hasOlder = String.valueOf(exchange.getRequestURI().getQuery()).matches(".*older=2[1-9].*");
        List<?> items = rows.stream()
                .filter(row -> hasOlder)
                .map(row -> Map.of("filename", row))
                .toList();
        reply(exchange, listStatus, listStatus == 200 ? Json.MAPPER.writeValueAsString(items) : "");
    }

    private void download(HttpExchange exchange) throws IOException {
        String name = exchange.getRequestURI().getPath().substring("/aar/data/".length());
        byte[] file = files.get(name);
        if (file == null) {
            reply(exchange, 404, "");
            return;
        }
        exchange.sendResponseHeaders(200, file.length);
        exchange.getResponseBody().write(file);
        exchange.close();
    }

    private static void reply(HttpExchange exchange, int status, String text) throws IOException {
        byte[] body = text.getBytes(UTF_8);
        exchange.sendResponseHeaders(status, body.length == 0 ? -1 : body.length);
        exchange.getResponseBody().write(body);
        exchange.close();
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
