package org.hotwash.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import org.hotwash.encoding.Json;
import org.hotwash.operation.Metrics;
import org.hotwash.operation.Readiness;
import org.jspecify.annotations.Nullable;

/** What a load balancer and a monitor ask. A relay has no metrics, since it has no admin to give them to. */
public final class OperationRoutes implements Routes.Group {
    private final Readiness readiness;
    private final @Nullable Metrics metrics;

    public OperationRoutes(Readiness readiness, @Nullable Metrics metrics) {
        this.readiness = readiness;
        this.metrics = metrics;
    }

    @Override
    public void addTo(Routes routes) {
        routes.get("/ready", Rule.ANYONE, context -> {
            List<String> failing = readiness.failing();
            Replies.json(
                    context.status(failing.isEmpty() ? 200 : 503),
                    Json.MAPPER
                            .createObjectNode()
                            .put("ready", failing.isEmpty())
                            .putPOJO("failing", failing));
        });
        Metrics figures = metrics;
        if (figures != null) {
            routes.get(
                    "/metrics",
                    Rule.ADMIN,
                    context -> Replies.compressed(
                            context,
                            "text/plain; version=0.0.4; charset=utf-8",
                            figures.scrape().getBytes(UTF_8)));
        }
    }
}
