package org.hotwash.ingest.relay;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import org.hotwash.io.file.DurableFiles;
import org.hotwash.io.json.Json;
import org.hotwash.testing.Api;
import org.hotwash.testing.Eventually;
import org.hotwash.testing.Mission;
import org.hotwash.testing.TestServer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LoggerFormTest extends WithRelay {
    private Path config;
    private TestServer logger;

    @BeforeEach
    void startLogger() throws IOException {
        config = Files.writeString(
                folder.resolve("hotwash.conf"),
                "\uFEFF# Our unit\r\nHOTWASH_AUTO_START=no\r\nOCAP_WEB_URL=\r\nhotwash_logger_port = 1\r\n",
                StandardCharsets.UTF_16LE);
        Files.setPosixFilePermissions(config, PosixFilePermissions.fromString("rw-------"));
        logger = logger(
                "logger",
                Map.of("HOTWASH_CONFIG", config.toString(), "HOTWASH_LOGGER_PORT", "", "HOTWASH_START_DELAY", "0"));
    }

    private Api.Reply save(Map<String, Object> values) throws IOException {
        return adminOf(logger)
                .with("Content-Type", "application/json")
                .send("PATCH", "/api/logger", Json.bytes(values));
    }

    private JsonNode press(String button) throws IOException {
        return adminOf(logger).send("POST", "/api/logger/" + button).expect(200).json();
    }

    @Test
    void itIsFilledFromTheConfigFileAndSavedToIt() throws IOException {
        JsonNode form = adminOf(logger).json("/api/logger");
        assertThat(form.at("/settings/port/value").asText()).isEqualTo("1");
        assertThat(form.at("/settings/autoStart/value").asText()).isEqualTo("false");
        assertThat(form.at("/relays/0/state").asText()).isEqualTo("stopped");
        JsonNode schema = adminOf(logger).json("/api/openapi.json").at("/components/schemas/Logger/properties");
        assertThat(form.fieldNames()).toIterable().containsExactlyInAnyOrderElementsOf(schema::fieldNames);

        Path archive = folder.resolve("Записи #1");
        JsonNode saved = save(Map.of(
                        "port",
                        relay.relayPort(),
                        "autoStart",
                        true,
                        "archiveFolder",
                        archive.toString(),
                        "startDelay",
                        "0"))
                .expect(200)
                .json();
        assertThat(saved.get("needsRestart").asBoolean()).isTrue();
        assertThat(config)
                .content(UTF_8)
                .isEqualTo(
                        "# Our unit\r\nHOTWASH_AUTO_START=true\r\nOCAP_WEB_URL=\r\nHOTWASH_LOGGER_PORT=%d\r\nHOTWASH_ARCHIVE_DIR=%s\r\n"
                                .formatted(relay.relayPort(), archive));
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(config)))
                .isEqualTo("rw-------");

        logger.restart(Map.of());
        new Mission(game, "a").start("Unattended").frames(1).end();
        Eventually.until(
                "a package in the new folder",
                () -> DurableFiles.list(archive, "*.zip").size() == 1);
    }

    @Test
    void stopAndStartLoseNothing() throws IOException {
        save(Map.of("port", relay.relayPort(), "captureInterval", "2")).expect(200);
        assertThat(press("start").get("started").asBoolean()).isTrue();
        Mission mission = new Mission(game, "a").start("Interrupted").frames(3);
        awaitSeconds(logger, 2);
        assertThat(adminOf(logger).json("/api/logger").at("/relays/0/state").asText())
                .isEqualTo("connected");

        JsonNode stopped = press("stop");
        assertThat(stopped.at("/relays/0/state").asText()).isEqualTo("stopped");
        assertThat(stopped.get("log").findValuesAsText("text")).anyMatch(line -> line.contains("Interrupted"));
        mission.frames(2).end();
        press("start");
        assertThat(logger.awaitPackage().easts(1)).containsExactly(0, 2, 4);
    }

    @Test
    void aBadValueIsNamedAndChangesNothing() throws IOException {
        byte[] before = Files.readAllBytes(config);
        assertThat(save(Map.of("port", "70000", "server", "relay.example")).problem(400))
                .contains("HOTWASH_LOGGER_PORT", "1 to 65535");
        assertThat(save(Map.of("tempFolder", "a\nHOTWASH_ADMIN_PASSWORD=mine")).problem(400))
                .contains("one line");
        assertThat(save(Map.of("tempFolder", config.toString())).problem(400)).contains("a file is in the way");
        assertThat(save(Map.of("startDelay", "5")).problem(400)).contains("comes from its flag");
        assertThat(save(Map.of("adminPassword", "mine")).problem(400)).contains("archiveFolder");
        assertThat(config).hasBinaryContent(before);
    }
}
