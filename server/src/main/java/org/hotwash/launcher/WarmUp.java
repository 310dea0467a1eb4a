package org.hotwash.launcher;

import java.io.IOException;
import java.io.InputStream;
import java.net.Proxy;
import java.net.URI;
import java.util.List;
import org.hotwash.app.TemporaryServer;
import org.hotwash.cli.Main;

/** Starts a server that keeps nothing, asks it what a first visitor would, and exits: {@link ClassCache} notes the classes. */
public final class WarmUp {
    private WarmUp() {}

    public static void main(String[] arguments) {
        int status = 1;
        try {
            Main.commandLine("serve").parseArgs("serve");
            String site = TemporaryServer.start(0).url();
            for (String path : List.of("healthcheck", "", "api/recordings")) {
                try (InputStream answer = URI.create(site + path)
                        .toURL()
                        .openConnection(Proxy.NO_PROXY)
                        .getInputStream()) {
                    answer.readAllBytes();
                }
            }
            status = 0;
        } catch (IOException failure) {
            System.err.println(failure);
        } finally {
            // The server's threads would keep the process alive.
            System.exit(status);
        }
    }
}
