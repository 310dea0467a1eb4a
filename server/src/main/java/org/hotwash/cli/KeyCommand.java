package org.hotwash.cli;

import java.io.IOException;
import org.hotwash.access.CredentialFile;
import org.hotwash.app.Stores;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "key",
        description =
                "Makes and prints an ingest key for one game server. Once there is one, every game server needs a key.")
final class KeyCommand extends LibraryCommand {
    @Parameters(
            paramLabel = "SERVER",
            arity = "0..1",
            description = "Its name in the library. It replaces any key of that name. With none, the names are listed.")
    private String name = "";

    @Option(names = "--revoke", description = "Withdraw that server's key instead.")
    private boolean revoke;

    @Override
    void run() throws IOException {
        if ((revoke || !name.isEmpty()) && !name.matches("[\\p{L}\\p{N}_.-]{1,60}")) {
            throw badArgument("SERVER must be 1 to 60 letters, digits, dots, hyphens or underscores");
        }
        try (Stores stores = Stores.of(settings())) {
            CredentialFile file = stores.credentials();
            if (revoke) {
                file.revokeServerKey(name);
            } else if (name.isEmpty()) {
                file.serverKeys()
                        .forEach((server, hash) ->
                                out().println(Terminal.plain(server) + (hash.isEmpty() ? " (revoked)" : "")));
            } else {
                out().println(file.newServerKey(name));
            }
        }
    }
}
