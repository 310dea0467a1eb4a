package org.hotwash.cli;

import java.io.IOException;
import java.util.Locale;
import org.hotwash.app.Server;
import org.hotwash.ingest.recorder.Timing;
import org.hotwash.settings.Settings;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Command;

/** A command that runs until it is told to stop. Each is named after its {@link Server.Mode}. */
abstract class ServerCommand extends Subcommand {

    @Command(
            name = "serve",
            description =
                    "Receives missions from game servers, packages them, serves the site, and uploads to OCAP2 if asked.",
            modelTransformer = SettingFlags.OfServe.class)
    static final class Serve extends ServerCommand {}

    @Command(
            name = "relay",
            description = "The half of serve that runs beside the game: spools the feed, and streams it to loggers.",
            modelTransformer = SettingFlags.OfRelay.class)
    static final class Relay extends ServerCommand {}

    @Command(
            name = "logger",
            description = "The half of serve that runs elsewhere: records from relays, packages, and serves the site.",
            modelTransformer = SettingFlags.OfLogger.class)
    static final class Logger extends ServerCommand {}

    @Override
    void run() throws IOException, InterruptedException {
        Settings settings = settings();
        Server.Mode mode = Server.Mode.valueOf(spec.name().toUpperCase(Locale.ROOT));
        Server server = Server.start(mode, settings, Timing.of(settings.get(Settings.SESSION_TIMEOUT)));
        Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(server), "shutdown"));

        if (mode != Server.Mode.RELAY) {
            FirstPassword.offer(server, settings, out(), "run: hotwash password");
        }
        Thread.currentThread().join();
    }

    private static void stop(Server server) {
        server.close();
        LoggerFactory.getLogger(ServerCommand.class).info("Stopped. Running missions go on at the next start");
        // Otherwise the JVM exits with 143, which service managers report as a failure.
        Runtime.getRuntime().halt(0);
    }
}
