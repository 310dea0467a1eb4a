package org.hotwash.cli;

import java.io.IOException;
import java.io.PrintWriter;
import org.hotwash.access.CredentialFile;
import org.hotwash.app.Server;
import org.hotwash.io.log.Failures;
import org.hotwash.settings.ListenAddress;
import org.hotwash.settings.Settings;
import org.slf4j.LoggerFactory;

/** Gives a site that has no admin password a way in. Any output but a terminal may be kept, so it never gets a password. */
final class FirstPassword {
    private FirstPassword() {}

    /** Game servers may be recording already, so a store that has just gone away must not end the process. */
    static void offer(Server server, Settings settings, PrintWriter out, String remedy) {
        try {
            CredentialFile credentials = server.credentials();
            if (settings.isSet(Settings.ADMIN_PASSWORD) || credentials.hasPassword()) {
                return;
            }
            if (Terminal.isInteractive()) {
                out.printf(
                        "Admin password: %s%nIt is shown only this once. To get a new one, %s%n",
                        credentials.newPassword(), remedy);
            } else {
                // A browser sends what follows the # to no server, so it reaches no access log and no Referer.
                out.printf(
                        "To choose the admin password, open this link within %d minutes. It works once.%n%s/password#%s%n"
                                + "If you reach the site at another address, put that before /password.%n"
                                + "If the link has expired, %s%n",
                        CredentialFile.LINK_LASTS.toMinutes(),
                        addressOf(server, settings),
                        credentials.newPasswordLink(),
                        remedy);
            }
            out.flush();
        } catch (IOException | RuntimeException failure) {
            LoggerFactory.getLogger(FirstPassword.class)
                    .error(
                            "Cannot set up an admin password; hotwash password makes one: {}",
                            Failures.describe(failure));
        }
    }

    private static String addressOf(Server server, Settings settings) {
        if (settings.isSet(Settings.PUBLIC_URL)) {
            return settings.publicAddress();
        }
        String host = settings.get(Settings.LISTEN_ADDR).host();
        boolean isEveryInterface = host.matches("[0.:]*");
        return "http://" + new ListenAddress(isEveryInterface ? "localhost" : host, server.port())
                + settings.get(Settings.URL_PREFIX);
    }
}
