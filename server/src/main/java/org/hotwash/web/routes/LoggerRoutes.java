package org.hotwash.web.routes;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.TreeSet;
import org.hotwash.ingest.logger.RelayConnection;
import org.hotwash.ingest.logger.RelayConnections;
import org.hotwash.io.json.Json;
import org.hotwash.io.json.JsonValues;
import org.hotwash.io.log.Failures;
import org.hotwash.io.log.RecentLog;
import org.hotwash.settings.BadSettingException;
import org.hotwash.settings.Setting;
import org.hotwash.settings.Settings;
import org.hotwash.web.http.Problem;
import org.hotwash.web.http.Replies;
import org.hotwash.web.http.Requests;
import org.hotwash.web.http.Routes;
import org.hotwash.web.http.Rule;
import org.jspecify.annotations.Nullable;

/** The logger's form: its settings, Start and Stop, its connections and its log. There are no connections unless this Hotwash is a logger. */
public record LoggerRoutes(Settings atStart, @Nullable RelayConnections connections, RecentLog log)
        implements Routes.Group {
    private static final Map<String, Setting<?>> FORM = Map.of(
            "server", Settings.LOGGER_SERVER,
            "port", Settings.LOGGER_PORT,
            "tempFolder", Settings.TEMP_DIR,
            "archiveFolder", Settings.ARCHIVE_DIR,
            "captureInterval", Settings.CAPTURE_INTERVAL,
            "startDelay", Settings.START_DELAY,
            "autoStart", Settings.AUTO_START);

    @Override
    public void addTo(Routes routes) {
        routes.get("/api/logger", Rule.ADMIN, this::show);
        routes.patch("/api/logger", Rule.ADMIN, this::save);
        routes.post("/api/logger/start", Rule.ADMIN, context -> {
            logger().start();
            show(context);
        });
        routes.post("/api/logger/stop", Rule.ADMIN, context -> {
            logger().stop();
            show(context);
        });
    }

    private RelayConnections logger() {
        if (connections == null) {
            throw new Problem(404, "This Hotwash takes the feed directly. To record from a relay, run hotwash logger.");
        }
        return connections;
    }

    private void show(Context context) throws IOException {
        Settings settings = logger().settings();
        ObjectNode form = Json.MAPPER
                .createObjectNode()
                .put("started", logger().isStarted())
                .put("configFile", settings.configFile().toAbsolutePath().toString())
                .put(
                        "needsRestart",
                        !settings.tempFolder().equals(atStart.tempFolder())
                                || !settings.archiveFolder().equals(atStart.archiveFolder()))
                .putPOJO("log", log.lines());
        FORM.forEach((key, setting) -> form.withObject("/settings")
                .putObject(key)
                .put("value", textOf(settings, setting))
                .put("overriddenBy", settings.overriddenBy(setting)));
        ArrayNode relays = form.putArray("relays");
        for (RelayConnection.Status status : logger().statuses()) {
            relays.addObject()
                    .put("address", status.relay().toString())
                    .put("state", status.state().name().toLowerCase(Locale.ROOT))
                    .put("problem", status.problem());
        }
        Replies.json(context, form);
    }

    private static String textOf(Settings settings, Setting<?> setting) {
        if (setting.equals(Settings.TEMP_DIR)) {
            return settings.tempFolder().toString();
        } else if (setting.equals(Settings.ARCHIVE_DIR)) {
            return settings.archiveFolder().toString();
        }
        return setting.equals(Settings.AUTO_START) ? settings.get(setting).toString() : settings.text(setting);
    }

    private void save(Context context) throws IOException {
        Settings settings = logger().settings();
        Map<Setting<?>, String> changes = new HashMap<>();
        for (Map.Entry<String, JsonNode> field : Requests.jsonBody(context).properties()) {
            Setting<?> setting = FORM.get(field.getKey());
            if (setting == null || field.getValue().isContainerNode()) {
                throw new Problem(
                        400,
                        "The body may give a text for each of " + String.join(", ", new TreeSet<>(FORM.keySet()))
                                + ".");
            }
            changes.put(setting, JsonValues.text(field.getValue()));
        }
        changes.entrySet().removeIf(change -> change.getValue().equals(textOf(settings, change.getKey())));
        try {
            logger().configure(changes);
        } catch (BadSettingException bad) {
            throw new Problem(400, bad.getMessage() + ".");
        } catch (IOException failure) {
            throw new Problem(409, "The config file cannot be written: " + Failures.describe(failure) + ".");
        }
        show(context);
    }
}
