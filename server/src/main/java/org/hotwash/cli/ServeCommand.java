package org.hotwash.cli;

import java.io.IOException;
import java.util.concurrent.Callable;
import org.hotwash.access.CredentialFile;
import org.hotwash.recorder.Timing;
import org.hotwash.settings.Settings;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
        name = "serve",
        description =
                "Receives missions from game servers, packages them, serves the site, and uploads to OCAP2 if asked.",
        modelTransformer = SettingFlags.All.class)
final class ServeCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command;

    @Override
    public Integer call() throws IOException, InterruptedException {
        Settings settings = SettingFlags.read(command);
        Server server = Server.start(settings, Timing.of(settings.get(Settings.SESSION_TIMEOUT)));
        Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(server), "shutdown"));
        CredentialFile credentials = new CredentialFile(settings.get(Settings.DATA));
        if (!settings.isSet(Settings.ADMIN_PASSWORD) && !credentials.hasPassword()) {
            // Not through the log, which goes to standard error.
            command.commandLine()
                    .getOut()
                    .printf(
                            "Admin password: %s%nIt is shown only this once. hotwash password makes a new one.%n",
                            credentials.newPassword())
                    .flush();
        }
        Thread.currentThread().join();
        return 0;
    }

    private static void stop(Server server) {
        server.close();
        LoggerFactory.getLogger(ServeCommand.class).info("Stopped. Running missions go on at the next start");
        // Otherwise the JVM exits with 143, which service managers report as a failure.
        Runtime.getRuntime().halt(0);
    }
}
