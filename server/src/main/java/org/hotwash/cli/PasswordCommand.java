package org.hotwash.cli;

import java.io.IOException;
import java.util.concurrent.Callable;
import org.hotwash.app.Stores;
import org.hotwash.settings.Settings;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
        name = "password",
        description = "Makes and prints a new admin password, which signs every admin out.",
        modelTransformer = SettingFlags.Folders.class)
final class PasswordCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command;

    @Override
    public Integer call() throws IOException {
        Settings settings = SettingFlags.read(command);
        if (settings.isSet(Settings.ADMIN_PASSWORD)) {
            throw new IOException(
                    "the admin password comes from HOTWASH_ADMIN_PASSWORD. Change it there, or remove that setting");
        }
        try (Stores stores = Stores.of(settings)) {
            command.commandLine().getOut().println(stores.credentials().newPassword());
        }
        return 0;
    }
}
