package org.hotwash.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import org.hotwash.access.CredentialFile;
import org.hotwash.app.Stores;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "key",
        description =
                "Makes and prints an ingest key for one game server. Once there is one, every game server needs a key.",
        modelTransformer = SettingFlags.Folders.class)
final class KeyCommand implements Callable<Integer> {
    @Spec
    private CommandSpec command;

    @Parameters(
            paramLabel = "SERVER",
            arity = "0..1",
            description = "Its name in the library. It replaces any key of that name. With none, the names are listed.")
    private String name = "";

    @Option(names = "--revoke", description = "Withdraw that server's key instead.")
    private boolean revoke;

    @Override
    public Integer call() throws IOException {
        if ((revoke || !name.isEmpty()) && !name.matches("[\\p{L}\\p{N}_.-]{1,60}")) {
            throw new ParameterException(
                    command.commandLine(), "SERVER must be 1 to 60 letters, digits, dots, hyphens or underscores");
        }
        PrintWriter out = command.commandLine().getOut();
        try (Stores stores = Stores.of(SettingFlags.read(command))) {
            CredentialFile file = stores.credentials();
            if (revoke) {
                file.revokeServerKey(name);
            } else if (name.isEmpty()) {
                file.serverKeys()
                        .forEach((server, hash) ->
                                out.println(Terminal.plain(server) + (hash.isEmpty() ? " (revoked)" : "")));
            } else {
                out.println(file.newServerKey(name));
            }
        }
        return 0;
    }
}
