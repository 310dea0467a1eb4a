package org.hotwash.relay.client;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.hotwash.recorder.Recorder;
import org.hotwash.recorder.Timing;
import org.hotwash.settings.RelayAddress;
import org.hotwash.settings.Setting;
import org.hotwash.settings.Settings;
import org.hotwash.terrain.Terrains;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A logger's connections, which an admin can start, stop and configure. Thread-safe. */
public final class Links implements Closeable {
    private static final Logger LOG = LoggerFactory.getLogger(Links.class);

    private final Recorder recorder;
    private final Timing timing;
    private final Path folder;
    private final List<Link> links = new ArrayList<>();
    private Settings settings;

    public Links(Settings settings, Recorder recorder, Timing timing) throws IOException {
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
            Conversation conversation = relay.athena()
                    ? new AthenaConversation(relay, recorder, timing.clock())
                    : new HotwashConversation(
                            relay,
                            settings.get(Settings.RELAY_KEY),
                            recorder,
                            new Terrains(settings.mapsFolder()),
                            folder);
            links.add(new Link(relay, conversation, timing.retry()));
        }
        links.forEach(Link::begin);
    }

    public synchronized void stop() throws IOException {
        if (isStarted()) {
            close();
            LOG.info("The logger is stopped");
        }
    }

    public synchronized boolean isStarted() {
        return !links.isEmpty();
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

    public synchronized List<Link.Status> statuses() {
        return isStarted()
                ? links.stream().map(Link::status).toList()
                : settings.relays().stream()
                        .map(relay -> new Link.Status(relay, Link.State.STOPPED, ""))
                        .toList();
    }

    @Override
    public synchronized void close() throws IOException {
        while (!links.isEmpty()) {
            links.remove(0).close();
        }
    }
}
