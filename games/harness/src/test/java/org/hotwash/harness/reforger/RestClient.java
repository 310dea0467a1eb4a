package org.hotwash.harness.reforger;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.UnaryOperator;
import org.hotwash.harness.enforce.run.Callback;
import org.hotwash.harness.enforce.run.EnforceInterpreter;
import org.hotwash.harness.enforce.run.Instance;

/**
 * The engine's REST client. It posts as the game is reported to: in chunks, offering an upgrade to h2c, and calling back
 * in a later frame. Only the one Hotwash that it is given exists; any other address gives no answer.
 */
public final class RestClient {
    /** What becomes of a request. */
    public enum Condition {
        UP,
        DOWN,
        /** Hotwash gets the request, and the game times out. */
        REPLY_LOST,
        /** The engine never calls back. */
        SILENT,
        /** Some other web server answers 200 to everything. */
        IMPOSTOR
    }

    /** A request as the scripts made it, with the game's time. */
    public record Request(long ms, String url, String headers, String body) {}

    private static final HttpClient HTTP = HttpClient.newHttpClient();
    private static final int REPLY_MS = 100;

    public final List<Request> requests = new ArrayList<>();

    /** The addon's diagnostics, which are not among the requests. */
    public final List<Request> reports = new ArrayList<>();

    public Condition condition = Condition.UP;

    /** Each status and body is given once, in Hotwash's stead. */
    final Queue<Map.Entry<Integer, String>> strangeReplies = new ArrayDeque<>();

    /** Alters a body on its way. */
    public UnaryOperator<String> tampering = UnaryOperator.identity();

    private final EnforceInterpreter machine;
    private final GameClock timers;
    private final String hotwash;
    private final Map<String, Instance> contexts = new HashMap<>();
    private boolean inFlight;

    RestClient(EnforceInterpreter machine, GameClock timers, String hotwash) {
        this.machine = machine;
        this.timers = timers;
        this.hotwash = hotwash + "/";
        machine.answers("RestCallback.RestCallback", call -> {
            Instance callback = new Instance("RestCallback");
            return callback.does("SetOnSuccess", set -> callback.with("success", set.get(0)))
                    .does("SetOnError", set -> callback.with("error", set.get(0)));
        });
    }

    Instance api() {
        return new Instance("RestApi")
                .answers("GetContext", call -> contexts.computeIfAbsent(call.string(0), this::context));
    }

    private Instance context(String base) {
        Instance context = new Instance("RestContext").with("headers", "").with("timeout", 15);
        return context.does("SetHeaders", call -> context.with("headers", call.get(0)))
                .does("SetTimeout", call -> context.with("timeout", call.get(0)))
                .answers("POST", call -> {
                    String headers = (String) context.field("headers");
                    Request request = new Request(timers.now(), base + call.string(1), headers, call.string(2));
                    post(request, call.object(0), (Integer) context.field("timeout"));
                    return 1;
                });
    }

    private void post(Request request, Instance callback, int timeoutSeconds) {
        if (inFlight) {
            throw new IllegalStateException("a second request is in flight");
        }
        boolean report = request.url().endsWith("/diagnostics");
        (report ? reports : requests).add(request);
        if (!report && !strangeReplies.isEmpty()) {
            Map.Entry<Integer, String> reply = strangeReplies.remove();
            answer(callback, REPLY_MS, reply.getKey(), reply.getValue());
            return;
        }
        switch (request.url().startsWith(hotwash) ? condition : Condition.DOWN) {
            case UP -> {
                HttpResponse<String> reply = send(request);
                answer(callback, REPLY_MS, reply.statusCode(), reply.body());
            }
            case REPLY_LOST -> {
                send(request);
                answer(callback, timeoutSeconds * 1000, 0, request.body());
            }
            // The game hands back the request's own body when the connection fails.
            case DOWN -> answer(callback, REPLY_MS, 0, request.body());
            case IMPOSTOR -> answer(callback, REPLY_MS, 200, "<h1>It works</h1>");
            case SILENT -> {}
        }
    }

    private void answer(Instance callback, int afterMs, int status, String body) {
        inFlight = true;
        machine.heap().retain(callback);
        timers.after(afterMs, () -> {
            inFlight = false;
            callback.gives("GetHttpCode", status).gives("GetData", body);
            if (callback.field(status / 100 == 2 ? "success" : "error") instanceof Callback handler) {
                machine.call(handler, callback);
            }
            machine.heap().release(callback);
        });
    }

    private HttpResponse<String> send(Request request) {
        byte[] body = tampering.apply(request.body()).getBytes(ISO_8859_1);
        HttpRequest.Builder post = HttpRequest.newBuilder(URI.create(request.url()))
                .POST(HttpRequest.BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(body)))
                .header("Content-Type", "application/x-www-form-urlencoded");
        String[] headers = request.headers().split(",", -1);
        for (int i = 0; i + 1 < headers.length; i += 2) {
            post.setHeader(headers[i], headers[i + 1]);
        }
        try {
            return HTTP.send(post.build(), HttpResponse.BodyHandlers.ofString(ISO_8859_1));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(interrupted);
        }
    }
}
