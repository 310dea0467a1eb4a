package org.hotwash.cli;

import java.io.IOException;
import java.util.concurrent.Callable;
import org.hotwash.app.Server;
import org.hotwash.ingest.recorder.Timing;
import org.hotwash.settings.Settings;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** A command that runs until it is told to stop. */
abstract class ServerCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command;

    private final Server.Mode mode;

    ServerCommand(Server.Mode mode) {
        this.mode = mode;
    }

    @Command(
            name = "serve",
            description =
                    "Receives missions from game servers, packages them, serves the site, and uploads to OCAP2 if asked.",
            modelTransformer = SettingFlags.OfServe.class)
    static final class Serve extends ServerCommand {
        Serve() {
            super(Server.Mode.SERVE);
        }
    }

    @Command(
            name = "relay",
            description = "The half of serve that runs beside the game: spools the feed, and streams it to loggers.",
            modelTransformer = SettingFlags.OfRelay.class)
    static final class Relay extends ServerCommand {
        Relay() {
            super(Server.Mode.RELAY);
        }
    }

    @Command(
            name = "logger",
            description = "The half of serve that runs elsewhere: records from relays, packages, and serves the site.",
            modelTransformer = SettingFlags.OfLogger.class)
    static final class Logger extends ServerCommand {
        Logger() {
            super(Server.Mode.LOGGER);
        }
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        Settings settings = SettingFlags.read(command);
        Server server = Server.start(mode, settings, Timing.of(settings.get(Settings.SESSION_TIMEOUT)));
        Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(server), "shutdown"));

        if (mode != Server.Mode.RELAY) {
            FirstPassword.offer(server, settings, command.commandLine().getOut());
        }
        Thread.currentThread().join();
        return 0;
    }

    private static void stop(Server server) {
        server.close();
        LoggerFactory.getLogger(ServerCommand.class).info("Stopped. Running missions go on at the next start");
        // Otherwise the JVM exits with 143, which service managers report as a failure.
        Runtime.getRuntime().halt(0);
    }
}
