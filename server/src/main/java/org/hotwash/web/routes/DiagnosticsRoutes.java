package org.hotwash.web.routes;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.Map;
import org.hotwash.Release;
import org.hotwash.ingest.diagnostics.Diagnoses;
import org.hotwash.ingest.diagnostics.Diagnosis;
import org.hotwash.io.json.Json;
import org.hotwash.web.http.Problem;
import org.hotwash.web.http.Replies;
import org.hotwash.web.http.Routes;
import org.hotwash.web.http.Rule;

/** What each game server's mod says of itself, for the Status page's checklist and for a bug report. */
public record DiagnosticsRoutes(Diagnoses diagnoses) implements Routes.Group {

    @Override
    public void addTo(Routes routes) {
        routes.get(
                "/api/diagnostics",
                Rule.ADMIN,
                context -> Replies.json(context, Map.of("servers", diagnoses.servers())));
        routes.get("/api/diagnostics/{server}/report", Rule.ADMIN, this::report);
    }

    private void report(Context context) throws IOException {
        Diagnoses.OfServer server = diagnoses.servers().stream()
                .filter(one -> one.latest().id().equals(context.pathParam("server")))
                .findFirst()
                .orElseThrow(() -> new Problem(404, "No diagnostics have come from that game server."));
        ObjectNode report = Json.MAPPER.createObjectNode().put("hotwashVersion", Release.VERSION);
        add(report, "latest", server.latest());
        if (server.played() != null) {
            add(report, "played", server.played());
        }
        Replies.asDownload(context, "hotwash-diagnostics.json");
        Replies.bytes(
                context,
                Replies.JSON,
                Json.MAPPER.writerWithDefaultPrettyPrinter().writeValueAsBytes(report));
    }

    /** Without the server's name and id. */
    private static void add(ObjectNode report, String key, Diagnosis diagnosis) throws IOException {
        report.putObject(key)
                .put("at", diagnosis.at().toString())
                .set("findings", Json.MAPPER.readTree(diagnosis.findings()));
    }
}
