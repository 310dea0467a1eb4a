package org.hotwash.web.routes;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import java.util.function.Supplier;
import org.hotwash.io.json.Json;
import org.hotwash.web.http.Replies;
import org.hotwash.web.http.Routes;
import org.hotwash.web.http.Rule;
import org.jspecify.annotations.Nullable;

/** What a load balancer and a monitor ask. A relay has no metrics, since it has no admin to give them to. */
public record HealthRoutes(
        Supplier<List<String>> faults, @Nullable Supplier<String> metrics) implements Routes.Group {

    @Override
    public void addTo(Routes routes) {
        routes.get("/ready", Rule.ANYONE, context -> {
            List<String> failing = faults.get();
            Replies.json(
                    context.status(failing.isEmpty() ? 200 : 503),
                    Json.MAPPER
                            .createObjectNode()
                            .put("ready", failing.isEmpty())
                            .putPOJO("failing", failing));
        });
        Supplier<String> figures = metrics;
        if (figures != null) {
            routes.get(
                    "/metrics",
                    Rule.ADMIN,
                    context -> Replies.compressed(
                            context,
                            "text/plain; version=0.0.4; charset=utf-8",
                            figures.get().getBytes(UTF_8)));
        }
    }
}
