package org.hotwash.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.javalin.http.Context;
import java.io.IOException;
import java.net.InetAddress;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.hotwash.encoding.Json;
import org.hotwash.feed.FeedBody;
import org.hotwash.feed.FeedLimits;
import org.hotwash.feed.IngestAccess;
import org.hotwash.feed.Intake;
import org.hotwash.feed.Refusal;
import org.hotwash.feed.Route;
import org.hotwash.storage.Failures;
import org.hotwash.storage.LogThrottle;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The feed's routes, at {@code /api/session/} and {@code /session/}, with or without a {@code /k/{key}} prefix. */
public final class FeedRoutes implements Routes.Group {
    private static final Logger LOG = LoggerFactory.getLogger(FeedRoutes.class);
    private static final String OK = "{\"status\":\"ok\"}";

    private final Intake intake;
    private final IngestAccess access;
    private final LogThrottle throttle = new LogThrottle();
    private final RecentRefusals refusals = new RecentRefusals();

    public FeedRoutes(Intake intake, IngestAccess access) {
        this.intake = intake;
        this.access = access;
    }

    @Override
    public void addTo(Routes routes) {
        for (String prefix : List.of("", "/k/{key}")) {
            routes.get(prefix + "/healthcheck", Rule.ANYONE, context -> reply(context, 200, OK.getBytes(UTF_8)));
            for (Route route : Route.values()) {
                routes.post(prefix + "/api/session/" + route.path(), Rule.INGEST, context -> handle(route, context));
                routes.post(prefix + "/session/" + route.path(), Rule.INGEST, context -> handle(route, context));
            }
        }
    }

    List<RecentRefusals.Refused> refusals() {
        return refusals.list();
    }

    private void handle(Route route, Context context) throws IOException {
        InetAddress sender = Requests.sender(context);
        try {
            access.check(sender, context::header, context.pathParamMap().getOrDefault("key", ""));
            reply(context, 200, take(route, readBody(context)));
        } catch (Refusal refusal) {
            refusals.add(sender.getHostAddress(), refusal);
            // The path may hold the key, so only the route is logged.
            if (throttle.allows(sender.getHostAddress() + refusal.status())) {
                LOG.warn(
                        "Refused {} from {} ({}): {}",
                        route.path(),
                        sender.getHostAddress(),
                        refusal.status(),
                        refusal.getMessage());
            }
            if (refusal.status() == 429 || refusal.status() == 503) {
                context.header("Retry-After", "5");
            }
            ObjectNode body = Json.MAPPER.createObjectNode().put("error", refusal.getMessage());
            reply(context, refusal.status(), Json.bytes(body.put("retry", refusal.isWorthRetrying())));
        }
    }

    private byte[] take(Route route, FeedBody body) throws Refusal {
        Intake.Receipt receipt =
                intake.take(route, body.sessionId(), body, Instant.ofEpochMilli(System.currentTimeMillis()));
        return switch (route) {
            case START -> Json.bytes(Map.of("sessionId", receipt.sessionId()));
            case BATCH ->
                Json.bytes(
                        Json.MAPPER.createObjectNode().put("ack", receipt.ack()).put("retry", false));
            default -> OK.getBytes(UTF_8);
        };
    }

    /** As JSON whatever its content type, since Reforger calls it a form. */
    private static FeedBody readBody(Context context) throws Refusal {
        Refusal tooLarge = new Refusal(413, "the body is past the limit of " + (FeedLimits.BODY_BYTES >> 20) + " MiB");
        if (context.req().getContentLengthLong() > FeedLimits.BODY_BYTES) {
            throw tooLarge;
        }
        byte[] bytes;
        try {
            bytes = context.req().getInputStream().readNBytes(FeedLimits.BODY_BYTES + 1);
        } catch (IOException broken) {
            throw new Refusal(408, "the body did not arrive whole: " + Failures.describe(broken));
        }
        if (bytes.length > FeedLimits.BODY_BYTES) {
            throw tooLarge;
        }
        return new FeedBody(bytes);
    }

    private static void reply(Context context, int status, byte[] json) throws IOException {
        Replies.bytes(context.status(status), Replies.JSON, json);
    }
}
