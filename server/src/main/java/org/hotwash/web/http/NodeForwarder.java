package org.hotwash.web.http;

import static java.util.Objects.requireNonNull;

import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.hotwash.access.Visibility;
import org.hotwash.access.VisibleRecordings;
import org.hotwash.cluster.Peers;
import org.hotwash.io.json.Json;
import org.hotwash.io.net.Addresses;
import org.hotwash.io.net.WebAddress;

/**
 * Passes a request on to the node that has what it asks for: a running mission, or a recording's rooms. That node checks
 * the caller's rights for itself.
 */
public record NodeForwarder(Peers peers, VisibleRecordings recordings) {
    private static final String MARK = "X-Hotwash-Forwarded";
    private static final Duration TIMEOUT = Duration.ofSeconds(20);
    private static final List<String> REQUEST_HEADERS =
            List.of("Accept-Encoding", "Content-Type", "If-None-Match", "X-Hotwash-Key");
    private static final List<String> REPLY_HEADERS =
            List.of("Cache-Control", "Content-Encoding", "Content-Type", "ETag", "Vary");

    /** Made on first use, since most sites never need it. */
    private static final class Client {
        static final HttpClient HTTP = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .connectTimeout(Duration.ofSeconds(3))
                .build();
    }

    /** The route is as it was declared. Empty for a request that this node answers. */
    Optional<WebAddress> nodeFor(String route, Context context) throws IOException {
        if (!route.startsWith(Routes.RECORDING + "/") || context.header(MARK) != null) {
            return Optional.empty();
        }
        String id = context.pathParam("id");
        String part = route.substring(Routes.RECORDING.length());
        if (part.equals("/live") || part.startsWith("/package/") || part.startsWith("/debrief")) {
            Optional<WebAddress> node = peers.recorderOf(id);
            return node.isPresent() && recordings.find(id, AccessCheck.role(context)) instanceof Visibility.Running
                    ? node
                    : Optional.empty();
        }
        // A change to the notes is told to the rooms by the node that makes it.
        return part.equals("/room")
                        || (part.startsWith("/notes/") && !context.method().equals(HandlerType.GET))
                ? peers.roomHostOf(id, part.equals("/room"))
                : Optional.empty();
    }

    /** Only what the gate has accepted here, since the other node cannot tell which page the caller is on. */
    private static Map<String, String> credentialsOf(Context context) {
        AccessCheck.Caller caller = AccessCheck.caller(context);
        return caller.token().isEmpty()
                ? Map.of(MARK, "1", "X-Requested-With", "node", "Cookie", AccessCheck.COOKIE + "=" + caller.cookie())
                : Map.of(MARK, "1", "Authorization", "Bearer " + caller.token());
    }

    /** A node's default address is its own IP number, which on a rented server is often a public one. */
    static boolean crossesInternetUnencrypted(WebAddress node) {
        String host = node.origin().replaceFirst("^http://\\[?(.*?)\\]?(:\\d+)?$", "$1");
        // VPNs such as Tailscale use 100.64.0.0/10, which the internet does not carry.
        return !host.matches("100\\.(6[4-9]|[7-9]\\d|1[01]\\d|12[0-7])\\..*")
                && Addresses.parse(host)
                        .filter(address -> !Addresses.isLocal(address))
                        .isPresent();
    }

    private static URI addressOf(WebAddress node, Context context) {
        if (crossesInternetUnencrypted(node)) {
            throw new Problem(
                    502,
                    "The node that has this can only be reached over the internet without encryption, which would expose"
                            + " your sign-in. Its admin must set HOTWASH_NODE_URL to an https URL or a private address.");
        }
        String path = context.path().substring(context.path().lastIndexOf("/api/recordings/"));
        try {
            return new URI(node.callable() + path + (context.queryString() == null ? "" : "?" + context.queryString()));
        } catch (URISyntaxException malformed) {
            throw new Problem(400, "The address has characters that must be percent-encoded.");
        }
    }

    /** No thread waits for the other node, whose own threads might all be waiting for this one. */
    static void pass(WebAddress node, Context context) throws IOException {
        CompletableFuture<HttpResponse<byte[]>> asked = context.attribute(MARK);
        if (asked == null) {
            asked = Client.HTTP
                    .sendAsync(requestFor(node, context), HttpResponse.BodyHandlers.ofByteArray())
                    .orTimeout(TIMEOUT.toSeconds(), TimeUnit.SECONDS);
            context.attribute(MARK, asked);
            throw new Dispatcher.NotYet(asked);
        } else if (asked.isCompletedExceptionally()) {
            throw new Problem(503, "The node that has this is not answering. Try again in a moment.");
        }
        HttpResponse<byte[]> reply = asked.join();
        context.status(reply.statusCode());
        REPLY_HEADERS.forEach(name -> reply.headers().firstValue(name).ifPresent(value -> context.header(name, value)));
        requireNonNull(Dispatcher.exchangeOf(context)).answerWith(new ByteArrayInputStream(reply.body()), reply.body());
    }

    private static HttpRequest requestFor(WebAddress node, Context context) throws IOException {
        byte[] body = context.method().equals(HandlerType.PUT) ? Json.bytes(Requests.jsonBody(context)) : new byte[0];
        HttpRequest.Builder request = HttpRequest.newBuilder(addressOf(node, context))
                .timeout(TIMEOUT)
                .method(context.req().getMethod(), HttpRequest.BodyPublishers.ofByteArray(body));
        credentialsOf(context).forEach(request::header);
        REQUEST_HEADERS.forEach(
                name -> Optional.ofNullable(context.header(name)).ifPresent(value -> request.header(name, value)));
        return request.build();
    }

    /** To be connected once the caller's own socket is open. */
    static SocketBridge bridge(WebAddress node, Context context) {
        WebSocket.Builder builder = Client.HTTP.newWebSocketBuilder().connectTimeout(TIMEOUT);
        credentialsOf(context).forEach(builder::header);
        URI address = URI.create(addressOf(node, context).toString().replaceFirst("(?i)^http", "ws"));
        return new SocketBridge(listener -> builder.buildAsync(address, listener));
    }
}
