package org.hotwash.ingest.logger;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.hotwash.ingest.diagnostics.Diagnoses;
import org.hotwash.ingest.recorder.Recorder;
import org.hotwash.ingest.recorder.Timing;
import org.hotwash.settings.RelayAddress;
import org.hotwash.settings.Setting;
import org.hotwash.settings.Settings;
import org.hotwash.terrain.Terrains;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A logger's connections, which an admin can start, stop and configure. Thread-safe. */
public final class RelayConnections implements Closeable {
    private static final Logger LOG = LoggerFactory.getLogger(RelayConnections.class);

    private final Recorder recorder;
    private final Diagnoses diagnoses;
    private final Timing timing;
    private final Path folder;
    private final List<RelayConnection> connections = new ArrayList<>();
    private Settings settings;

    public RelayConnections(Settings settings, Recorder recorder, Diagnoses diagnoses, Timing timing)
            throws IOException {
        this.diagnoses = diagnoses;
        this.settings = settings;
        this.recorder = recorder;
        this.timing = timing;
        folder = Files.createDirectories(settings.get(Settings.DATA).resolve("logger"));
    }

    public synchronized void start() {
        if (isStarted()) {
            return;
        }
        LOG.info("The logger is started");
        for (RelayAddress relay : settings.relays()) {
            RelayProtocol protocol = relay.athena()
                    ? new AthenaProtocol(relay, recorder, timing.clock())
                    : new HotwashProtocol(
                            relay,
                            settings.get(Settings.RELAY_KEY),
                            recorder,
                            new Terrains(settings.mapsFolder()),
                            diagnoses,
                            folder);
            connections.add(new RelayConnection(relay, protocol, timing.retry()));
        }
        connections.forEach(RelayConnection::begin);
    }

    public synchronized void stop() throws IOException {
        if (isStarted()) {
            close();
            LOG.info("The logger is stopped");
        }
    }

    public synchronized boolean isStarted() {
        return !connections.isEmpty();
    }

    public synchronized Settings settings() {
        return settings;
    }

    /** Saves to the config file. New relays apply at once, and a new policy from the next mission. */
    public synchronized void configure(Map<Setting<?>, String> changes) throws IOException {
        List<RelayAddress> before = settings.relays();
        settings = settings.save(changes);
        LOG.info("Saved the logger's settings to {}", settings.configFile().toAbsolutePath());
        recorder.setPolicy(settings.policy());
        if (isStarted() && !settings.relays().equals(before)) {
            close();
            start();
        }
    }

    public synchronized List<RelayConnection.Status> statuses() {
        return isStarted()
                ? connections.stream().map(RelayConnection::status).toList()
                : settings.relays().stream()
                        .map(relay -> new RelayConnection.Status(relay, RelayConnection.State.STOPPED, ""))
                        .toList();
    }

    @Override
    public synchronized void close() throws IOException {
        while (!connections.isEmpty()) {
            connections.remove(0).close();
        }
    }
}
