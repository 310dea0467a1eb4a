package org.hotwash.cli;

import java.io.IOException;
import org.hotwash.app.Stores;
import org.hotwash.settings.Settings;
import picocli.CommandLine.Command;

@Command(name = "password", description = "Makes and prints a new admin password, which signs every admin out.")
final class PasswordCommand extends LibraryCommand {
    @Override
    void run() throws IOException {
        Settings settings = settings();
        if (settings.isSet(Settings.ADMIN_PASSWORD)) {
            throw new IOException(
                    "the admin password comes from HOTWASH_ADMIN_PASSWORD. Change it there, or remove that setting");
        }
        try (Stores stores = Stores.of(settings)) {
            out().println(stores.credentials().newPassword());
        }
    }
}
