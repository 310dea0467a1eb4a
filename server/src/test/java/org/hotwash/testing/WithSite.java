package org.hotwash.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;

/** Gives each test a Hotwash with an admin and an anonymous visitor. */
public abstract class WithSite extends WithServer {
    protected static final String PASSWORD = "the admin's pässword";
    protected static final String TOKEN = "token-of-a-script";

    protected Api admin;
    protected Api visitor;

    @Override
    protected Map<String, String> settings() {
        Map<String, String> settings = new HashMap<>(super.settings());
        settings.putAll(Map.of("HOTWASH_ADMIN_PASSWORD", PASSWORD, "HOTWASH_ADMIN_TOKEN", TOKEN));
        return settings;
    }

    @BeforeEach
    protected void connect() {
        visitor = new Api(server.url());
        admin = visitor.withToken(TOKEN);
    }

    protected void restartWith(Map<String, String> settings) throws IOException {
        server.restart(settings);
        game = server.game().as(game.session());
        connect();
    }

    protected static String at(String id) {
        return "/api/recordings/" + id;
    }

    /** The id of the mission that is running. */
    protected String liveId() throws IOException {
        JsonNode first = admin.json("/api/recordings").at("/items/0");
        assertThat(first.path("status").asText()).isEqualTo("live");
        return first.get("id").asText();
    }

    protected void awaitReady(String id) {
        Eventually.until(
                id + " to be ready",
                () -> admin.get(at(id)).json().path("status").asText().equals("ready"));
    }
}
