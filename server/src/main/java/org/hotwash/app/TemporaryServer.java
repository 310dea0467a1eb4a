package org.hotwash.app;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.hotwash.ingest.recorder.Timing;
import org.hotwash.io.file.DurableFiles;
import org.hotwash.library.Library;
import org.hotwash.mission.MissionInfo;
import org.hotwash.settings.Settings;
import org.hotwash.terrain.BaseMap;
import org.hotwash.terrain.atlas.Assignments;
import org.hotwash.terrain.atlas.Atlas;
import org.hotwash.terrain.imagery.ImageryMap;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A Hotwash on loopback whose data goes when it stops. It takes no setting from the environment, so it uploads nothing. */
public record TemporaryServer(Settings settings, Server server) {
    private static final Logger LOG = LoggerFactory.getLogger(TemporaryServer.class);

    /** It runs until the process ends. */
    public static TemporaryServer start(int port) throws IOException {
        Path data = Files.createTempDirectory("hotwash-");
        Settings settings = Settings.of(Map.of(
                Settings.LISTEN_ADDR,
                "127.0.0.1:" + port,
                Settings.DATA,
                data.toString(),
                Settings.LIVE_OPEN,
                "true",
                Settings.MAP_SOURCES,
                "none"));
        try {
            Server server = Server.start(settings, Timing.of(settings.get(Settings.SESSION_TIMEOUT)));
            Runtime.getRuntime().addShutdownHook(new Thread(() -> {
                server.close();
                discard(data);
            }));
            return new TemporaryServer(settings, server);
        } catch (IOException | RuntimeException failure) {
            discard(data);
            throw failure;
        }
    }

    private static void discard(Path data) {
        try {
            DurableFiles.deleteTree(data);
        } catch (IOException inUse) {
            LOG.debug("Some of {} stays", data, inUse);
        }
    }

    /** Shows a mission on the maps that another atlas has for it, which is not changed. */
    public void borrowMaps(Atlas lender, MissionInfo mission) throws IOException {
        for (BaseMap map : lender.mapsOf(mission)) {
            List<Path> files = Stream.concat(
                            lender.imagery().find(map.info().id()).map(ImageryMap::file).stream(),
                            lender
                                    .terrainOf(map)
                                    .map(terrain -> lender.terrains().fileOf(terrain.id()))
                                    .stream())
                    .toList();
            for (Path file : files) {
                borrow(file);
            }
        }
        Assignments own = new Atlas(settings.mapsFolder()).assignments();
        for (Assignments.Assignment assignment : lender.assignments().all()) {
            own.assign(assignment);
        }
    }

    private void borrow(Path file) throws IOException {
        Path target = settings.mapsFolder().resolve(file.subpath(file.getNameCount() - 2, file.getNameCount()));
        Files.createDirectories(requireNonNull(target.getParent()));
        if (Files.notExists(target)) {
            try {
                Files.createLink(target, file);
            } catch (IOException anotherDisk) {
                Files.copy(file, target);
            }
        }
    }

    public String url() {
        return "http://127.0.0.1:" + server.port() + "/";
    }

    public Library library() {
        return server.library();
    }
}
