package org.hotwash.web.routes;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.javalin.http.Context;
import java.io.IOException;
import java.net.InetAddress;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.hotwash.ingest.diagnostics.Diagnoses;
import org.hotwash.ingest.diagnostics.Diagnosis;
import org.hotwash.ingest.feed.FeedBody;
import org.hotwash.ingest.feed.FeedLimits;
import org.hotwash.ingest.feed.FeedRoute;
import org.hotwash.ingest.feed.IngestAccess;
import org.hotwash.ingest.feed.Intake;
import org.hotwash.ingest.feed.Refusal;
import org.hotwash.ingest.feed.ServerScope;
import org.hotwash.io.json.Json;
import org.hotwash.io.log.Failures;
import org.hotwash.io.log.LogThrottle;
import org.hotwash.io.net.Addresses;
import org.hotwash.terrain.survey.BadSurveyException;
import org.hotwash.terrain.survey.Surveyor;
import org.hotwash.web.http.BodyBudget;
import org.hotwash.web.http.Replies;
import org.hotwash.web.http.Requests;
import org.hotwash.web.http.Routes;
import org.hotwash.web.http.Rule;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The feed's routes, at {@code /api/session/} and {@code /session/}, with or without a {@code /k/{key}} prefix. */
public final class FeedRoutes implements Routes.Group {
    private static final Logger LOG = LoggerFactory.getLogger(FeedRoutes.class);
    private static final String HEARTBEAT = "{\"messages\":[]}";
    private static final String OK = "{\"status\":\"ok\"}";

    /** Turns a request's body into its reply. The server is the one that the request's key belongs to, or empty. */
    private interface Taker {
        byte[] take(FeedBody body, String server) throws Refusal;
    }

    private final Intake intake;
    private final Surveyor surveyor;
    private final Diagnoses diagnoses;
    private final IngestAccess access;
    private final BodyBudget messages = new BodyBudget(FeedLimits.BODY_BYTES);
    private final BodyBudget pieces = new BodyBudget(Surveyor.PIECE_BYTES);
    private final BodyBudget findings = new BodyBudget(Diagnosis.MESSAGE_BYTES);
    private final LogThrottle throttle = new LogThrottle();
    private final RecentRefusals refusals = new RecentRefusals();

    public FeedRoutes(Intake intake, Surveyor surveyor, Diagnoses diagnoses, IngestAccess access) {
        this.diagnoses = diagnoses;
        this.surveyor = surveyor;
        this.intake = intake;
        this.access = access;
    }

    @Override
    public void addTo(Routes routes) {
        routes.before(context -> access.notice(Requests.sender(context), context::header));
        for (String prefix : List.of("", "/k/{key}")) {
            routes.get(
                    prefix + "/healthcheck",
                    Rule.INGEST,
                    context -> reply(context.header("Cache-Control", "no-store"), 200, OK.getBytes(UTF_8)));
            for (FeedRoute route : FeedRoute.values()) {
                add(routes, prefix, route.path(), messages, (body, server) -> take(route, body, server));
            }
            add(routes, prefix, "survey", pieces, (body, server) -> survey(body));
            add(routes, prefix, "diagnostics", findings, this::diagnose);
        }
    }

    private void add(Routes routes, String prefix, String route, BodyBudget bodies, Taker taker) {
        for (String stem : List.of("/api/session/", "/session/")) {
            routes.post(prefix + stem + route, Rule.INGEST, context -> handle(route, bodies, taker, context));
        }
    }

    IngestAccess access() {
        return access;
    }

    List<RecentRefusals.Refused> refusals() {
        return refusals.list();
    }

    private void handle(String route, BodyBudget bodies, Taker taker, Context context) throws IOException {
        InetAddress sender = Requests.sender(context);
        try {
            String server =
                    access.check(sender, context::header, context.pathParamMap().getOrDefault("key", ""));
            reply(context, 200, takeBody(context, bodies, taker, server));
        } catch (Refusal refusal) {
            if ((refusal.status() == 401 || refusal.status() == 403) && Addresses.isLocal(sender)) {
                takeAsHeartbeat(context);
            }
            refusals.add(sender.getHostAddress(), refusal);
            // The path may hold the key, so only the route is logged.
            if (throttle.allows(sender.getHostAddress() + refusal.status())) {
                LOG.warn(
                        "Refused {} from {} ({}): {}",
                        route,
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

    /**
     * A site can come to need a key in the middle of a mission. That mission is still being played, and must not time out
     * and become public. Its session id, which the mods send first, proves that the request is its own.
     */
    private void takeAsHeartbeat(Context context) {
        try {
            String sessionId = new FeedBody(context.req().getInputStream().readNBytes(512)).sessionId();
            intake.take(FeedRoute.BATCH, sessionId, new FeedBody(HEARTBEAT.getBytes(UTF_8)), Instant.now());
        } catch (Refusal | IOException noSession) {
            // It is refused anyway.
        }
    }

    private byte[] take(FeedRoute route, FeedBody body, String server) throws Refusal {
        Intake scoped = server.isEmpty() ? intake : new ServerScope(server, intake);
        Intake.Receipt receipt =
                scoped.take(route, body.sessionId(), body, Instant.ofEpochMilli(System.currentTimeMillis()));
        return switch (route) {
            case START -> Json.bytes(Map.of("sessionId", receipt.sessionId()));
            case BATCH ->
                Json.bytes(
                        Json.MAPPER.createObjectNode().put("ack", receipt.ack()).put("retry", false));
            default -> OK.getBytes(UTF_8);
        };
    }

    private byte[] diagnose(FeedBody body, String server) throws Refusal {
        diagnoses.take(Diagnosis.ofMessage(body.tree(), server, Instant.ofEpochMilli(System.currentTimeMillis())));
        return Json.bytes(Map.of("retry", false));
    }

    private byte[] survey(FeedBody body) throws Refusal {
        try {
            Object want = surveyor.take(body.tree()).map(Object.class::cast).orElse(List.of());
            return Json.bytes(Json.MAPPER.createObjectNode().put("retry", false).putPOJO("want", want));
        } catch (BadSurveyException bad) {
            throw new Refusal(400, Failures.describe(bad));
        } catch (IOException failure) {
            throw Refusal.unavailable("cannot keep the survey: " + Failures.describe(failure));
        }
    }

    /** As JSON whatever its content type, since Reforger calls it a form. */
    private static byte[] takeBody(Context context, BodyBudget bodies, Taker taker, String server) throws Refusal {
        try (BodyBudget.Body body = bodies.read(context)) {
            return taker.take(new FeedBody(body.bytes()), server);
        } catch (BodyBudget.Declined declined) {
            throw new Refusal(declined.status(), Failures.describe(declined));
        } catch (IOException broken) {
            throw new Refusal(408, "the body did not arrive whole: " + Failures.describe(Failures.rootOf(broken)));
        }
    }

    private static void reply(Context context, int status, byte[] json) throws IOException {
        Replies.bytes(context.status(status), Replies.JSON, json);
    }
}
